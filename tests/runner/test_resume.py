"""A run that is killed, or runs out of room, loses no finished trial."""

import errno
import json
import resource
import shutil

import pytest

from harness.errors import BadInput, CannotMeasure
from harness.journal.events import Response
from harness.journal.write import Journal
from harness.results.cells import split_by_trial
from harness.results.finished_trials_log import read_with_pending
from harness.results.store import read_results
from harness.runner import executor, results_writer
from harness.runner.matrix import plan_cells
from harness.runner.run import Run
from harness.runner.select_replies import Sources
from tests.runner.counting_adapter import Desk, counts
from tests.running import ROOT, Silent, tare


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


@pytest.mark.slow
def test_after_a_kill_nothing_lives_on_and_resume_does_only_the_rest(desk):
    desk.order("hold", 3)
    with desk.running(*desk.options()):
        desk.held()
        second = tare(*desk.options())
        assert (second.returncode, desk.starts) == (2, 3)
        assert "another run is writing there" in second.stderr
    desk.await_clean_up()
    before = read_results(desk.out)
    assert ([cell.status for cell in before.cells], before.complete) == (["ok", "ok"], False)

    resumed = tare(*desk.options(), "--resume")
    after = read_results(desk.out)
    assert (resumed.returncode, desk.starts, after.complete) == (0, 5, True)
    assert "Trials kept: 2. To run: 2." in resumed.stderr and "[2/2]" in resumed.stderr
    assert after.cells[:2] == before.cells
    assert counts(after) == counts(desk.run(out=desk.folder / "whole", jobs=2))


@pytest.mark.slow
def test_a_limit_on_file_size_stops_the_run_with_a_message_and_keeps_what_was_finished(desk):
    desk.run(steps="1", out=desk.folder / "warm")

    def limit():
        # The journal of 12 steps passes this in mid-trial, and no other file does.
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    with desk.running(*desk.options("1,12"), preexec_fn=limit) as run:
        said = run.communicate()[1]
    assert (run.returncode, "Traceback" in said) == (3, False), said
    assert (
        "cannot be written: File too large. Finished trials are kept (2), and --resume runs the rest." in said
    )
    assert [cell.status for cell in read_results(desk.out).cells] == ["ok", "ok"]
    assert [cell.median("roundtrips") for cell in desk.run("1,12", resume=True).cells] == [2, 2, 13, 13]
    assert desk.starts == 2 + 3 + 2


def test_a_disk_that_is_full_for_one_event_is_not_blamed_on_the_adapter(desk, monkeypatch):
    append = Journal.append

    def no_room_for_replies(journal, event, t=None):
        if isinstance(event, Response):
            raise OSError(errno.ENOSPC, "No space left on device")
        append(journal, event, t)

    monkeypatch.setattr(Journal, "append", no_room_for_replies)
    with pytest.raises(CannotMeasure, match="No space left on device"):
        desk.run("1")
    assert read_results(desk.out).cells == ()


def test_a_trial_that_ends_on_a_full_temporary_disk_is_not_kept(desk, monkeypatch):
    usage = shutil.disk_usage(desk.folder)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=4096))
    with pytest.raises(CannotMeasure, match="the disk for temporary files is full"):
        desk.run("1")
    assert read_results(desk.out).cells == ()


def test_resume_starts_afresh_with_nothing_and_then_repeats_only_errors(desk):
    desk.order("fail", 1)
    first = desk.run("1", repeat=2, resume=True)
    assert [trial.status for trial in first.cells[0].trials] == ["error", "ok"]
    base, wordy = desk.run("1", repeat=2, resume=True).cells
    assert (desk.starts, base.status, base.samples["roundtrips"]) == (5, "ok", [2, 2])
    assert (base.trials[1], wordy) == (first.cells[0].trials[1], first.cells[1])
    assert list((desk.out / "logs").iterdir()) == []
    assert (desk.run("1", repeat=2, resume=True).cells, desk.starts) == ((base, wordy), 5)


def test_resume_adds_cells_and_trials_without_running_the_measured_ones_again(desk):
    first = desk.run("1")
    wider = desk.run("1,2", repeat=2, resume=True)
    assert (desk.starts, wider.complete) == (8, True)
    assert [cell.samples["roundtrips"] for cell in wider.cells] == [[2, 2], [2, 2], [3, 3], [3, 3]]
    assert [split_by_trial(cell)[0] for cell in wider.cells[:2]] == list(first.cells)


