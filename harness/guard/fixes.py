"""Finds the fix for what made a check fail: the advice that the run earns and the recording did not."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from harness.advice.place_cache_marks import needs_marks, takes_marks
from harness.advice.rank import advise
from harness.guard.pair_calls import Comparison
from harness.guard.verdict import CauseKind, Fix
from harness.measure.usage_totals import Advice, UsageTotals
from harness.recordings.call import ModelCall
from harness.recordings.conversations import in_conversations
from harness.secrets.hide import without_secrets
from harness.wire.conversation import Conversation
from harness.wire.protocols import terms_of

_MENDED_BY: dict[CauseKind, tuple[str, ...]] = {
    "cache": ("add-cache-marks", "unstable-prefix"),
    "calls": ("repeated-calls",),
    "prompt": ("unused-tools", "compact-results", "duplicate-content", "old-results", "framework-text"),
}
# Advice matches a cause if it wins back at least this share of what the cause added.
_LEAST_SHARE = 0.25


def fixes(run: Comparison, then: UsageTotals, spent: UsageTotals) -> Iterator[Fix]:
    """A fix for each cause of growth. `then` is the usage of the recording, and `spent` of the run."""
    added: dict[CauseKind, float] = defaultdict(float)
    for cause in run.cost_change.causes if run.cost_change else ():
        added[cause.kind] += cause.usd
    added = {cause: usd for cause, usd in added.items() if usd > 0}
    kinds = [kind for cause in added for kind in _MENDED_BY.get(cause, ())]
    now = _advice(run, ((each.call, run.answer_to(each)) for each in run.billed), spent, kinds)
    before = _advice(run, ((call, call) for call in run.baseline), then, list({each.kind for each in now}))
    for kind, usd in added.items():
        matching = [
            Fix(cause=kind, kind=each.kind, where=each.where, fix=each.fix)
            for each in now
            if each.kind in _MENDED_BY.get(kind, ())
            and each.where not in (old.where for old in before)
            and each.saves_usd - _saving_of_like(each, before) >= _LEAST_SHARE * usd
        ]
        yield from matching or _usual_fix(kind, [each.call.request for each in run.billed])


def _advice(
    run: Comparison,
    answered: Iterable[tuple[ModelCall, ModelCall | None]],
    usage: UsageTotals,
    kinds: Sequence[str],
) -> Sequence[Advice]:
    if not kinds:
        return ()
    calls = [
        ModelCall(
            call.protocol,
            run.counting.real(call.request),
            answer.reply if answer else None,
            number=call.number,
            sent=call.sent,
        )
        for call, answer in answered
        if not call.embeds
    ]
    # A verdict's numbers also count the calls that failed or embedded.
    rows = [
        row.model_copy(update={"call": call.number}) for row, call in zip(usage.calls, calls, strict=True)
    ]
    calls = in_conversations(calls, "run")
    return advise(calls, rows, run.prices, without_secrets, kinds, run.counting.calibration).advice


def _saving_of_like(advice: Advice, others: Sequence[Advice]) -> float:
    like = (
        each for each in others if (each.kind, each.changes_prompt) == (advice.kind, advice.changes_prompt)
    )
    return max((each.saves_usd for each in like), default=0)


def _usual_fix(cause: CauseKind, requests: Sequence[Conversation]) -> Iterator[Fix]:
    """A general fix, for a cause that the requests do not show, such as a clock that stood still."""
    marked = next(filter(takes_marks, requests), None)
    if cause == "cache" and requests:
        terms = terms_of(requests[0])
        marks = " Put cache marks only on text that a later call sends again." if marked else ""
        yield Fix(
            cause=cause,
            fix=f"Keep {terms.system}, {terms.tools} and the earlier messages the same in every call, "
            f"and put what changes, such as the time, in a last user message.{marks}",
        )
    elif cause == "cache lifetime" and marked:
        holder = terms_of(marked).lifetime if needs_marks(marked) else "`prompt_cache_options`"
        yield Fix(
            cause=cause,
            fix=f"Take `ttl` out of {holder}, unless cached prompts expire between your calls. "
            "`inspect` on a trace with times says which lifetime costs less.",
        )
