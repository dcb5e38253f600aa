"""The first screen ranks what each framework is billed as it comes, and the limits say what that rests on."""

from pathlib import Path

import pytest

from harness.report.build import build_report
from harness.report.view.model import DASH
from harness.results.store import read_results
from tests.report.sample_results import PRICES, at, billed, cell, chats, killed, recorded, report_of

X = "\N{MULTIPLICATION SIGN}"
RELEASED = Path(__file__).parents[1] / "released" / "files" / "run"
FAR = {"protocol": "messages", "model": "n"}


def _limits(report):
    return {fact.label: fact.text for fact in report.limits}


def said(*cells, **fields):
    return [each.text for each in report_of(*cells, prices=PRICES, **fields).answer]


def groups(report):
    found = {group.key: [bar.name.adapter for bar in group.bars] for group in report.chart.groups}
    return {key: own for key, own in found.items() if own}


def bar(report, adapter):
    return next(each for each in report.chart.bars if each.name.adapter == adapter)


def test_the_answer_names_the_tie_the_most_expensive_and_who_forgets():
    sent = {"bare": 10_000, "a": 9_850, "b": 10_150, "c": 10_300, "d": 15_000, "e": 30_000}
    # Half of 10,000 tokens at $2 a million and half at $1, a thousand times.
    assert said(*(chats(*each) for each in sent.items()), chats("thin", 10, forgetful=3)) == [
        "a and b tie for cheapest, within 2% of no framework, which costs $15.00 for 1,000 conversations.",
        "e adds the most: 3.0 times as much as no framework, then d (+50%) and c (+3.0%).",
        "Avoid thin for a long conversation: as it comes, it forgets part of it.",
    ]


def test_a_framework_is_called_the_cheapest_only_beyond_a_tie():
    cells = chats("bare", 1000), chats("lean", 900), chats("twin", 1000)
    assert said(*cells)[0].startswith("lean is the cheapest, at 10.0% less than no framework")
    assert groups(report_of(*cells)) == {"baseline": ["bare"], "cheapest": ["lean"], "level": ["twin"]}
    assert said(*cells, chats("near", 915))[0].startswith(
        "lean and near tie for cheapest, at \N{MINUS SIGN}10.0% to \N{MINUS SIGN}8.5% against"
    )
    assert said(*cells[:2])[0].startswith("lean costs 10.0% less than no framework")
    assert said(cells[0]) == ["With no framework, the cost is $1.50 for 1,000 conversations."]


def test_where_most_add_nothing_that_leads_and_each_of_the_cheapest_has_its_own_figure():
    sent = {"bare": 1000, "a": 977, "b": 981, "c": 1000, "d": 1001, "e": 1020, "f": 1500}
    assert said(*(chats(*each) for each in sent.items()))[0] == (
        "5 of 6 frameworks cost at most 2% more than no framework, which costs $1.50 for 1,000 "
        "conversations. The cheapest are a (\N{MINUS SIGN}2.3%) and b (\N{MINUS SIGN}1.9%)."
    )


def test_one_without_a_rank_has_its_cause_and_the_cost_of_a_variant_that_passes_everywhere():
    cells = [chats("bare", 1000), chats("a", 900), chats("a:untried", 900), chats("a:whole", 2000)]
    cells += [*files("bare", 9), *files("a", 5, forgetful=1, reason="It forgot."), *files("a:whole", 9)]
    cells += [chats("b", 5, forgetful=1, reason="In one, it forgot a tool result of turn 2.")]
    report = report_of(*cells, prices=PRICES, scenarios=recorded("x"))
    a, b = bar(report, "a"), bar(report, "b")
    assert (a.gap.text, a.cause, a.times) == ("remembers", "Forgets in recorded conversations", None)
    assert (a.working_variant.title, a.working_variant.cost.text) == ("whole", "$3.00")
    assert (b.cause, b.working_variant) == ("Forgets a tool result", None)
    assert 'a (failed): The set "x": It forgot.' in report.problems


def test_a_problem_in_recorded_conversations_alone_says_in_how_many():
    once = "In conversation 1 (x. y), it forgot a reply of turn 1."
    twice = f"In conversation 2, it raised. {once} That happened in 2 of 3 conversations."
    rejected = {"status": "failed", "trials": [{"status": "failed", "checks": {"calls_accepted": False}}]}
    cells = [*(chats(name, 1000) for name in ("bare", "a", "b", "b:raw")), *files("bare", 9, 9)]
    cells += [chats("a", 9, count=1, scenario="x", forgetful=1, reason=once), *files("b:raw", 9, 9)]
    cells += [chats("a", 9, count=3, scenario="y", forgetful=7, reason=twice), *files("b", 9)]
    cells += [chats("b", 9, count=3, scenario="y", reason="In conversation 3, it ran nothing.", **rejected)]
    report = report_of(*cells, prices=PRICES, scenarios=recorded("x", "y"))
    assert bar(report, "a").cause == "Forgets in 3 of 4 recorded conversations"
    b = bar(report, "b")
    assert (b.cause, b.gap.text) == ("Rejects a valid tool call in 1 of 4 recorded conversations", "0%")
    assert b.working_variant.title == "raw"


