"""Computes a trial's status, checks and metrics from its journal."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol

from harness.journal.events import Stopped
from harness.measure.call_metrics import call_metrics, reported, thinking_findings
from harness.measure.checkpoints import checkpoints
from harness.measure.checks import Problems, refused_tool_call
from harness.measure.cost_metrics import cost_metrics, usage_of_trial
from harness.measure.environment_metrics import environment_checks, environment_findings, environment_metrics
from harness.measure.lost_schema_constraints import lost_constraints
from harness.measure.recovery import recovery
from harness.measure.same_work_checks import lost_descriptions
from harness.measure.timing import timing
from harness.measure.trial_log import TrialLog
from harness.measure.usage_totals import UsageTotals
from harness.tokens.categories import OwnText
from harness.wire.conversation import ProtocolName, WireError


class WorkloadMeasures(Protocol):
    """What a workload adds to the measures of every trial. `Workload` describes each method."""

    def own_text(self) -> OwnText: ...
    def checks(self, log: TrialLog) -> Problems: ...
    def metrics(self, log: TrialLog) -> Mapping[str, float]: ...
    def findings(self, log: TrialLog) -> Mapping[str, str]: ...


@dataclass(frozen=True)
class Outcome:
    status: Literal["ok", "failed", "unsupported", "error"]
    reason: str | None = None
    checks: dict[str, bool] = field(default_factory=dict)
    metrics: dict[str, float] = field(default_factory=dict)
    call_tokens: tuple[int, ...] = ()
    matches: dict[str, int] = field(default_factory=dict)
    """How many replayed calls were exact, repeated and drifted."""
    weight: UsageTotals | None = None
    lost_descriptions: tuple[str, ...] = ()
    protocol: ProtocolName | None = None
    findings: dict[str, str] = field(default_factory=dict)
    conversation_tokens: tuple[int, ...] = ()
    failed_conversation: int | None = None


def measure(log: TrialLog, workload: WorkloadMeasures) -> Outcome:
    if unable := log.observed("unsupported"):
        return Outcome("unsupported", unable[0].text)
    stopped = log.first(Stopped)
    if stopped and stopped.status == "error":
        return Outcome("error", stopped.reason)
    try:
        problems = environment_checks(log) | workload.checks(log)
        if why := problems.get("applies"):
            return Outcome("unsupported", f"{why[0].upper()}{why[1:]}.")
        weight = usage_of_trial(log, workload.own_text())
        families = (reported, timing, checkpoints, recovery, environment_metrics, workload.metrics)
        others = {name: round(value, 4) for family in families for name, value in family(log).items()}
        findings = {**workload.findings(log), **environment_findings(log), **thinking_findings(log)}
        metrics = call_metrics(log, weight) | cost_metrics(weight) | others
        if (lost := lost_constraints(log)).losses:
            findings["lost_constraints"] = "\n".join(map(str, lost.losses))
            metrics["lost_constraint_tokens"] = lost.tokens_saved
    except WireError as error:
        return Outcome("error", f"A reply cannot be read: {error}.")
    problem = next(filter(None, problems.values()), None)
    reason = problem and f"{problem[0].upper()}{problem[1:]}."
    # Under a runaway, that check judges what reaching the ceiling means.
    if stopped and "has_step_limit" not in problems:
        reason = stopped.reason
    if reason and (refused := refused_tool_call(log)):
        reason = f"{reason} {refused}"
    return Outcome(
        status="failed" if reason else "ok",
        reason=reason,
        checks={name: problem is None for name, problem in problems.items()},
        metrics=metrics,
        weight=weight,
        findings=findings,
        lost_descriptions=lost_descriptions(log) if log.generations else (),
        protocol=next((call.protocol for call in log.generations), None),
        call_tokens=tuple(call.count.total for call in log.generations),
        matches=dict(Counter(call.match for call in log.calls if call.match)),
    )