def test_resume_runs_a_trial_again_that_shared_the_machine_if_it_is_now_timed(desk):
    suite = desk.folder / "suite.yaml"

    def run(*alone):
        experiments = [
            {"name": f"e{steps}", "scenario": "research", "set": {"steps": steps}, "everyone": True}
            | {"alone": steps in alone}
            for steps in (1, 2)
        ]
        suite.write_text(json.dumps({"format": 1, "experiments": experiments}))
        cells = plan_cells([], [str(desk.adapter)], [], 1, suites=[str(suite)])
        return Run(cells, Sources(None, None, None, False), desk.out, 2, 60, Silent(), resume=True).execute()

    assert ([cell.timed for cell in run(1).cells], desk.starts) == ([True, False], 2)
    assert ([(cell.timed, cell.jobs) for cell in run(1, 2).cells], desk.starts) == ([(True, 1)] * 2, 3)


def test_resume_refuses_another_run_and_leaves_the_stored_one_alone(desk):
    scenario = desk.folder / "research.yaml"
    shutil.copy(ROOT / "scenarios" / "research.yaml", scenario)
    stored = desk.run("1", scenario=scenario, repeat=2)

    def refused(why, **changes):
        with pytest.raises(BadInput, match=why):
            desk.run(**{"steps": "1", "scenario": scenario, "repeat": 2} | changes, resume=True)
        assert (read_results(desk.out), desk.starts) == (stored, 4)

    refused("it holds more trials of the cell research@.* than --repeat 1", repeat=1)
    refused(r"--jobs differs \(1 and 2\)", jobs=2)
    refused(r"--model differs \(gpt-4o and gpt-4o-mini\)", model="gpt-4o-mini")
    refused(r"--replies differs \(the default and scripted\)", replies="scripted")
    refused(r"--shard differs \(none and 1/2\)", shard=(1, 2))
    refused("it holds the cell research@.*steps=1.*, which this run does not plan", steps="2")
    (desk.adapter / "main.py").write_text("# mended\n")
    refused("has another adapter")
    (desk.adapter / "requirements.txt").write_text("six==1.17.0\n")
    refused("has other packages")
    scenario.write_text(scenario.read_text().replace("research assistant", "careful reader"))
    refused("has another scenario")


def test_remeasure_runs_a_changed_adapter_again_and_keeps_the_others(desk):
    def run(**more):
        cells = plan_cells(["research"], [f"{desk.adapter}:wordy", "plain"], ["steps=1"], 1)
        return Run(cells, Sources("scripted", None, None, False), desk.out, 1, 60, Silent(), **more).execute()

    first = run()
    name = next(cell.framework for cell in first.cells if cell.framework != "plain")
    with (desk.adapter / "main.py").open("a") as code:
        code.write("# mended\n")
    for why, more in [
        ("has another adapter", {"resume": True, "remeasure": ["plain"]}),
        ("needs --resume", {"remeasure": [name]}),
        ("--remeasure plian names no adapter of this run", {"resume": True, "remeasure": ["plian"]}),
    ]:
        with pytest.raises(BadInput, match=why):
            run(**more)
    assert (read_results(desk.out), desk.starts) == (first, 2)

    second = run(resume=True, remeasure=[name])
    assert (desk.starts, second.complete, counts(second)) == (4, True, counts(first))
    assert [cell.adapter for cell in second.cells if cell in first.cells] == ["plain"]
    assert "# mended" in (desk.out / second.adapters[name].source).read_text()
    assert not (desk.out / first.adapters[name].source).exists()


def test_trials_that_are_not_yet_in_the_results_file_survive_even_beside_a_torn_line(desk, monkeypatch):
    monkeypatch.setattr(results_writer, "_FEW_TRIALS", 0)
    monkeypatch.setattr(results_writer, "_WRITING_SHARE", 1e-12)
    monkeypatch.setattr(results_writer.ResultsWriter, "close", results_writer.ResultsWriter.results)
    whole = desk.run("1")
    assert read_results(desk.out).cells == ()
    assert read_with_pending(desk.out).cells == whole.cells
    monkeypatch.undo()
    pending = desk.out / "pending.jsonl"
    pending.write_bytes(pending.read_bytes()[:-40])
    assert (counts(desk.run("1", resume=True)), desk.starts) == (counts(whole), 3)
    assert not pending.exists()


def test_timings_of_a_cell_that_was_resumed_on_a_twin_machine_are_not_pooled(desk, monkeypatch):
    desk.order("fail", 1)
    desk.run("1", repeat=3)
    monkeypatch.setattr(executor, "this_host", lambda: "twin")
    cell = desk.run("1", repeat=3, resume=True).cells[0]
    assert [trial.host == "twin" for trial in cell.trials] == [True, False, False]
    assert cell.measured("startup_s") == cell.samples["startup_s"][1:]
    assert cell.measured("roundtrips") == [2, 2, 2]
