"""Calls and tokens must not grow by more than their allowance."""

from collections.abc import Iterator, Sequence

from harness.guard.call_diff import parts_of
from harness.guard.comparison import Comparison
from harness.guard.settings import Settings
from harness.guard.verdict import Finding, JudgedQuantity
from harness.recordings.call import ModelCall
from harness.tokens import Count


def check(run: Comparison) -> Iterator[Finding]:
    for each in judged_quantities(run):
        if each.exceeded:
            percent = 100 * (each.now - each.recorded) / (each.recorded or 1)
            share = f" (+{percent:{'.1f' if percent >= 0.1 else '.1g'}}%)" if each.recorded else ""
            yield Finding(
                "worse",
                f"{each.name.capitalize()} grew by {each.now - each.recorded:,}{share}, "
                f"and the allowance is {each.allowance_percent:g}%.",
            )


def judged_quantities(run: Comparison) -> list[JudgedQuantity]:
    settings = run.settings
    then = _quantities(run.baseline_counts, settings)
    now = _quantities([(each.call, each.count) for each in run.judged], settings)
    own = {"tool-result tokens": settings.max_tool_growth or 0}
    return [
        JudgedQuantity(
            name=name,
            recorded=then[name],
            now=now[name],
            allowance_percent=own.get(name, settings.max_growth),
        )
        for name in then
        if then[name] or now[name]
    ]


def _quantities(calls: Sequence[tuple[ModelCall, Count]], settings: Settings) -> dict[str, int]:
    generations = [count for call, count in calls if not call.embeds]
    tokens = sum(count.total for count in generations)
    split = {"input tokens": tokens}
    if settings.max_tool_growth is not None:
        results = sum(parts_of(count)["tool results"] for count in generations)
        split = {"tokens outside tool results": tokens - results, "tool-result tokens": results}
    embedded = sum(count.total for call, count in calls if call.embeds)
    return {"calls": len(generations), **split, "embedding tokens": embedded}
