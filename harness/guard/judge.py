"""Judges the calls of a run against the recorded ones."""

from collections.abc import Sequence, Set
from typing import get_args

from harness.guard.explain_changes import describe, repeated_tools
from harness.guard.fixes import fixes
from harness.guard.pair_calls import Comparison, as_deployed
from harness.guard.rules import RULES
from harness.guard.rules.budget import uncounted_calls
from harness.guard.rules.cost import cost_notes, judged_cost
from harness.guard.rules.growth import judged_quantities
from harness.guard.settings import Settings
from harness.guard.verdict import (
    NOT_MEASURED,
    REGRESSION,
    Crash,
    FindingKind,
    JudgedQuantity,
    Outcome,
    Totals,
    Verdict,
    is_better,
)
from harness.journal.events import Event
from harness.measure.usage import bill_doubts
from harness.measure.usage_totals import UsageTotals
from harness.recordings.call import ModelCall
from harness.tokens import count_request

_KINDS = get_args(FindingKind)


def judge(
    recorded: Sequence[ModelCall],
    now: Sequence[ModelCall],
    settings: Settings,
    events: Sequence[Event] = (),
    replayed: bool = True,
    fixed_clocks: Sequence[str] = (),
) -> Verdict:
    """The verdict, as a pure function of its arguments.

    `events` are the journal's, for what no call shows: a failed program, a stop, a kill or a refused request.
    Without `replayed`, `now` is another recording, whose own replies and models are priced. `fixed_clocks`
    are those in the recording's metadata.
    """
    run = Comparison(recorded, now, settings, events, replayed, fixed_clocks)
    findings = sorted((found for rule in RULES for found in rule(run)), key=lambda f: _KINDS.index(f.kind))
    kinds = {each.kind for each in findings}
    judged = [*judged_quantities(run), *filter(None, [judged_cost(run)])]
    outcome, exit_code = _outcome(kinds, judged)
    then = run.usage((call.request, call) for call in run.baseline)
    spent = run.usage((each.call.request, run.answer_to(each)) for each in run.billed)
    grown = [each for each in run.judged if each.growth.total() > 0]
    doubts = (
        why for call in as_deployed(recorded, settings) for why in bill_doubts(call, run.counting.calibration)
    )
    return Verdict(
        verdict=outcome,
        exit_code=exit_code,
        reasons=tuple(each.reason for each in findings if each.reason),
        recorded=_totals(then),
        now=_totals(spent),
        judged=tuple(judged),
        cost=run.cost_change,
        cost_notes=tuple(cost_notes(run)),
        fixes=tuple(fixes(run, then, spent)) if outcome == "worse" else (),
        drifted_calls=tuple(each.call.number for each in run.drifted),
        unplayed_calls=tuple(run.unplayed),
        ended_early="incomplete" in kinds,
        growth_by_call={each.call.number: each.growth.total() for each in grown},
        first_growth=describe(grown[0], run.calls) if grown else None,
        first_drift=describe(run.drifted[0], run.calls) if run.drifted else None,
        repeated_tools=tuple(repeated_tools(run.baseline, run.judged)),
        uncounted_calls=uncounted_calls(run),
        crash=_crash(run),
        stale=any(call.stale for call in recorded),
        recorded_from="scripted" if any(call.scripted for call in recorded) else "live",
        estimated_because=tuple(dict.fromkeys([*then.estimated_because, *spent.estimated_because, *doubts])),
        no_update_because=next((each.no_update_because for each in findings if each.no_update_because), None),
    )


def _outcome(kinds: Set[FindingKind], judged: list[JudgedQuantity]) -> tuple[Outcome, int]:
    if "unrecorded" in kinds or ("failed" in kinds and "unanswered" not in kinds):
        return "incomplete", NOT_MEASURED
    if kinds & {"incomplete", "lost"} and "worse" not in kinds:
        return "incomplete", REGRESSION
    if kinds:
        return "worse", REGRESSION
    return "better" if is_better(judged) else "same", 0


def _crash(run: Comparison) -> Crash | None:
    if run.killed is None:
        return None
    calls = [each.call for each in run.calls]
    resumed = next((call.began for call in calls if call.process > 1), None)
    return Crash(
        killed_after_calls=sum(bool(call.reply) for call in calls if call.process <= 1),
        resume_s=None if resumed is None else round(resumed - run.killed.t, 4),
        repeated_calls=len(run.paid_twice),
        repeated_input_tokens=sum(
            count_request(run.counting.real(each.call.request)).total for each in run.paid_twice
        ),
    )


def _totals(usage: UsageTotals) -> Totals:
    return Totals(
        roundtrips=usage.model_calls,
        input_tokens=usage.input_tokens or 0,
        output_tokens=usage.output_tokens,
        parts=usage.parts,
        embedding_calls=usage.embedding_calls,
        embedding_tokens=usage.embedding_tokens or 0,
        cost_usd=usage.cost_usd,
    )
