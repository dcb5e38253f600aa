"""Fits the polynomial of lowest order that explains a series, and finds where two series cross."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import isfinite

from harness.results.least_squares_and_p_values import f_test, least_squares

ORDERS = ("constant", "linear", "quadratic", "cubic")
EXACT = 0.002
"""A fit with less error is accepted at once. Counts have no noise, so an F-test would always add a term."""
WORST = 0.05
LEVEL = 0.005
"""The F-test's level for a further term."""

Point = tuple[float, float]


@dataclass(frozen=True)
class Fit:
    coefficients: tuple[float, ...]
    """From the constant term up."""
    error: float
    """The residuals' standard deviation, as a share of the values' range, or for a constant of their mean."""

    @property
    def order(self) -> str:
        return ORDERS[len(self.coefficients) - 1]

    def __call__(self, x: float) -> float:
        return sum(coefficient * x**power for power, coefficient in enumerate(self.coefficients))


def fit(points: Sequence[Point]) -> Fit | None:
    """Fit the lowest order, up to cubic, that explains the points. None if none does, or they are too few.

    An order needs three points more than it has coefficients, or two more if the fit is nearly exact.
    """
    if not all(isfinite(value) for point in points for value in point):
        return None
    distinct = len({x for x, _ in points})
    fits = [_fit_degree(points, degree) for degree in range(min(len(ORDERS) + 1, distinct - 1))]
    for degree, (found, squares) in enumerate(fits[: len(ORDERS)]):
        spare = distinct - degree - 1
        if spare >= 2 and found.error <= EXACT:
            return found
        better = (
            theirs < squares and f_test(theirs / squares, higher - degree, len(points) - higher - 1) < LEVEL
            for higher, (_, theirs) in enumerate(fits)
            if higher > degree
        )
        if spare >= 3 and found.error <= WORST and not any(better):
            return found
    return None


def _fit_degree(points: Sequence[Point], degree: int) -> tuple[Fit, float]:
    coefficients, squares = least_squares(points, degree)
    ys = [y for _, y in points]
    scale = max(ys) - min(ys) if degree else sum(map(abs, ys)) / len(ys)
    deviation = (squares / (len(points) - degree - 1)) ** 0.5
    return Fit(coefficients, deviation / scale if scale else 0.0), squares


def first_beyond(curve: Callable[[int], float], limit: float, most: int) -> int | None:
    """The first whole number, from 1 to `most`, at which the curve is above the limit."""
    return next((x for x in range(1, most + 1) if curve(x) > limit), None)


@dataclass(frozen=True)
class Crossing:
    last_before: float
    first_after: float
    below: bool
    """Whether the first series is the lower one from here on."""


def last_crossing(one: Sequence[Point], other: Sequence[Point]) -> Crossing | None:
    """Find the measured values between which two series last change places. Ties are ignored."""
    theirs = dict(other)
    sides = [(x, y < theirs[x]) for x, y in sorted(one) if x in theirs and y != theirs[x]]
    changes = [Crossing(x, later, now) for (x, was), (later, now) in pairwise(sides) if was != now]
    return changes[-1] if changes else None
