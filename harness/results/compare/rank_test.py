"""Tests whether two sets of samples differ by more than chance, corrected for many tests at once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from math import comb
from statistics import median

from harness.results.compare.model import MetricVerdict
from harness.results.least_squares_and_p_values import mann_whitney

# The false alarm rate of a whole comparison, however many metrics it has. The ratio lowers it further.
FALSE_ALARMS = 0.005
# About halfway to a 25% slowdown, which must be caught.
LEAST_RATIO = 1.15

Samples = Sequence[float]


@dataclass(frozen=True)
class RankTest:
    level: float
    """The largest p-value that counts."""
    ratio: float
    """How far apart the medians must be as well."""

    @classmethod
    def shared_by(cls, pairs: Iterable[tuple[Samples, Samples]], ratio: float) -> "RankTest":
        """Build one test for all the pairs, with Bonferroni's correction.

        A pair with too few samples to ever be significant is not counted in the correction.
        """
        able = sum(_least_p(len(old), len(new)) <= FALSE_ALARMS for old, new in pairs)
        return cls(FALSE_ALARMS / max(able, 1), ratio)

    def judge(self, old: Samples, new: Samples) -> tuple[MetricVerdict, float | None]:
        if _least_p(len(old), len(new)) > self.level:
            return "too few trials", None
        grew = median(new) > median(old)
        low, high = (old, new) if grew else (new, old)
        if median(high) == median(low) or median(high) < self.ratio * median(low):
            return "same", None
        p_value = mann_whitney(high, low)
        return ("same" if p_value > self.level else "worse" if grew else "better"), p_value


def trials_needed(pairs: int) -> int:
    """The fewest trials per run with which any of this many pairs can be significant."""
    return next(trials for trials in count(1) if _least_p(trials, trials) <= FALSE_ALARMS / pairs)


def _least_p(old: int, new: int) -> float:
    return 1 / comb(old + new, old)
