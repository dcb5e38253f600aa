"""What a team spends: by agent, on coordination alone, and against the user's prompt."""

from collections import Counter
from itertools import pairwise

from harness.measure.cost_metrics import tokens_of
from harness.measure.study import Problems, Study
from harness.measure.trial_log import ModelCall, TrialLog
from harness.scenario.current_speaker import PASS, role_of
from harness.scenario.model import bare_name
from harness.scenario.team import Role
from harness.tokens.text import count_text

COORDINATOR = "coordinator"


def agent_metric(agent: str, unit: str) -> str:
    return f"agent_{agent}_{unit}"


def _metrics(log: TrialLog) -> dict[str, float]:
    turns = _by_role(log)
    if not turns:
        return {}
    figures: Counter[str] = Counter(coordination_calls=0, coordination_tokens=0, member_system_tokens=0)
    spent = 0
    for role, call in turns:
        tokens = tokens_of(log, call)
        spent += tokens
        agent = role.name if role else COORDINATOR
        figures.update({agent_metric(agent, "calls"): 1, agent_metric(agent, "tokens"): tokens})
        if role is None or (call.reply and call.reply.text.startswith(PASS)):
            figures.update(coordination_calls=1, coordination_tokens=tokens)
        if role:
            figures.update(member_system_tokens=call.count.system)
    prompt = count_text(log.scenario.task, log.opened.model)
    return {
        **figures,
        "assignments": sum(one is None and other is not None for (one, _), (other, _) in pairwise(turns)),
        "user_prompt_tokens": prompt,
        "amplification": spent / prompt,
        "history_bytes": max(_history_bytes(call) for _, call in turns),
    }


def _by_role(log: TrialLog) -> list[tuple[Role | None, ModelCall]]:
    team = log.scenario.team
    assert team is not None
    return [(role_of(team, call.conversation), call) for call in log.generations]


def _history_bytes(call: ModelCall) -> int:
    said = [m for m in call.conversation.messages if m.role not in ("system", "developer")]
    texts = [text for m in said for text in (m.text, *(each.arguments for each in m.calls))]
    return sum(len(text.encode("utf-8", "surrogatepass")) for text in texts)


def _same_team(log: TrialLog) -> str | None:
    """One agent that does it all, or a member with another's tools, would pass for a cheap team."""
    scenario = log.scenario
    assert scenario.team is not None
    turns = _by_role(log)
    for role, call in turns:
        offered = {bare_name(tool.name) for tool in call.conversation.tools}
        for tool in scenario.tools:
            if role and bare_name(tool.name) in offered and tool.name not in role.tools:
                return f"{role.name} was offered {tool.name}, which is not a tool of that role"
    heard = {role.name for role, _ in turns if role}
    absent = [role.name for role in scenario.team.roles if role.name not in heard]
    return f"no request had the instructions of {', '.join(absent)}" if absent else None


def _checks(log: TrialLog, usual: Problems) -> Problems:
    # A fault may end the run before everyone has spoken.
    return usual if log.scenario.fault else usual | {"same_team": _same_team(log)}


STUDY = Study(applies=lambda log: log.scenario.team, metrics=_metrics, checks=_checks)
