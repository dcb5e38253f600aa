"""What the pages say of the published run agrees with its cells."""

import pytest

from harness.report.build import build_report
from harness.report.view.model import DASH, Table
from harness.results.store import read_results
from tests.running import ROOT


@pytest.fixture(scope="module")
def results():
    return read_results(ROOT / "reports" / "reference")


@pytest.fixture(scope="module")
def report(results):
    return build_report(results)


def topic(report, anchor):
    return next(each for each in report.topics if each.anchor == anchor)


def tables(report, anchor):
    return [block for block in topic(report, anchor).blocks if isinstance(block, Table)]


def test_all_that_met_a_harder_crash_met_the_same_ones_as_often(results):
    tried = {}
    for cell in results.cells:
        harder = {"crash-map", "crash-race"} & {*cell.experiments} and cell.params.get("steps") != 50
        if harder and not cell.is_variant and not cell.is_baseline:
            racing = len(cell.trials) if cell.params.get("reply_delay_ms") == 0 else 0
            tried.setdefault(cell.adapter, set()).add((cell.scenario, str(cell.params), racing))
    assert len(tried) >= 10
    assert all(each == tried["langgraph"] for each in tried.values())


def test_a_framework_that_fails_as_it_comes_is_first_told_what_gets_it_through(report):
    advice = {page.name.framework: [each.text for each in page.switch_on] for page in report.frameworks}
    for name in ("openai-agents", "openai-agents-js"):
        assert advice[name][0].startswith("To get through the conversations: schemas not strict.")


def test_advice_has_the_cheapest_cache_setting_and_what_a_window_loses(report):
    advice = {
        page.name.framework: " ".join(each.text for each in page.switch_on) for page in report.frameworks
    }
    assert 'both with "whole history". With ' in advice["agno"]
    assert "they cost" in advice["llamaindex"] and "they cost" not in advice["vercel-ai"]
    assert "Older ones are lost. The task leaves the window too." in advice["agent-framework"]


def test_a_baseline_that_asks_for_the_cache_is_said_to(report):
    research = next(each for each in report.sections if each.scenario == "research")
    for notes in (report.chart.notes, research.main_table.notes):
        assert any(note.startswith('On Claude, "no framework" asks for the prompt cache') for note in notes)


def test_the_first_screen_names_each_model_of_a_row_and_the_set_of_each_count(report):
    both = "Claude Agent SDK runs on claude-sonnet-4-5, and on gpt-4.1 in the recorded conversations."
    assert both in report.chart.notes
    mastra = next(each for each in report.problems if each.startswith("Mastra"))
    assert 'The set "airline"' in mastra and mastra.endswith("conversations of this set.")


def test_the_cache_page_has_one_baseline_and_no_note_on_a_cell_that_failed(report):
    claude = tables(report, "prompt-cache")[0]
    assert {row.name.framework for row in claude.rows} & {"plain", "plain-js"} == {"plain"}
    assert not any(note.startswith(("Agno: Call", "CrewAI: Call")) for note in claude.notes)


def test_the_windows_that_lost_the_facts_are_counted(report):
    assert (
        "leaves out 10 windows, where the facts are dropped by design"
        in topic(report, "remedies").introduction
    )


def test_a_failure_over_mcp_has_its_cause(report):
    assert any("Python 3.1" in note for note in tables(report, "mcp")[0].notes)


def test_trials_that_were_not_timed_leave_no_column_of_dashes(report):
    found = [t for s in report.sections if s.scenario == "approval" for t in (s.main_table, s.second)]
    assert found
    for table in found:
        for index, heading in enumerate(table.headings):
            assert any(row.values[index].text != DASH for row in table.rows), (table.title, heading.text)
