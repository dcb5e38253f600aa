"""Timings: a change needs a rank test and a ratio, on one machine."""

from math import comb
from random import Random

import pytest

from harness.results.compare.rank_test import RankTest
from harness.results.compare.runs import Rules, compare
from tests.results.runs import MACHINE, cell, run_of

TEN = [1 + number / 1000 for number in range(10)]


def timed(factor, samples=TEN, **fields):
    return cell(roundtrips=[4] * len(samples), startup_s=[factor * each for each in samples], **fields)


def timing(old, new, rules=None, **new_run):
    comparison = compare(run_of(old), run_of(new, **new_run), rules)
    (change,) = (each for each in comparison.cells[0].metrics if each.metric == "startup_s")
    return change, comparison


def test_ten_trials_that_are_all_slower_have_the_chance_of_one_ordering():
    change, comparison = timing(timed(1), timed(1.25))
    assert (change.verdict, comparison.exit_code) == ("worse", 1)
    assert change.p_value == pytest.approx(1 / comb(20, 10))
    assert timing(timed(1.25), timed(1))[0].verdict == "better"


def test_a_sure_but_small_change_is_the_same():
    assert timing(timed(1), timed(1.05))[0].verdict == "same"
    assert timing(timed(1), timed(1.05), Rules(least_ratio=1.03))[0].verdict == "worse"


def test_a_large_but_unsure_change_is_the_same():
    assert (
        timing(timed(1, [1, 1, 1, 1, 1, 1, 3, 3, 3, 3]), timed(1, [1, 1, 1, 1, *[3] * 6]))[0].verdict
        == "same"
    )


def test_three_trials_are_too_few_and_the_note_says_how_many_it_takes():
    change, comparison = timing(timed(1, TEN[:3]), timed(9, TEN[:3]))
    assert (change.verdict, comparison.exit_code) == ("too few trials", 0)
    assert "--repeat 5" in comparison.notes[0]


@pytest.mark.parametrize(
    ("fields", "new_run", "named"),
    [
        ({"machine": MACHINE | {"processor": "Two"}}, {}, "machines differ (processor)"),
        ({"machine": None}, {}, "not known to come from one machine"),
        ({}, {"jobs": 4}, "--jobs was 1 and is 4"),
    ],
)
def test_timings_are_not_compared_across_machines_or_jobs(fields, new_run, named):
    change, comparison = timing(timed(1), timed(9, **fields), **new_run)
    assert (change.verdict, comparison.exit_code) == ("not comparable", 0)
    assert named in comparison.notes[0]


@pytest.mark.parametrize(
    ("then", "now", "verdict"),
    [(0.0, 0.5, "not comparable"), (0.7, 0.7, "not comparable"), (0.5, 0.52, "worse"), (0.5, 0.0, "worse")],
)
def test_a_slower_run_on_a_busier_machine_is_no_regression(then, now, verdict):
    comparison = compare(run_of(timed(1), other_load=then), run_of(timed(1.5), other_load=now))
    assert comparison.cells[0].metrics[-1].verdict == verdict
    assert any("quiet machine" in note for note in comparison.notes) == (verdict != "worse")


@pytest.mark.parametrize(
    ("was", "now", "verdict"),
    [("throwaway", "own", "not comparable"), ("own", "own", "worse"), (None, "own", "worse")],
)
def test_timings_are_not_compared_between_a_temporary_server_and_the_users_own(was, now, verdict):
    def saved_to(server):
        return [{"status": "ok", "machine": MACHINE, "findings": {"server": server} if server else {}}] * 10

    assert timing(timed(1, trials=saved_to(was)), timed(9, trials=saved_to(now)))[0].verdict == verdict


def test_counts_only_lets_no_timing_decide():
    assert timing(timed(1), timed(9), Rules(counts_only=True))[1].exit_code == 0


def share_found_worse(comparisons, timings, scatter, slowdown):
    """Ten log-normal trials a side. The first timing of each comparison is slowed."""
    random = Random(1)

    def trials(factor):
        return [factor * random.lognormvariate(0, scatter) for _ in range(10)]

    found = 0
    for _ in range(comparisons):
        pairs = [(trials(1), trials(1 if number else slowdown)) for number in range(timings)]
        test = RankTest.shared_by(pairs, 1.15)
        found += any(test.judge(*pair)[0] == "worse" for pair in pairs)
    return found / comparisons


@pytest.mark.slow
@pytest.mark.parametrize(("timings", "scatter"), [(3, 0.1), (3, 0.3), (20, 0.1), (20, 0.3), (130, 0.1)])
def test_chance_raises_an_alarm_in_under_1_of_100_comparisons(timings, scatter):
    assert share_found_worse(1000, timings, scatter, slowdown=1) < 0.01


@pytest.mark.parametrize("timings", [3, 20, 130])
def test_a_slowdown_of_a_quarter_is_caught_with_ten_trials(timings):
    assert share_found_worse(60, timings, scatter=0.05, slowdown=1.25) >= 0.95
