import json
import shutil

import pytest

from harness.report.evidence.write import write_evidence
from harness.report.view.urls import address_of, page_of, source_address_of
from harness.results.model import Results
from harness.results.prepare_run_folder import files_of, remove_run
from harness.results.source_copy import read_source_copy
from harness.results.store import read_results, write_results
from harness.runner.matrix import plan_cells
from harness.runner.run import Run
from harness.runner.select_replies import Sources
from tests.calls import run_command
from tests.report.evidence.trials import WORK, Page, broken_links, exchange, journaled, opened, written
from tests.report.sample_results import cell
from tests.running import CONTROL, Silent, run

SECRET = "sk-never-to-be-shown"


@pytest.fixture(scope="module")
def real(tmp_path_factory):
    """A run of an adapter of the user's own, with its evidence."""
    root = tmp_path_factory.mktemp("real")
    own = shutil.copytree(CONTROL, root / "own")
    (own / ".env").write_text(f"KEY={SECRET}\n")
    (own / "store.py").write_text(f"import os\nHERE = '{own}/x'\nTAG = '<b>'\n")
    with (own / "adapter.yaml").open("a") as manifest:
        manifest.write(f"env: {{KEY: {SECRET}}}\n")
    results = run(root / "run", ["crash"], [f"{own}:wordy"], ["steps=3", "reply_delay_ms=0"])
    write_evidence(results, root / "run", root / "run", publish=False)
    return root / "run"


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_every_address_is_its_own():
    alike = [
        cell(name, model="gpt-4o")
        for name in ("a", "A", "a:b", "a.b", "a~responses", "a--responses", "漢", "字")
    ]
    alike += [
        cell("a", model="gpt-4o", protocol="responses"),
        cell("a", model="gpt-5"),
        cell("a", model="gpt-4o", replies="live"),
        cell("a", model="gpt-4o", params={"n": 1}),
        cell("a", model="gpt-4o", params={"n": True}),
    ]
    assert len({address_of(each).lower() for each in alike}) == len(alike)
    assert address_of(alike[2]).endswith(".html#a.b")


def test_the_highlighted_tokens_add_up_to_the_figure(real):
    wordy = read_results(real).cells[1]
    page = Page((real / "evidence" / page_of(wordy)).read_text())
    marked = [
        int(text.split()[0].replace(",", "")) for text in page.texts("#control.wordy", "summary", "mark")
    ]
    assert sum(marked) == wordy.samples["part_framework_text_tokens"][0] > 0
    assert "Killed at" in page.text("#control.wordy") and not page.texts(".problem")


def test_a_journal_that_does_not_match_the_figures_is_called_out(real, tmp_path):
    bare, wordy = read_results(real).cells
    swapped = wordy.trials[0].model_copy(update={"journal": bare.trials[0].journal})
    page = written(real, wordy.model_copy(update={"trials": (swapped,)}), out=tmp_path)
    assert "do not add up to the stored figures" in page.text(".problem")


def test_a_run_keeps_the_code_but_no_setting_and_no_local_path(real):
    copy = read_source_copy(real / read_results(real).adapters["control"].source)
    assert {"main.py", "store.py", "_shared/tare_adapter.py"} <= copy.files.keys()
    assert "_shared/tare_team.py" not in copy.files
    assert "HERE = '<adapter>/x'" in copy.files["store.py"]
    everything = b"".join(contents(real).values()).decode()
    assert SECRET not in everything and str(real.parent) not in everything
    assert "--adapter YOUR_ADAPTER:wordy" in everything


def test_the_source_page_marks_the_glue_and_links_to_it(real, tmp_path):
    results = read_results(real)
    glue = {"crash": {"lines": 2, "spans": [{"file": "store.py", "first": 2, "last": 3}]}}
    adapters = {"control": results.adapters["control"].model_dump() | {"glue": glue}}
    written(real, results.cells[0], out=tmp_path, adapters=adapters)
    page = Page((tmp_path / source_address_of("control")).read_text())
    assert page.texts(".code", "mark") == ["HERE = '<adapter>/x'", "TAG = '<b>'"]
    assert "#store.py-2" in page.links and broken_links(tmp_path) == []


def test_older_results_say_what_they_lack(tmp_path):
    gone = cell("gone", trials=[{"status": "failed"}, {"status": "ok", "journal": "journals/x@2.jsonl"}])
    unable = cell("unable", status="unsupported", reason="No fork.", trials=[{"status": "unsupported"}])
    page = written(tmp_path, gone, unable, cell("bare"))
    assert "journal of trial 2 is missing" in page.text(".problem")
    assert "No fork." in page.text() and "None was started" in page.text()
    assert len(page.texts(".command")) == 3 and broken_links(tmp_path) == []
    assert "no copy of the adapter's code" in Page((tmp_path / source_address_of("gone")).read_text()).text()


