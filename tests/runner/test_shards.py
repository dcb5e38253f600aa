"""Shards cover a run once, and merge into what the whole run would have given."""

import json
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

from harness.cli import build_app
from harness.errors import BadInput
from harness.results.compare.runs import compare
from harness.results.finished_trials_log import add_pending
from harness.results.merge import merge, unfinished
from harness.results.prepare_run_folder import remove_run
from harness.results.store import read_results, write_results
from harness.runner.matrix import plan_cells
from harness.runner.plan_and_shards import cells_of_shard, read_shard
from harness.tokens import count_text
from tests.runner.counting_adapter import Desk, counts
from tests.running import CONTROL, tare

ONE, TWO = Path("one"), Path("two")


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    return Desk(tmp_path_factory.mktemp("shards"))


@pytest.fixture(scope="module")
def shards(desk):
    desk.order("fail", 2)
    desk.run("1", 2, desk.folder / "1", shard=(1, 2))
    first = desk.run("1", 2, desk.folder / "1", shard=(1, 2), resume=True)
    return first, desk.run("1", 2, desk.folder / "2", shard=(2, 2))


def with_cell(run, **changes):
    return run.model_copy(update={"cells": (run.cells[0].model_copy(update=changes),)})


def test_shards_are_complete_and_balanced_whatever_the_order_of_the_options():
    adapters = [CONTROL, f"{CONTROL}:wordy", f"{CONTROL}:slow-saver"]
    cells = plan_cells(["research", "crash", "approval"], adapters, ["steps=2,3,4"], None)
    for count in (1, 2, 3, 5, 100):
        shares = [cells_of_shard(cells, (number, count)) for number in range(1, count + 1)]
        assert Counter(cell.name for share in shares for cell in share) == {cell.name: 1 for cell in cells}
        loads = [sum(cell.trials for cell in share) for share in shares]
        assert max(loads) - min(loads) <= (1 if count <= 5 else 3)
        assert [cell.name for cell in cells_of_shard(cells[::-1], (1, count))] == [
            c.name for c in shares[0][::-1]
        ]


@pytest.mark.parametrize("text", ["0/2", "3/2", "1", "a/b", "1/0", "-1/2", ""])
def test_a_shard_is_a_number_from_one_to_the_count(text):
    with pytest.raises(BadInput, match="write I/N"):
        read_shard(text)


def test_a_tare_is_taken_against_a_baseline_from_another_shard(desk, shards):
    first, second = shards
    assert first.complete and "framework_prompt_tokens" not in second.cells[0].samples
    merged = merge({TWO: second, ONE: first})
    sentence = count_text(" Always think hard before you act.")
    assert [cell.samples["framework_prompt_tokens"] for cell in merged.cells] == [[0, 0], [sentence] * 2]
    assert merged.complete
    assert counts(merged) == counts(desk.run("1", 2))


def test_a_missing_shard_leaves_the_merge_incomplete_until_it_is_added(shards):
    part = merge({ONE: shards[0]})
    assert (part.complete, unfinished(part)) == (False, [shards[1].cells[0].name])
    assert merge({ONE: part, TWO: shards[1]}).complete


def test_overlapping_and_unlike_runs_are_refused(shards):
    first, second = shards
    plan = second.plan
    edited = {name: cell.model_copy(update={"packages": "other"}) for name, cell in plan.cells.items()}
    for other, why in [
        (first, "both hold the cell research@"),
        (second.model_copy(update={"counter_version": 0}), "the token counter's version differs"),
        (second.model_copy(update={"plan": plan.model_copy(update={"shard": (2, 3)})}), "the other of 3"),
        (second.model_copy(update={"plan": plan.model_copy(update={"cells": edited})}), "has other packages"),
        (with_cell(second, scenario_hash="other"), "the scenario research differs"),
    ]:
        with pytest.raises(BadInput, match=f"one and two cannot be merged: .*{why}"):
            merge({ONE: first, TWO: other})


def replanned(run, **changes):
    cells = {name: cell.model_copy(update=changes) for name, cell in run.plan.cells.items()}
    return run.model_copy(update={"plan": run.plan.model_copy(update={"cells": cells})})


@pytest.mark.parametrize(
    ("changes", "why"), [({"trials": 1}, "another --repeat"), ({"adapter": "edited"}, "another adapter")]
)
def test_a_late_shard_is_held_to_the_plan_of_those_merged_before(shards, changes, why):
    with pytest.raises(BadInput, match=why):
        merge({ONE: merge({ONE: shards[0]}), TWO: replanned(shards[1], **changes)})


