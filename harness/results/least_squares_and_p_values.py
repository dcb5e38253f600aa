"""Least squares, and the p-values of the F-test and the Mann-Whitney test.

They are computed here so that a run need not fetch NumPy and SciPy. The tests compare them with those.
"""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

_LARGEST_EXACT = 2500


def least_squares(points: Sequence[tuple[float, float]], degree: int) -> tuple[tuple[float, ...], float]:
    """Fit a polynomial. Return its coefficients from the constant up, and the sum of squared residuals."""
    # In floats, the normal equations would lose most of their digits.
    exact = [(Fraction(x), Fraction(y)) for x, y in points]
    powers = [sum((x**power for x, _ in exact), Fraction()) for power in range(2 * degree + 1)]
    moments = [sum((y * x**power for x, y in exact), Fraction()) for power in range(degree + 1)]
    rows = [[*powers[index : index + degree + 1], moment] for index, moment in enumerate(moments)]
    for index in range(degree + 1):
        pivot = [value / rows[index][index] for value in rows[index]]
        rows = [[value - row[index] * each for value, each in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    explained = sum(row[-1] * moment for row, moment in zip(rows, moments, strict=True))
    return tuple(float(row[-1]) for row in rows), float(sum(y**2 for _, y in exact) - explained)


def f_test(share_left: float, terms: int, freedom: int) -> float:
    """The chance that so many useless terms leave at most this share of a fit's squared residuals.

    That is the incomplete beta function, built up by its recurrences from parameters of 1/2 or 1.
    """
    x, a, b = share_left, freedom / 2, terms / 2
    if not 0 < x < 1:
        return min(x, 1)

    def step(a: float, b: float) -> float:
        log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
        return math.exp(a * math.log(x) + b * math.log1p(-x) - log_beta)

    first_a, first_b = a % 1 or 1, b % 1 or 1
    if first_b == 1:
        chance = math.pow(x, first_a)
    elif first_a == 1:
        chance = 1 - math.sqrt(1 - x)
    else:
        chance = 2 / math.pi * math.asin(math.sqrt(x))
    chance -= sum(step(first_a + n, first_b) / (first_a + n) for n in range(int(a - first_a)))
    return chance + sum(step(a, first_b + n) / (first_b + n) for n in range(int(b - first_b)))


def mann_whitney(high: Sequence[float], low: Sequence[float]) -> float:
    """The one-sided p-value for `high` being the greater. The samples must not all be equal."""
    pairs, total = len(high) * len(low), len(high) + len(low)
    wins = sum((one > other) + (one == other) / 2 for one in high for other in low)
    if pairs > _LARGEST_EXACT:
        ties = sum(count**3 - count for count in Counter([*high, *low]).values())
        variance = pairs / 12 * (total + 1 - ties / (total * (total - 1)))
        return math.erfc((wins - 0.5 - pairs / 2) / math.sqrt(2 * variance)) / 2
    # The exact distribution assumes no ties. Ties narrow it, so there it errs towards no difference.
    # The orders of the samples by their number of losses are the coefficients of a Gaussian binomial.
    orders = [1] + [0] * (pairs - int(wins))
    fewer, more = sorted((len(high), len(low)))
    for size in range(1, fewer + 1):
        for losses in reversed(range(more + size, len(orders))):
            orders[losses] -= orders[losses - more - size]
        for losses in range(size, len(orders)):
            orders[losses] += orders[losses - size]
    return sum(orders) / math.comb(total, fewer)
