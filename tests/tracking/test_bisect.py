"""The search, on made-up figures."""

import pytest

from harness.errors import CannotMeasure
from harness.tracking.bisect import Reading, as_text, bisect


def search(*figures, every=False):
    """Release n has the nth figure. None cannot be measured."""

    def measure(version):
        figure = figures[int(version)]
        return (
            Reading(version=version, skipped="broken")
            if figure is None
            else Reading(version=version, samples=(figure,))
        )

    versions = [str(number) for number in range(len(figures))]
    return bisect("lib", "tokens", versions, measure, lambda old, new: old.value != new.value, every)


@pytest.mark.parametrize("first", [1, 2, 31, 32, 63, 64])
@pytest.mark.parametrize("after", [200, 50])
def test_one_step_among_65_releases_takes_the_two_ends_and_six_more(first, after):
    found = search(*[100] * first, *[after] * (65 - first))
    assert (found.verdict, found.release, len(found.readings)) == ("found", str(first), 8)


def test_a_small_move_does_not_hide_the_large_one():
    found = search(100, 101, 101, 101, 101, 300, 300, 302)
    assert found.release == "5"
    assert "moved elsewhere too" in as_text(found)


def test_all_finds_every_move():
    found = search(100, 101, 101, 101, 101, 300, 300, 302, every=True)
    assert ([move.after for move in found.moves], found.release) == (["1", "5", "7"], "5")


def test_a_broken_release_is_skipped_and_named():
    found = search(1, 1, None, 1, 2)
    assert found.release == "4"
    assert "could not be measured: 2." in as_text(found)


def test_no_release_is_blamed_when_a_skipped_one_may_be_the_cause():
    found = search(1, 1, None, None, 2)
    assert (found.verdict, found.release) == ("narrowed", None)
    assert "one of lib 2, 3 or 4" in as_text(found)


def test_equal_ends_stop_the_search():
    found = search(1, 9, 1)
    assert (found.verdict, len(found.readings)) == ("same", 2)


def test_an_end_that_cannot_be_measured_is_no_answer():
    with pytest.raises(CannotMeasure, match=r"lib 2 is an end.*broken"):
        search(1, 1, None)