def test_who_fails_the_work_is_named_beside_the_chart():
    cells = chats("bare", 1000), chats("a", 1000), chats("b", 1, status="failed")
    assert report_of(*cells).findings[0].text == "Failing this work: b."
    mended = report_of(*cells, chats("b:loose", 1000))
    assert mended.findings[0].text == "Failing this work until a setting is changed: b."


def test_a_cost_below_no_framework_is_put_down_to_tool_definitions_only_if_they_explain_it():
    def sending(name, sent, tools):
        trial = {"status": "ok", "breakdown": {"call_parts": {"tool_schemas": [tools]}}}
        return chats(name, sent, count=1, trials=[trial])

    cells = sending("bare", 1000, 500), sending("a", 900, 400), sending("b", 900, 490), sending("c", 999, 499)
    notes = report_of(*cells, prices=PRICES).chart.notes
    assert "Shorter tool definitions are why a can cost less than no framework." in notes


def test_the_default_run_says_why_langgraph_costs_less_than_no_framework():
    notes = build_report(read_results(Path(__file__).parents[2] / "reports" / "baseline")).chart.notes
    assert any(note.startswith("Shorter tool definitions are why LangGraph") for note in notes)


def test_the_chart_warns_of_other_baselines_only_if_rows_on_one_model_use_several_apis():
    cells = [chats("bare", 1000), chats("a", 1000), chats("bare", 1000, **FAR), chats("b", 1000, **FAR)]
    assert not report_of(*cells, prices=PRICES).chart.mixes_protocols
    cells += [chats(name, 990, protocol="responses") for name in ("bare", "c")]
    assert report_of(*cells, prices=PRICES).chart.mixes_protocols


def test_the_limits_doubt_no_timing_of_cells_that_were_not_timed():
    report = report_of(cell("bare", {"roundtrips": 1}, timed=False), jobs=3)
    assert _limits(report)["Trials"] == "1 trial a cell, 3 jobs at a time."


def test_a_gap_that_reads_as_2_percent_is_within_the_tie():
    report = report_of(chats("bare", 10_000), chats("a", 9_796), chats("b", 10_204), chats("c", 10_206))
    assert [bar(report, name).gap.text for name in "bc"] == ["+2.0%", "+2.1%"]
    assert report.answer[0].text.startswith("a and b tie for cheapest, within 2%")


def test_forgetting_only_on_another_model_is_said_in_the_table_and_on_the_frameworks_page():
    on_claude = chats("a", 900, forgetful=1, experiments=["prompt-cache"], reason="It forgot.", **FAR)
    report = report_of(chats("bare", 1000), chats("a", 1000), on_claude)
    remembers = at(report.decision_table.table, "a", "Remembers the conversation")
    assert (remembers.text, remembers.notes) == ("mostly", ("forgets on n",))
    assert report.frameworks[0].beware[-1].text == "It fails in chat, n. It forgot."


def test_the_cost_is_that_with_the_cache_which_its_own_requests_get():
    report = report_of(chats("bare", 1000), chats("cold", 1000, cached=0), prices=PRICES)
    assert (bar(report, "cold").cost.text, bar(report, "cold").gap.text) == ("$2.00", "+33%")
    table = report.decision_table.table
    assert at(table, "cold", "Uses the cache").text == "no"
    assert "--suite cache" in " ".join(table.notes)


def test_another_model_stands_apart_and_is_ranked_by_its_own_baseline():
    cells = (
        chats("bare", 1000),
        chats("a", 1300),
        chats("b", 1500),
        chats("bare", 2000, **FAR),
        chats("far", 2000, **FAR),
    )
    report = report_of(*cells, prices=PRICES)
    assert groups(report) == {"baseline": ["bare"], "expensive": ["a", "b"], "other": ["bare", "far"]}
    assert (bar(report, "far").cost.text, bar(report, "far").gap.text) == ("$6.00", "0%")
    assert report.answer[0].opening == "far is the cheapest"
    assert "far runs on n." in report.chart.notes


def test_the_cache_experiment_stays_out_of_the_chart_unless_it_is_all_there_is():
    cache = [
        chats(name, 1000, cached=read, experiments=["prompt-cache"], **FAR)
        for name, read in (("bare", 0.5), ("a", 0))
    ]
    report = report_of(chats("bare", 1000), chats("a", 1000), *cache, prices=PRICES)
    assert [(each.name.label, each.cost.text) for each in report.chart.bars] == [
        ("bare", "$1.50"),
        ("a", "$1.50"),
    ]
    assert at(report.decision_table.table, "a", "Uses the cache").text == "no"
    assert report.findings[0].text.startswith("On Claude, the prompt cache is on by default in none of them.")
    assert bar(report_of(*cache, prices=PRICES), "a").cost.text == "$4.00"


