"""Work that several agents share, each with its own role and tools."""

from collections import Counter
from functools import cached_property
from itertools import pairwise
from typing import Any

from harness.files.yaml import Document
from harness.measure.checks import Problems
from harness.measure.metric_definitions import Metric
from harness.measure.trial_log import TrialLog
from harness.recordings.call import ModelCall
from harness.scenario.model import Scenario, bare_name
from harness.tokens.text import count_text
from harness.wire.conversation import SYSTEM_ROLES
from harness.workloads.team.replies import PASS, TeamModel, role_of
from harness.workloads.team.spec import Role, Team, TeamSpec, expand_team
from harness.workloads.workload import Stage, Workload

COORDINATOR = "coordinator"


def agent_metric(agent: str, unit: str) -> str:
    return f"agent_{agent}_{unit}"


_METRICS = {
    "coordination_calls": Metric(
        "Coordination",
        "calls",
        "Calls of a supervisor or of whoever picks a speaker, and those of a member asked out of turn.",
    ),
    "coordination_tokens": Metric("Coordination", "tokens", "The input and output of those calls."),
    "assignments": Metric(
        "Assignments", "count", "Delegations and choices of a speaker that a member followed."
    ),
    "user_prompt_tokens": Metric("User's prompt", "tokens", "The task alone."),
    "amplification": Metric(
        "Amplification",
        "times",
        "All input and output, divided by the tokens of the user's prompt.",
        0,
        from_tokens=True,
    ),
    "history_bytes": Metric(
        "Longest history", "bytes", "The most text in one request, without system text and tools."
    ),
    "member_system_tokens": Metric(
        "Members' system text", "tokens", "The system text of the members' calls, summed over them."
    ),
    agent_metric("*", "calls"): Metric(
        "One agent", "calls", "The model calls of the agent that the name gives."
    ),
    agent_metric("*", "tokens"): Metric("One agent", "tokens", "The input and output of those calls."),
}


class TeamWorkload(Workload):
    key = "team"
    spec = TeamSpec
    hidden_params = ("endless",)
    declared_metrics = _METRICS
    scripted_model = TeamModel

    @classmethod
    def expand(cls, section: TeamSpec, scenario: Scenario, document: Document) -> Scenario:
        return scenario.replace(team=expand_team(section, scenario, document))

    @classmethod
    def applies(cls, scenario: Scenario) -> bool:
        return scenario.team is not None and scenario.fault is None

    @cached_property
    def team(self) -> Team:
        return Team.model_validate(self.scenario.team)

    def job_fields(self, stage: Stage, url: str) -> dict[str, Any]:
        return {"scenario": {"team": self.team.for_adapter()}}

    def added_texts(self) -> list[str]:
        return self.team.own_texts()

    def checks(self, log: TrialLog) -> Problems:
        return super().checks(log) | {"same_team": self._same_team(log)}

    def _same_team(self, log: TrialLog) -> str | None:
        """Check that each role took part, with only its own tools. Less would pass for a cheap team."""
        turns = self._by_role(log)
        for role, call in turns:
            offered = {bare_name(tool.name) for tool in call.request.tools}
            for tool in log.scenario.tools:
                if role and bare_name(tool.name) in offered and tool.name not in role.tools:
                    return f"{role.name} was offered {tool.name}, which is not a tool of that role"
        heard = {role.name for role, _ in turns if role}
        absent = [role.name for role in self.team.roles if role.name not in heard]
        return f"no request had the instructions of {', '.join(absent)}" if absent else None

    def metrics(self, log: TrialLog) -> dict[str, float]:
        turns = self._by_role(log)
        if not turns:
            return {}
        figures: Counter[str] = Counter(coordination_calls=0, coordination_tokens=0, member_system_tokens=0)
        spent = 0
        for role, call in turns:
            tokens = call.total_tokens
            spent += tokens
            agent = role.name if role else COORDINATOR
            figures.update({agent_metric(agent, "calls"): 1, agent_metric(agent, "tokens"): tokens})
            if role is None or _passes(call):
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

    def _by_role(self, log: TrialLog) -> list[tuple[Role | None, ModelCall]]:
        return [(role_of(self.team, call.request), call) for call in log.generations]


def _passes(call: ModelCall) -> bool:
    """Whether a member was asked out of turn. Its words may stand in code or in a tool call."""
    said = (call.reply.text, *(each.arguments for each in call.reply.calls)) if call.reply else ()
    return any(PASS in text for text in said)


def _history_bytes(call: ModelCall) -> int:
    said = [m for m in call.request.messages if m.role not in SYSTEM_ROLES]
    texts = [text for m in said for text in (m.text, *(each.arguments for each in m.calls))]
    return sum(len(text.encode("utf-8", "surrogatepass")) for text in texts)


WORKLOAD = TeamWorkload
