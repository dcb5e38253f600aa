"""The processor time to read and match a request, with a cassette of 50 calls and with one of 5,000.

Run it with: python -m pytest -s benchmarks/test_large_cassette.py
The server's and the journal's time would be the same for both. Leaving it out makes the ratio stricter.
"""

import gc
import time

import pytest

from benchmarks.traffic import conversation
from harness.recordings.formats.vcr import read_calls
from harness.replies.replay.player import Player
from harness.wire.protocols import read_request

TURNS = 10
SMALL, LARGE = 50, 5000
CASES = {
    "as recorded": {"drifted": False, "ids": True},
    "drifted": {"drifted": True, "ids": True},
    "drifted, no call ids": {"drifted": True, "ids": False},
}


def replay_s(first_seed, calls, drifted, ids):
    """Of the whole cassette, so that an index that the first request builds is paid for."""
    seeds = range(first_seed, first_seed + calls // TURNS)
    player = Player(read_calls(each for seed in seeds for each in conversation(seed, ids=ids, turns=TURNS)))
    # Against the recorded order, so that the next call in the cassette is seldom the right one.
    asked = [
        each for seed in seeds[::-1] for each in conversation(seed, drifted=drifted, ids=ids, turns=TURNS)
    ]
    # What building the cassette and the requests left behind is no part of replay.
    gc.collect()
    began = time.process_time()
    played = [
        player.play(player.recorded_request("chat", each.request) or read_request("chat", each.request))
        for each in asked
    ]
    spent = time.process_time() - began
    assert [each.recorded.response for each in played] == [each.response for each in asked]
    assert {each.match for each in played} == {"drifted" if drifted else "exact"}
    return spent


@pytest.mark.parametrize("case", CASES)
def test_a_large_cassette_beside_a_small_one(benchmark, case):
    def both():
        def small(seeds):
            return sum(replay_s(1000 + SMALL * seed, SMALL, **CASES[case]) for seed in seeds)

        before, large, after = small(range(10)), replay_s(0, LARGE, **CASES[case]), small(range(10, 20))
        return 1e6 * (before + after) / (20 * SMALL), 1e6 * large / LARGE

    small, large = benchmark.pedantic(both)
    benchmark.extra_info.update(small_us=small, large_us=large)
    print(f"\n{case}: {small:.0f} us a request with {SMALL} calls, {large:.0f} us with {LARGE:,}.", end=" ")
    print(f"{large / small:.2f} times. Target 2: {'met' if large <= 2 * small else 'MISSED'}")