def files(adapter, *sent, **fields):
    return [
        chats(adapter, each, count=count, scenario=name, **fields)
        for each, count, name in zip(sent, (1, 3), "xy", strict=False)
    ]


def test_files_are_pooled_by_conversation_beside_the_scenario_and_credited():
    cells = [chats("bare", 1000), chats("a", 1000), chats("b", 1500), *files("bare", 1000, 2000)]
    cells += [*files("a", 1000, 2000), *files("b", 1000, 5000)]
    report = report_of(*cells, prices=PRICES, scenarios=recorded("x", "y", credit="Ada, 2025"))
    # One conversation of 1,000 tokens and three of 5,000, against 1,000 and three of 2,000.
    assert (bar(report, "b").recorded_cost.text, bar(report, "b").recorded_gap.text) == ("$6.00", f"2.3{X}")
    assert report.comparison.text == (
        f"The 4 recorded conversations disagree on b (2.3{X} there). On the others they agree within 5%."
    )
    assert report.chart.credits == ("Recorded conversations: Ada, 2025",)
    tables = {table.title: table for table in report.topics[0].blocks}
    assert ["Ada" in tables[f"What {name} costs"].notes[0] for name in ("chat", "x", "y")] == [
        False,
        True,
        True,
    ]


def test_one_that_forgets_only_a_recorded_conversation_has_no_cost():
    cells = [
        chats("bare", 1000),
        chats("a", 900),
        *files("bare", 9, 9),
        *files("a", 9),
        chats("a", 5, scenario="y", forgetful=1),
    ]
    report = report_of(*cells, prices=PRICES, scenarios=recorded("x", "y"))
    assert (bar(report, "a").standing, bar(report, "a").cost.text) == ("forgets", DASH)
    assert report.comparison.text.endswith("disagree on a (forgets only there).")
    assert at(report.decision_table.table, "a", "Remembers the conversation").text == "no"


def test_a_framework_that_lacks_a_file_is_not_pooled_over_the_others():
    report = report_of(*files("bare", 9, 9), *files("a", 9, 9), *files("b", 1), scenarios=recorded("x", "y"))
    assert (bar(report, "b").standing, bar(report, "b").gap.text) == ("unranked", "not measured")


def test_without_conversations_the_main_scenario_leads_and_a_failure_has_no_cost():
    cells = [
        cell("bare", billed(1000)),
        cell("big", billed(3000)),
        cell("quitter", billed(1), status="failed", reason="It left."),
    ]
    assert said(*cells) == ["big costs 2.2 times as much as no framework, which costs $2.50 for 1,000 runs."]
    report = report_of(*cells)
    assert (bar(report, "quitter").cost.text, bar(report, "quitter").gap.text) == (DASH, "fails")
    assert report.problems == ("quitter (failed): It left.",)


@pytest.mark.parametrize("cost", [{}, {"cost_usd": 0}], ids=["no price", "free"])
def test_without_a_cost_the_input_tokens_are_ranked(cost):
    report = report_of(
        *(cell(name, {"input_tokens": n} | cost) for name, n in {"bare": 10, "a": 10, "b": 15}.items())
    )
    assert (groups(report)["cheapest"], bar(report, "b").gap.text) == (["a"], "+50%")
    assert any("that of the input tokens" in note for note in report.chart.notes)


def test_with_a_failed_baseline_each_has_its_cost_and_no_rank():
    report = report_of(cell("bare", billed(5), status="failed"), cell("a", billed(1000)), prices=PRICES)
    assert (bar(report, "a").cost.text, bar(report, "a").gap.text, report.answer) == (
        "$2.50",
        "no baseline",
        (),
    )


def test_a_run_of_crashes_alone_says_who_resumes():
    repeats = {
        "whole": ("native", 0),
        "patched": ("glue", 0),
        "racy": ("native", [0, 3]),
        "naked": ("none", 6),
    }
    report = report_of(*(killed(name, how, {"repeated_tool_calls": n}) for name, (how, n) in repeats.items()))
    assert [each.text for each in report.findings] == [
        "Resuming after a crash as they come: whole.",
        "Resuming after a crash with your code: patched.",
        "Failing or repeating work after a crash: naked and racy.",
    ]


def test_results_that_the_release_stored_open_with_a_ranking():
    report = build_report(read_results(RELEASED))
    assert report.answer and any(each.cost.text.startswith("$") for each in report.chart.bars)


def test_a_line_says_who_answered():
    scripted = cell("bare"), cell("big", replies="cassette", recorded_from="scripted")
    assert report_of(*scripted).who_answered == "The replies came from a script, so accuracy is not measured."
    assert "accuracy" not in report_of(*scripted, cell("mid", replies="live")).who_answered


def test_a_framework_whose_variant_is_a_baseline_is_still_a_framework():
    own = {"baseline": "big:forgetful", "kind": "memory"}
    report = report_of(cell("big:forgetful", **own), cell("big:store", **own))
    assert [(each.name.title, each.is_baseline) for each in report.frameworks] == [("big", False)]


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
