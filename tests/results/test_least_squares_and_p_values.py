"""Tare's own statistics against NumPy's and SciPy's."""

import random
from itertools import product

import pytest
from numpy.polynomial import Polynomial
from scipy.special import fdtrc
from scipy.stats import mannwhitneyu

from harness.results.least_squares_and_p_values import f_test, least_squares, mann_whitney


@pytest.mark.parametrize("degree", range(5))
@pytest.mark.parametrize("xs", [range(1, 201), [0.5, 2, 2, 10, 300, 4_000, 50_000]])
def test_least_squares_agree_with_numpy(xs, degree):
    dice = random.Random(1)
    points = [(x, 900 + 40 * x + dice.gauss(0, 50)) for x in xs]
    curve = Polynomial.fit(*zip(*points, strict=True), degree)
    coefficients, squares = least_squares(points, degree)
    assert coefficients == pytest.approx(tuple(curve.convert().coef), rel=1e-5)
    assert squares == pytest.approx(sum((y - curve(x)) ** 2 for x, y in points))


def test_the_f_test_agrees_with_scipy():
    for share, terms, freedom in product((1e-12, 0.1, 0.6, 0.97, 0.9999), range(1, 5), (1, 2, 3, 8, 45, 999)):
        expected = fdtrc(terms, freedom, (1 - share) / terms / (share / freedom))
        assert f_test(share, terms, freedom) == pytest.approx(expected, abs=1e-10)
    assert [f_test(share, 1, 5) for share in (0, 1, 2)] == [0, 1, 1]


@pytest.mark.parametrize("sizes", [(1, 30), (3, 3), (4, 9), (10, 10), (20, 7), (50, 50), (60, 45)])
def test_the_rank_test_agrees_with_scipy_with_and_without_ties(sizes):
    dice, method = random.Random(1), "asymptotic" if sizes == (60, 45) else "exact"
    for shift, digits in product((-1, 0.5, 5), (0, 9)):
        high = [round(dice.gauss(shift, 1), digits) for _ in range(sizes[0])]
        low = [round(dice.gauss(0, 1), digits) for _ in range(sizes[1])]
        expected = mannwhitneyu(high, low, alternative="greater", method=method).pvalue
        assert mann_whitney(high, low) == pytest.approx(expected, rel=1e-9, abs=0)
