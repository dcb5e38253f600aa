import pytest

from tests.control import control_with
from tests.report.sample_results import at, cell, report_of
from tests.running import ROOT, run

SUITE = str(ROOT / "scenarios" / "suites" / "teams" / "messaging.yaml")


def replying(tmp_path, numbers):
    code = f"""
job.observe("sender", "1")
now = time.monotonic()
for number in {numbers}:
    job.observe("message", "2", number=number, began=now - number / 1000, ended=now)
"""
    adapter = control_with(tmp_path / "mine", code, "handles: [messaging]")
    return run(tmp_path / "out", ["messaging"], [adapter], ["messages=3"]).cells[0]


def test_the_figures_come_from_the_spans_that_were_reported(tmp_path):
    measured = replying(tmp_path, [1, 2, 3])
    assert (measured.status, measured.samples["message_processes"]) == ("ok", [2])
    assert measured.median("message_ms") == pytest.approx(2, abs=0.01)
    assert measured.median("message_p95_ms") == pytest.approx(3, abs=0.01)


@pytest.mark.parametrize(
    ("numbers", "said"), [([1, 2], "2 replies came to 3"), ([1, 3, 2], "reply to another")]
)
def test_a_lost_or_misdelivered_reply_fails(tmp_path, numbers, said):
    measured = replying(tmp_path, numbers)
    assert measured.status == "failed"
    assert said in measured.reason


def test_the_overhead_is_taken_against_the_baseline():
    near, far = (
        cell(name, {"message_ms": ms}, kind="messaging", baseline="x:near")
        for name, ms in (("x:near", 0.5), ("x:far", 2))
    )
    (topic,) = (each for each in report_of(near, far).topics if each.anchor == "messaging")
    assert at(topic.blocks[0], "x:far", "Added").text == "+1.50"


@pytest.mark.slow
def test_the_grpc_runtime_answers_from_a_second_process(tmp_path):
    cells = run(tmp_path, [], [], ["messages=5"], suites=[SUITE]).cells
    found = {each.adapter: (each.status, each.median("message_processes")) for each in cells}
    assert found.pop("autogen:one-process") == ("ok", 1)
    assert found.pop("autogen:grpc") == ("ok", 2)
    assert set(found.values()) == {("unsupported", None)}
