"""Decides whether two figures differ or tie within the noise."""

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
    """Test whether two cells' timings differ. Those from different machines are not tested."""
    return (
        judged(one.measured(metric), other.measured(metric)) if one.timed_on == other.timed_on else "untested"
    )


def by_chance(one: Cell, other: Cell, metric: str) -> bool:
    """True if a live model's randomness may explain the gap in a count. Other replies are exact."""
    live = "live" in (one.replies, other.replies)
    return live and judged(one.measured(metric), other.measured(metric), RankTest(NOISE.level, 1)) != "apart"


def tiers(cells: Sequence[Cell], metric: str) -> list[list[Cell]] | None:
    """Group the cells into ranks of ties, the quickest first. None if any pair cannot be tested."""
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
