"""Judges two recordings by what was billed, where their requests cannot be counted."""

from collections.abc import Iterator, Sequence

from harness.guard.settings import Settings
from harness.guard.verdict import (
    NOT_MEASURED,
    REGRESSION,
    CostChange,
    JudgedQuantity,
    Totals,
    Verdict,
    is_better,
)
from harness.measure.recording_usage import count_recording
from harness.output.money import dollars
from harness.pricing.prices import Price
from harness.recordings.call import ModelCall


def judge_bills(old: Sequence[ModelCall], new: Sequence[ModelCall], settings: Settings) -> Verdict:
    then, now = (_totals(calls, settings) for calls in (old, new))
    cost = None
    if then.cost_usd is not None and now.cost_usd is not None:
        cost = CostChange(recorded_usd=round(then.cost_usd, 10), now_usd=round(now.cost_usd, 10), causes=())
    why = next(call.unread for call in (*new, *old) if call.parsed is None)
    basis = f"These are the billed figures. The requests cannot be compared, because {why}."
    figures = Verdict(verdict="same", exit_code=0, recorded=then, now=now, cost=cost, reasons=(basis,))
    if obstacles := tuple(_obstacles([*old, *new], settings)):
        update = {"verdict": "incomplete", "exit_code": NOT_MEASURED, "reasons": (*obstacles, basis)}
        return figures.model_copy(update=update)
    judged = tuple(
        JudgedQuantity(name=name, recorded=before, now=after, allowance_percent=settings.max_growth)
        for name, before, after in _quantities(then, now, cost, settings)
    )
    grown = [each.why_worse(money=dollars) for each in judged if each.exceeded]
    return figures.model_copy(
        update={
            "verdict": "worse" if grown else "better" if is_better(judged) else "same",
            "exit_code": REGRESSION if grown else 0,
            "reasons": (*grown, basis),
            "judged": judged,
        }
    )


def _totals(calls: Sequence[ModelCall], settings: Settings) -> Totals:
    usage = count_recording(calls, None, [Price.model_validate(each) for each in settings.prices])
    return Totals(
        roundtrips=usage["model_calls"],
        input_tokens=usage["billed_input_tokens"] or 0,
        output_tokens=usage["billed_output_tokens"],
        parts={},
        embedding_calls=usage["embedding_calls"],
        embedding_tokens=sum(call.billed.input_tokens for call in calls if call.embeds and call.billed),
        cost_usd=usage["billed_cost_usd"],
    )


def _obstacles(calls: Sequence[ModelCall], settings: Settings) -> Iterator[str]:
    if unbilled := sum(call.billed is None and not call.embeds for call in calls):
        yield f"Calls that have no bill: {unbilled:,}."
    if settings.strict or settings.max_tool_growth is not None:
        yield "--strict and --max-tool-growth need the requests."


def _quantities(
    then: Totals, now: Totals, cost: CostChange | None, settings: Settings
) -> Iterator[tuple[str, float, float]]:
    if settings.judge != "cost" or not cost:
        yield "calls", then.roundtrips, now.roundtrips
        yield "input tokens", then.input_tokens, now.input_tokens
        if then.embedding_tokens or now.embedding_tokens:
            yield "embedding tokens", then.embedding_tokens, now.embedding_tokens
    if settings.judge != "tokens":
        # Without a price, the output is judged by itself.
        output = "output tokens", then.output_tokens or 0, now.output_tokens or 0
        yield ("cost", cost.recorded_usd, cost.now_usd) if cost else output