def test_an_adapter_that_only_one_shard_measured_may_have_been_mended(shards):
    mended = with_cell(shards[1], adapter="mended")
    name = mended.cells[0].name
    cells = mended.plan.cells | {name: replanned(mended, adapter="new").plan.cells[name]}
    mended = mended.model_copy(update={"plan": mended.plan.model_copy(update={"cells": cells})})
    merged = merge({TWO: mended, ONE: shards[0]})
    assert (merged.complete, merged.plan.cells[name].adapter) == (True, "new")


def test_the_pages_of_a_replaced_run_go_with_it_but_not_those_of_a_folder_with_no_run(shards, tmp_path):
    (tmp_path / "index.html").write_text("<!doctype html><title>Tare: a report</title>")
    remove_run(tmp_path)
    assert (tmp_path / "index.html").exists()
    write_results(tmp_path, shards[0])
    remove_run(tmp_path)
    assert not list(tmp_path.iterdir())


def test_compare_and_history_read_the_trials_that_a_killed_run_left_pending(shards, tmp_path):
    write_results(tmp_path / "whole", shards[0])
    write_results(tmp_path / "killed", shards[0].model_copy(update={"cells": (), "complete": False}))
    add_pending(tmp_path / "killed", shards[0])
    done = CliRunner().invoke(
        build_app(), ["compare", f"{tmp_path}/killed", f"{tmp_path}/whole", "--json", "-"]
    )
    assert [cell["verdict"] for cell in json.loads(done.stdout)["cells"]] == ["same"]
    CliRunner().invoke(build_app(), ["history", f"{tmp_path}/killed", "--file", f"{tmp_path}/history"])
    assert len((tmp_path / "history").read_text().splitlines()) == 1


def test_a_cell_is_set_beside_the_one_on_its_own_protocol(shards):
    chat, responses = shards[0].cells[0], with_cell(shards[0], protocol="responses").cells[0]
    old = shards[0].model_copy(update={"cells": (chat, responses)})
    new = with_cell(shards[0], protocol="responses", model="other")
    gone, unlike = compare(old, new).cells
    assert (gone.verdict, unlike.why) == ("gone", "the model was gpt-4o and is other")


def test_compare_knows_the_jobs_of_each_merged_cell(shards):
    first, second = shards
    mixed = merge({ONE: first, TWO: second.model_copy(update={"jobs": 4})})
    notes = compare(merge({ONE: first, TWO: second}), mixed).notes
    assert "Timings were not compared where --jobs was 1 and is 4." in notes
    assert [cell.jobs or mixed.jobs for cell in mixed.cells] == [1, 4]


def test_results_cannot_name_a_file_outside_their_folder_for_removal(shards, tmp_path):
    (tmp_path / "mine").touch()
    trial = shards[0].cells[0].trials[0].model_copy(update={"journal": "../mine"})
    write_results(tmp_path / "run", with_cell(shards[0], trials=(trial,)))
    remove_run(tmp_path / "run")
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["mine"]


@pytest.mark.slow
def test_the_command_gathers_journals_and_logs_and_names_a_missing_shard(desk, shards, tmp_path):
    broken = Desk(tmp_path)
    broken.order("fail", 1)
    broken.run("1", 1, shard=(1, 3))
    done = tare("merge", broken.out, "--out", tmp_path / "part")
    assert (done.returncode, "Missing shards: 2/3, 3/3." in done.stderr) == (3, True)
    assert "told to fail" in (tmp_path / "part" / read_results(broken.out).cells[0].trials[0].log).read_text()

    out = tmp_path / "merged"
    done = tare("merge", desk.folder / "1", desk.folder / "2" / "results.json", "--out", out)
    assert done.returncode == 0, done.stderr
    assert read_results(out) == merge({ONE: shards[0], TWO: shards[1]})
    journals = {path.name: path.read_bytes() for path in desk.folder.glob("[12]/journals/*")}
    assert {path.name: path.read_bytes() for path in out.glob("journals/*")} == journals and len(
        journals
    ) == 4
    assert "held:wordy" in (out / "index.html").read_text()
    assert "this is one of the runs" in tare("merge", out, "--out", out).stderr
