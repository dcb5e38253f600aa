"""All that one journal says: the trial's status, its checks and its metrics."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from harness.journal.events import Stopped
from harness.measure.checks import run_checks
from harness.measure.conformance import lost_descriptions
from harness.measure.constraints import lost_constraints
from harness.measure.record import Record
from harness.measure.recovery import recovery
from harness.measure.saving import checkpoints
from harness.measure.spending import spending, weigh_journal
from harness.measure.stall import stall
from harness.measure.studies import studies
from harness.measure.timing import timing
from harness.measure.traffic import reported, traffic
from harness.measure.weight import Weight
from harness.wire.conversation import ProtocolName, WireError

_METRICS = (reported, timing, checkpoints, recovery)


@dataclass(frozen=True)
class Outcome:
    status: Literal["ok", "failed", "unsupported", "error"]
    reason: str | None = None
    checks: dict[str, bool] = field(default_factory=dict)
    metrics: dict[str, float] = field(default_factory=dict)
    call_tokens: tuple[int, ...] = ()
    matches: dict[str, int] = field(default_factory=dict)
    """How many replayed calls were exact, repeated and drifted."""
    weight: Weight | None = None
    lost_descriptions: tuple[str, ...] = ()
    protocol: ProtocolName | None = None
    findings: dict[str, str] = field(default_factory=dict)


def measure(record: Record) -> Outcome:
    if unable := record.observed("unsupported"):
        return Outcome("unsupported", unable[0].text)
    stopped = record.first(Stopped)
    if stopped and stopped.status == "error":
        return Outcome("error", stopped.reason)
    try:
        problems = run_checks(record)
        special = studies(record)
        for study in special:
            problems = study.checks(record, problems)
        if why := problems.get("applies"):
            return Outcome("unsupported", f"{why[0].upper()}{why[1:]}.")
        weight = weigh_journal(record)
        families = (*_METRICS, *(study.metrics for study in special))
        others = {name: round(value, 4) for family in families for name, value in family(record).items()}
        findings = {name: text for study in special for name, text in study.findings(record).items()}
        metrics = traffic(record, weight) | spending(weight) | others
        if (lost := lost_constraints(record)).losses:
            findings["lost_constraints"] = "\n".join(map(str, lost.losses))
            metrics["lost_constraint_tokens"] = lost.tokens_saved
    except WireError as error:
        return Outcome("error", f"A reply cannot be read: {error}.")
    problem = next(filter(None, problems.values()), None)
    reason = stopped.reason if stopped else problem and f"{problem[0].upper()}{problem[1:]}."
    if reason and (refused := stall(record)):
        reason = f"{reason} {refused}"
    return Outcome(
        status="failed" if reason else "ok",
        reason=reason,
        checks={name: problem is None for name, problem in problems.items()},
        metrics=metrics,
        weight=weight,
        findings=findings,
        lost_descriptions=lost_descriptions(record) if record.generations else (),
        protocol=next((call.request.protocol for call in record.generations), None),
        call_tokens=tuple(call.count.total for call in record.generations),
        matches=dict(
            Counter(call.response.match for call in record.calls if call.response and call.response.match)
        ),
    )
