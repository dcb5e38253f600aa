"""The terminal summary fits 80 columns, cuts nothing, and says why a cell is not ok."""

import io
import sys
from pathlib import Path

import pytest

from harness.cli.run_summary import print_summary
from harness.results.model import Results
from tests.report.sample_results import PRICES, cell, chats, killed


@pytest.fixture(autouse=True)
def _eighty_columns(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)


def test_a_crash_table_with_spreads_fits_80_columns(capsys):
    samples = {
        "repeated_tool_calls": [0, 6, 6],
        "repeated_input_tokens": [2685, 25062, 25062],
        "catch_up_s": [9.5, 10.25, 12.0],
        "startup_s": [4.0, 4.5, 5.0],
    }
    print_summary(Results(cells=(killed("framework:tool-calling1", "native", samples),)), to_stderr=False)
    printed = capsys.readouterr().out
    assert max(map(len, printed.splitlines())) <= 80
    for expected in ("framework:tool-calling1", "25,062", "10.25", "9.50\N{EN DASH}12.00", "150 ms"):
        assert expected in printed


def test_a_name_wider_than_the_terminal_is_not_cut(capsys):
    name = "[bold]漢:smile:" + "x" * 100
    print_summary(Results(cells=(cell(name, {"input_tokens": 1_234_567_890}),)), to_stderr=True)
    printed = capsys.readouterr()
    row = next(line for line in printed.err.splitlines() if name in line)
    assert "1,234,567,890" in row
    assert printed.out == ""


def test_a_cell_that_is_not_ok_gets_its_reason_and_a_whole_log_path(capsys):
    log = f"logs/{'long-' * 30}.log"
    broken = cell(
        "big", status="error", reason="[/red] died\x1b[2J", trials=[{"status": "error", "log": log}]
    )
    print_summary(Results(cells=(broken,)), to_stderr=False, out=Path("run"))
    printed = capsys.readouterr().out
    assert "error: big in walk\n  [/red] died" in printed
    assert str(Path("run") / log) in printed
    assert "\x1b" not in printed


def test_a_pipe_that_takes_only_ascii_still_gets_the_figures(monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr(sys, "stdout", pipe)
    cells = (cell("bare", {"input_tokens": 10}), cell("漢", {"input_tokens": 15}))
    print_summary(Results(cells=cells), to_stderr=False)
    pipe.seek(0)
    assert "1.50x" in pipe.read()


def test_the_summary_ends_with_the_cost_as_it_comes_and_the_answer(capsys):
    cells = chats("bare", 1000), chats("cold", 1000, cached=0), chats("thin", 1, forgetful=1)
    print_summary(Results(cells=cells, prices=PRICES), to_stderr=False)
    ending = " ".join(capsys.readouterr().out.partition("The cost of 1,000 conversations on m")[2].split())
    assert "cold $2.00 +33%" in ending
    assert ending.endswith("Avoid thin for a long conversation: as it comes, it forgets part of it.")


def test_a_large_run_prints_its_errors_first_and_leaves_the_tables_to_the_report(capsys):
    passed = [cell(f"good{number}", {"input_tokens": 10}) for number in range(80)]
    failed = [cell(f"bad{number}", status="failed", reason="It forgot.") for number in range(20)]
    broken = cell("last", status="error", reason="It died.")
    print_summary(Results(cells=(*passed, *failed, broken)), to_stderr=False)
    printed = capsys.readouterr().out
    assert printed.startswith("The tables of these 101 cells are in the report.")
    assert printed.index("error: last in walk") < printed.index("failed: bad")
    assert printed.count("failed: bad") == 9
    assert "The report has 11 more that did not pass." in printed

    print_summary(Results(cells=(*passed, *failed)), to_stderr=False)
    printed = capsys.readouterr().out
    assert ("good79" in printed, printed.count("failed: bad")) == (True, 20)
