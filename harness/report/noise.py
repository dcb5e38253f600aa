"""Tells timings that differ from those that tie within the noise."""

from collections.abc import Sequence
from typing import Literal

from harness.results.model import Cell
from harness.results.rank_test import LEAST_RATIO, RankTest

NOISE = RankTest(level=0.05, ratio=LEAST_RATIO)
BUSY = 0.1
"""Above this share of the cores for other programs, the machine was not idle."""
TIES = (
    f"Two timings tie unless their medians are {NOISE.ratio - 1:.0%} apart and a rank test tells them "
    f"apart at {NOISE.level:.0%}, which takes three trials of each."
)


def apart(one: Cell, other: Cell, metric: str) -> Literal["apart", "tie", "untested"]:
    own, theirs = one.measured(metric), other.measured(metric)
    if not own or not theirs or one.timed_on != other.timed_on:
        return "untested"
    verdict, _ = NOISE.judge(own, theirs)
    return "untested" if verdict == "too few trials" else "tie" if verdict == "same" else "apart"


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
