"""Measures what was sent to the model: calls, tokens, and whether its thinking was turned on."""

from collections import Counter
from itertools import groupby

from harness.journal.events import ReportedUsage
from harness.measure.trial_log import TrialLog
from harness.measure.usage_totals import UsageTotals
from harness.recordings.call import ModelCall


def call_metrics(log: TrialLog, usage: UsageTotals) -> dict[str, float]:
    calls = log.generations
    figures: dict[str, float] = {
        "roundtrips": len(calls),
        "failed_requests": sum(call.failed for call in log.calls),
        "embedding_calls": sum(call.embeds and not call.failed for call in log.calls),
        "input_tokens": sum(call.count.total for call in calls),
        "output_tokens": usage.output_tokens or 0,
    }
    firsts = {each.agent: calls[each.call - 1] for each in reversed(usage.calls)}
    # An agent that joins later opens with the others' work, which is no prompt.
    fresh = {agent: call for agent, call in firsts.items() if not log.visible(call).references}
    openings = {agent: call.count for agent, call in (fresh or firsts).items()}
    if openings:
        heaviest = max(openings.values(), key=lambda count: (count.total, count.system))
        figures["first_request_tokens"] = heaviest.total
        figures["system_prompt_tokens"] = heaviest.system
        figures["tool_schema_tokens"] = heaviest.tool_schemas
    if log.interrupted:
        repeated = _repeated_requests(log)
        figures["repeated_model_calls"] = len(repeated)
        figures["repeated_input_tokens"] = sum(call.count.total for call in repeated)
    return figures


def reported(log: TrialLog) -> dict[str, float]:
    """The usage that the framework reports. Left out after a resume, when it is unclear what it covers."""
    usage = log.first(ReportedUsage)
    if usage is None or log.interrupted:
        return {}
    figures = {
        "reported_roundtrips": usage.requests,
        "reported_input_tokens": usage.input_tokens,
        "reported_output_tokens": usage.output_tokens,
    }
    return {name: value for name, value in figures.items() if value is not None}


def _repeated_requests(log: TrialLog) -> list[ModelCall]:
    """The requests for a step that an earlier process had already asked for, each matched once."""
    if log.runs:
        return [call for run in log.runs for call in _repeated_requests(run)]
    scenario = log.scenario
    rejections = {gate.decision.reference for gate in scenario.gates if not gate.approved}
    earlier: Counter[object] = Counter()
    repeated = []
    for _, calls in groupby(log.generations, lambda call: call.process):
        asked: Counter[object] = Counter()
        for call in calls:
            seen = log.visible(call).references
            point = (frozenset(scenario.proven_done(seen)), seen & rejections)
            asked[point] += 1
            # What follows the point of a fork is meant to run again.
            meant = scenario.fork_after is not None and len(point[0]) >= scenario.fork_after
            if asked[point] <= earlier[point] and not meant:
                repeated.append(call)
        earlier |= asked
    return repeated


def thinking_findings(log: TrialLog) -> dict[str, str]:
    """The first setting that turns thinking on, such as `enabled, 31999 tokens`."""
    settings = (dict(call.request.cache_settings).get("thinking") for call in log.generations)
    return {"thinking": found} if (found := next(filter(None, settings), None)) else {}
