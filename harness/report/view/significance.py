"""Tells figures that differ from those that tie within the noise."""

from collections.abc import Sequence
from typing import Literal

from harness.results.compare.rank_test import LEAST_RATIO, RankTest
from harness.results.model import Cell

NOISE = RankTest(level=0.05, ratio=LEAST_RATIO)
BUSY = 0.1
"""Above this share of the cores for other programs, the machine was not idle."""
TIES = (
    f"Two timings tie unless their medians are {NOISE.ratio - 1:.0%} apart and a rank test tells them "
    f"apart at {NOISE.level:.0%}, which takes three trials of each."
)


Standing = Literal["apart", "tie", "untested"]


def judged(own: Sequence[float], theirs: Sequence[float], test: RankTest = NOISE) -> Standing:
    verdict = test.judge(own, theirs)[0] if own and theirs else "too few trials"
    return "untested" if verdict == "too few trials" else "tie" if verdict == "same" else "apart"


def apart(one: Cell, other: Cell, metric: str) -> Standing:
    """Of two cells' timings."""
    return (
        judged(one.measured(metric), other.measured(metric)) if one.timed_on == other.timed_on else "untested"
    )


def by_chance(one: Cell, other: Cell, metric: str) -> bool:
    """Whether the gap between two counts may be a live model's doing. Other replies give exact counts."""
    live = "live" in (one.replies, other.replies)
    return live and judged(one.measured(metric), other.measured(metric), RankTest(NOISE.level, 1)) != "apart"


def tiers(cells: Sequence[Cell], metric: str) -> list[list[Cell]] | None:
    """The quickest with all that tie with it, then the same of the rest. None where a test cannot be made."""
    left = sorted(
        (cell for cell in cells if cell.measured(metric)), key=lambda cell: cell.median(metric) or 0
    )
    found = []
    while left:
        first, *others = left
        verdicts = [apart(first, cell, metric) for cell in others]
        if "untested" in verdicts:
            return None
        found.append([first, *(cell for cell, said in zip(others, verdicts, strict=True) if said == "tie")])
        left = [cell for cell, said in zip(others, verdicts, strict=True) if said == "apart"]
    return found
