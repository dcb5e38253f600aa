"""The remedies and the step-by-step curve on the real frameworks. Only the model is scripted."""

import pytest

from harness.results.growth import by_step
from tests.running import run

pytestmark = pytest.mark.slow


def test_a_long_run_holds_the_totals_of_shorter_ones(tmp_path):
    short, long = run(tmp_path, ["research"], ["plain"], ["steps=4,9"], timeout=240).cells
    assert dict(by_step(long).totals)[4] == pytest.approx(short.median("input_tokens"), rel=0.002)


def test_a_window_keeps_three_results_and_fails_where_older_ones_are_needed(tmp_path):
    names = [f"{name}:window" for name in ("autogen", "crewai", "langgraph", "llamaindex", "smolagents")]
    cells = run(tmp_path, ["research"], names, ["steps=5"], timeout=240).cells
    assert len(cells) == 6
    lost = {cell.reason for cell in cells}
    assert len(lost) == 1
    assert [f"Site {n} " in min(lost) for n in range(1, 6)] == [True, True, False, False, False]
    assert "more" not in min(lost)
    (recent,) = run(tmp_path / "recent", ["latest"], ["plain:window"], ["steps=5"], timeout=240).cells
    assert recent.status == "ok"


def test_summaries_and_handles_keep_the_facts_in_smaller_requests(tmp_path):
    names = ["langgraph:summary", "crewai:summary", "smolagents:handles"]
    cells = run(tmp_path, ["research"], names, ["steps=16", "result_tokens=1000"], timeout=240).cells
    assert [cell.reason for cell in cells] == [None] * 5
    # Sixteen whole results are 16,000 tokens.
    assert max(max(cell.trials[0].call_tokens) for cell in cells) < 10_000
    # Seventeen turns and two summaries, each in two parts. No part is sent twice.
    assert {cell.adapter: cell.median("roundtrips") for cell in cells}["crewai:summary"] == 21