def test_results_cannot_bring_a_file_from_outside_their_folder_onto_a_page(tmp_path):
    outside = journaled(tmp_path, "big", *exchange(1, ("user", SECRET))).trials[0].journal
    (tmp_path / "run" / "journals").mkdir(parents=True)
    (tmp_path / "run" / "journals" / "link").symlink_to(tmp_path / outside)
    names = [
        f"../{outside}",
        str(tmp_path / outside),
        "journals/link",
        "journals/" + "x" * 5000,
        "journals/\0",
    ]
    cells = [cell(str(n), trials=[{"status": "ok", "journal": name}]) for n, name in enumerate(names)]
    page = written(tmp_path / "run", *cells)
    assert SECRET not in page.html and not page.texts(".file")


def test_writing_again_removes_stale_pages_and_none_of_the_user_s(tmp_path):
    old, new = cell("old", scenario="one"), cell("new", scenario="two")
    written(tmp_path, old)
    shutil.copy(tmp_path / "evidence" / page_of(old), tmp_path / "evidence" / "kept.html")
    written(tmp_path, new)
    ours = {page_of(new), "source.new.html", "evidence.css", "evidence.js"}
    assert {path.name for path in (tmp_path / "evidence").iterdir()} == {*ours, "kept.html"}
    write_results(tmp_path, Results(cells=(new,)))
    remove_run(tmp_path)
    assert [path.name for path in contents(tmp_path)] == ["kept.html"]


def test_a_page_outlives_its_journal_but_not_a_change_of_its_cells(tmp_path):
    big = journaled(tmp_path, "big", *exchange(1, ("user", WORK.task)))
    assert written(tmp_path, big).texts(".file") == ["journal 1"] and broken_links(tmp_path) == []
    shutil.rmtree(tmp_path / "journals")
    assert WORK.task in written(tmp_path, big).text() and broken_links(tmp_path) == []
    assert WORK.task not in written(tmp_path, big.model_copy(update={"samples": {"roundtrips": [2]}})).text()


def test_a_published_copy_is_whole_has_no_journals_and_can_be_written_again(real, tmp_path, capsys):
    site, again = tmp_path / "site", tmp_path / "again"
    assert run_command(capsys, "report", real, "--out", site, "--publish")[0] == 0
    assert read_results(site) == read_results(real)
    stored = json.loads((site / "results.json").read_text())
    assert stored["format"] == 2 and {"reason", "recorded_from", "protocol"} <= stored["cells"][0].keys()
    assert not (site / "journals").exists() and broken_links(site) == []
    before = contents(site)
    pages = [each.decode() for each in contents(site / "evidence").values()]
    for text in ("Killed at", "TAG = "):
        assert text in "".join(map(opened, pages)) and text not in "".join(pages)
    assert (
        run_command(capsys, "report", site)[0] == run_command(capsys, "report", site, "--out", again)[0] == 0
    )
    assert contents(site) == before and contents(again / "evidence") == contents(site / "evidence")


def test_a_run_s_own_folder_is_not_published_over(real, capsys):
    code, _, said = run_command(capsys, "report", real, "--publish")
    assert code == 2 and "Name another folder with --out" in said


def test_merge_carries_the_sources_and_a_new_run_removes_them(real, tmp_path, capsys):
    assert run_command(capsys, "merge", real, "--out", tmp_path)[0] == 0
    assert contents(tmp_path / "sources") == contents(real / "sources") != {}
    assert broken_links(tmp_path) == []
    remove_run(tmp_path)
    assert contents(tmp_path) == {}


def test_a_resumed_run_keeps_the_copy_of_a_mended_adapter_only(tmp_path):
    mended, out = tmp_path / "mended", tmp_path / "run"
    mended.mkdir()
    (mended / "adapter.yaml").write_text("name: mended\nbaseline: control\n")
    for code in ("raise SystemExit(1)\n", "raise SystemExit(2)\n"):
        (mended / "main.py").write_text(code)
        cells = plan_cells(["research"], [CONTROL, str(mended)], ["steps=1"], 1)
        results = Run(cells, Sources(None, None, None, False), out, 1, 60, Silent(), resume=True).execute()
    assert read_source_copy(out / results.adapters["mended"].source).files == {"main.py": code}
    named = {name for name in files_of(results) if name.startswith("sources/")}
    assert {f"sources/{path.name}" for path in (out / "sources").iterdir()} == named and len(named) == 2
