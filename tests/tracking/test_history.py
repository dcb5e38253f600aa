"""The history file, and which of its figures are joined."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from harness.cli import build_app
from harness.errors import BadInput
from harness.results.store import write_results
from harness.tracking.history import add_to_history, entries_of, lines, read_history
from harness.tracking.history_chart import lay_out
from tests.results.runs import MACHINE, cell, run_of


def on_day(day, label="", counter_version=1, **fields):
    run = run_of(cell(**fields), created=f"2026-01-{day:02}T10:00:00+00:00", counter_version=counter_version)
    return entries_of(run, "results.json", label)


def test_adding_keeps_every_earlier_byte_and_adding_again_changes_nothing(tmp_path):
    path = tmp_path / "history.jsonl"
    assert add_to_history(path, on_day(2)) == 1
    first = path.read_bytes()
    assert add_to_history(path, on_day(2, label="another label")) == 0
    assert add_to_history(path, on_day(1)) == 1
    assert path.read_bytes().startswith(first)
    assert [entry.created.day for entry in read_history(path)] == [1, 2]


def test_two_branches_merge_with_gits_union_driver(tmp_path):
    for name, days in {"base": [1], "ours": [1, 3, 4], "theirs": [1, 4, 2]}.items():
        for day in days:
            add_to_history(tmp_path / name, on_day(day))
    subprocess.run(["git", "merge-file", "--union", "ours", "base", "theirs"], cwd=tmp_path, check=True)
    assert [entry.created.day for entry in read_history(tmp_path / "ours")] == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("line", "cause"), [('{"format": 1, "cre', "line 2: .* cut"), ('{"format": 9}', "line 2: format 9")]
)
def test_a_line_that_cannot_be_read_is_named_and_the_file_is_left_alone(tmp_path, line, cause):
    path = tmp_path / "history.jsonl"
    add_to_history(path, on_day(1))
    path.write_text(damaged := path.read_text() + line)
    with pytest.raises(BadInput, match=cause):
        add_to_history(path, on_day(2))
    assert path.read_text() == damaged


def test_only_like_figures_are_joined():
    figures = {"roundtrips": 4, "startup_s": 1.5}
    steps = [
        *on_day(1, **figures),
        *on_day(2, **figures, machine=MACHINE | {"cores": 8}),
        *on_day(3, **figures),
        *on_day(4, **figures, status="failed"),
        *on_day(5, **figures, scenario_hash="other"),
        *on_day(6, **figures, counter_version=99),
    ]
    assert lines(steps, "roundtrips") == [[0, 1, 2], [4], [5]]
    assert lines(steps, "startup_s") == [[0, 2], [1], [4], [5]]


def test_the_page_shows_each_release_and_keeps_text_as_text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for day, version in ((1, "1.0"), (2, "<b>$2$")):
        measured = cell(input_tokens=1000 * day, roundtrips=4, packages={"lib": version})
        write_results(tmp_path / str(day), run_of(measured, created=f"2026-01-0{day}T10:00:00+00:00"))
    done = CliRunner().invoke(
        build_app(), ["history", "1", "2", "--label", "<script>", "--html", "page.html"]
    )
    assert done.exit_code == 0, done.output
    page = (tmp_path / "page.html").read_text()
    assert "lib 1.0 → &lt;b&gt;$2$" in page
    assert re.findall("<figcaption>(.*?)<", page) == ["input_tokens"]
    assert "roundtrips 4." in page
    assert "<script" not in page
    assert "http" not in page.replace("http-equiv", "")


@pytest.mark.parametrize(
    ("values", "ticks"),
    [((100, 400), "0 100 200 300 400"), ((-10, 30), "-10 0 10 20 30"), ((0.1, 0.4), "0 0.1 0.2 0.3 0.4")],
)
def test_a_chart_puts_each_run_at_its_figure_on_an_axis_that_holds_zero(values, ticks):
    steps = [*on_day(1, saves=values[0]), *on_day(2, saves=9, status="failed"), *on_day(3, saves=values[1])]
    chart = lay_out(steps, "saves")
    heights = {text: y for y, text in chart.y_ticks}
    ((first, last),) = chart.lines
    assert (list(heights), first.median, last.median) == (ticks.split(), *(heights[str(v)] for v in values))
    assert [x for x, _ in chart.not_ok] == [pytest.approx((first.x + last.x) / 2, abs=0.1)]


@pytest.mark.parametrize("metric", ["save_ms_worst", "state_kb", "saves_in_time_pct"])
def test_no_figure_that_follows_the_machine_is_joined_across_two(metric):
    (here,) = on_day(1)
    here = here.model_copy(update={"samples": {metric: [1]}})
    there = here.model_copy(update={"machine": here.machine.model_copy(update={"cores": 99})})
    assert lines([here, there, here], metric) == [[0, 2], [1]]


@pytest.mark.parametrize("option", ["--json", "--html"])
def test_no_output_replaces_the_history(tmp_path, option):
    add_to_history(path := tmp_path / "history.jsonl", on_day(1))
    with pytest.raises(BadInput, match="would replace"):
        CliRunner().invoke(
            build_app(), ["history", "--file", str(path), option, str(path)], catch_exceptions=False
        )
    assert len(read_history(path)) == 1


def test_runs_that_are_added_at_once_are_all_kept(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda day: add_to_history(tmp_path / "history.jsonl", on_day(day)), range(1, 9)))
    assert len(read_history(tmp_path / "history.jsonl")) == 8
