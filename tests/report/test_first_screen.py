"""The headline sums up a run without hiding a failure, and the limits say what the figures rest on."""

from harness.report.view.model import DASH, Value
from tests.report.sample_results import at, cell, order, report_of, values

X = "\N{MULTIPLICATION SIGN}"


def _limits(report):
    return {fact.label: fact.text for fact in report.limits}


def test_the_headline_shows_both_ways_of_batching():
    sent = {("bare", False): 400, ("big", False): 1200, ("bare", True): 200, ("big", True): 100}
    report = report_of(
        *(
            cell(adapter, {"input_tokens": tokens, "roundtrips": 1 if batch else 4}, params={"batch": batch})
            for (adapter, batch), tokens in sent.items()
        )
    )
    assert values(report.headline, "big", "Input tokens") == [
        Value("1,200", (f"3.00{X}", "4 calls")),
        Value("100", (f"0.50{X}", "1 call")),
    ]


def test_the_headline_has_a_row_for_an_adapter_that_ran_only_elsewhere():
    report = report_of(cell("bare", {"input_tokens": 5}), cell("big", {"input_tokens": 7}, scenario="stroll"))
    assert order(report.headline) == ["bare", "big"]
    assert [value.text for value in values(report.headline, "big", "Input tokens")] == [DASH, "7"]


def test_a_failure_after_either_decision_shows_in_the_headline():
    asked = {"kind": "approval", "persistence": "glue"}
    report = report_of(
        cell("big", {"repeated_tool_calls": 0}, params={"decision": "approve"}, **asked),
        cell("big", {"repeated_tool_calls": 0}, params={"decision": "reject"}, status="failed", **asked),
    )
    assert at(report.headline, "big", "Tool calls repeated") == Value("", ("glue",), "failed")


def test_a_failure_in_a_sweep_shows_although_the_headline_leaves_its_section_out():
    report = report_of(cell("big", params={"steps": 1}), cell("big", params={"steps": 2}, status="failed"))
    assert report.headline.rows[0].warning == "1 other cell not ok"


def test_a_sweep_draws_no_more_charts_than_one_of_its_points():
    cells = [
        cell(adapter, {"input_tokens": steps}, params={"steps": steps})
        for steps in range(1, 101)
        for adapter in ("bare", "big")
    ]
    sections = report_of(*cells).sections
    assert (len(sections), sum(len(section.charts) for section in sections)) == (100, 1)


def test_the_limits_say_what_a_cassette_was_recorded_from():
    said = _limits(report_of(cell("bare", replies="cassette", recorded_from="scripted", model="gpt-x")))
    assert "recorded from scripted" in said["Who answered"]
    assert "gpt-x" in said["Who answered"]
    assert "may buy accuracy" in said["Who answered"]


def test_a_live_run_carries_no_warning_about_scripted_replies():
    assert "cripted" not in _limits(report_of(cell("bare", replies="live")))["Who answered"]


def test_the_limits_give_trials_jobs_and_an_early_stop():
    report = report_of(
        cell("bare", {"roundtrips": [1, 1]}), cell("big", {"roundtrips": [1, 1, 1]}), jobs=4, complete=False
    )
    assert _limits(report)["Trials"].startswith("2 to 3 trials a cell, 4 jobs at a time.")
    assert "Incomplete" in _limits(report)


def test_the_limits_give_each_frameworks_version_and_a_busy_machine():
    cells = [
        cell(name, packages={f"{name}-core": "1.2", "http": "9"}) for name in ("bare", "big", "big:lean")
    ]
    said = _limits(report_of(*cells, other_load=0.4))
    assert said["Versions"] == "big-core 1.2."
    assert "40%" in said["Busy machine"]
    assert "Busy machine" not in _limits(report_of(*cells, other_load=0.05))


def test_the_limits_tell_the_timed_cells_from_those_that_ran_together():
    timed = cell("bare", {"roundtrips": [1] * 10}, jobs=1)
    said = _limits(report_of(timed, cell("bare", {"roundtrips": 1}, kind="team"), jobs=2))["Trials"]
    assert said.startswith(
        "In walk, 10 trials a cell, 1 job at a time. Over the whole run, 1 to 10 trials, some 2"
    )


def test_one_headline_holds_every_protocol_each_against_its_own_baseline():
    other = {"protocol": "messages", "model": "n"}
    report = report_of(
        cell("bare", {"input_tokens": 100}),
        cell("big", {"input_tokens": 150}),
        cell("bare", {"input_tokens": 200}, **other),
        cell("far", {"input_tokens": 250}, **other),
    )
    assert [row_group.title for row_group in report.headline.row_groups] == [
        "Defaults",
        "Defaults on messages",
    ]
    assert at(report.headline, "far (messages)", "Input tokens") == Value("250", (f"1.25{X}",))
    assert len(report.sections) == 1
