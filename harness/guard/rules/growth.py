"""Calls and tokens must not grow by more than their allowance."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from harness.guard.call_diff import parts_of
from harness.guard.pair_calls import Comparison
from harness.guard.verdict import Finding, JudgedQuantity
from harness.recordings.call import ModelCall
from harness.tokens import Count


def check(run: Comparison) -> Iterator[Finding]:
    for each in judged_quantities(run):
        if each.exceeded:
            yield Finding("worse", each.why_worse())


def judged_quantities(run: Comparison) -> list[JudgedQuantity]:
    settings = run.settings
    sides = [run.baseline_counts, [(each.call, each.count) for each in run.judged]]
    if settings.judge == "cost" and run.cost_change:
        # What has no price is still judged, and so are tool results that have an allowance of their own.
        unpriced = {call.sent.model for call in run.costs.unpriced}
        apart = settings.max_tool_growth is not None
        sides = [
            [each for each in side if apart or run.counting.real(each[0].request).model in unpriced]
            for side in sides
        ]
    then, now = (_quantities(side, run) for side in sides)
    own = {"tool-result tokens": settings.max_tool_growth or 0}
    return [
        JudgedQuantity(
            name=name,
            recorded=round(then[name]),
            now=_rounded_apart(now[name], then[name]),
            allowance_percent=own.get(name, settings.max_growth),
        )
        for name in then
        if then[name] or now[name]
    ]


def _rounded_apart(now: Fraction | int, then: Fraction | int) -> int:
    """Round a calibrated figure, but never onto the recorded one, so that one token still counts."""
    return round(now) + ((now > then) - (now < then)) * (round(now) == round(then))


def _quantities(calls: Sequence[tuple[ModelCall, Count]], run: Comparison) -> dict[str, Fraction | int]:
    factor, real = run.counting.calibration.factor, run.counting.real
    generations = [(factor(real(call.request).model), count) for call, count in calls if not call.embeds]
    tokens = sum(scale * count.total for scale, count in generations)
    split = {"input tokens": tokens}
    if run.settings.max_tool_growth is not None:
        results = sum(scale * parts_of(count)["tool results"] for scale, count in generations)
        split = {"tokens outside tool results": tokens - results, "tool-result tokens": results}
    embedded = sum(count.total for call, count in calls if call.embeds)
    return {"calls": len(generations), **split, "embedding tokens": embedded}
