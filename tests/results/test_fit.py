"""The fit on series of known order."""

import math
import random

import pytest

from harness.results.fit import ORDERS, Crossing, first_beyond, fit, last_crossing

KNOWN = {"constant": (700,), "linear": (700, 40), "quadratic": (700, 40, 9), "cubic": (700, 40, 9, 2)}


def series(coefficients, xs, offset=0):
    return [(x, offset + sum(c * x**power for power, c in enumerate(coefficients))) for x in xs]


@pytest.mark.parametrize("offset", [0, 5_000])
@pytest.mark.parametrize("xs", [range(1, 51), [5, 10, 15, 20, 30, 60]])
@pytest.mark.parametrize("order", ORDERS)
def test_an_exact_series_gives_back_its_order_and_coefficients(order, xs, offset):
    found = fit(series(KNOWN[order], xs, offset))
    first, *rest = KNOWN[order]
    assert found.order == order
    assert found.coefficients == pytest.approx((first + offset, *rest))
    assert found.error < 1e-9
    assert found(200) == pytest.approx(series(KNOWN[order], [200], offset)[0][1])


@pytest.mark.parametrize("order", ORDERS)
def test_noise_seldom_changes_the_order_and_shows_in_the_error(order):
    exact = series(KNOWN[order], range(1, 41), offset=5_000)
    scale = exact[-1][1] - exact[0][1] or exact[0][1]
    dice = random.Random(1)
    fits = [fit([(x, y + dice.gauss(0, 0.01 * scale)) for x, y in exact]) for _ in range(100)]
    right = [each for each in fits if each and each.order == order]
    assert len(right) >= 95
    assert sum(each.error for each in right) / len(right) == pytest.approx(0.01, rel=0.1)


@pytest.mark.parametrize("order", ORDERS)
def test_an_order_needs_two_points_more_than_its_coefficients(order):
    needed = len(KNOWN[order]) + 2
    xs = [10 * n for n in range(1, needed + 1)]
    assert [fit(series(KNOWN[order], xs[:n])) for n in range(needed)] == [None] * needed
    assert fit(series(KNOWN[order], xs)).order == order


def test_repeats_of_one_size_are_one_point():
    assert fit(series(KNOWN["linear"], [1, 2] * 10)) is None


@pytest.mark.parametrize(
    "curve", [lambda x: 2**x, lambda x: x**5, lambda x: 1 / x, lambda x: x % 2, lambda x: math.nan]
)
def test_what_is_no_polynomial_up_to_cubic_gets_no_verdict(curve):
    assert fit([(x, curve(x)) for x in range(1, 31)]) is None


def test_a_long_prompt_does_not_hide_a_square():
    assert fit(series((2_000, 2_000, 20), range(1, 21))).order == "quadratic"


def test_zeros_are_constant():
    assert fit([(x, 0) for x in range(5)]).coefficients == (0,)


def test_the_last_change_of_places_is_the_crossing():
    flat, square = series((100,), [1, 5, 10, 20]), series((0, 0, 1), [1, 5, 10, 20, 30])
    assert last_crossing(flat, square) == Crossing(5, 20, below=True)
    assert last_crossing(square, flat) == Crossing(5, 20, below=False)
    assert last_crossing(flat, flat) is None
    assert last_crossing(flat, series((101, 1), [1, 5, 10])) is None


def test_a_limit_is_passed_only_by_what_is_above_it():
    assert first_beyond(lambda x: 10 * x, 50, most=100) == 6
    assert first_beyond(lambda x: 10, 50, most=100) is None
