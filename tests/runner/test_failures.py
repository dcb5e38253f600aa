import shutil
import tempfile

from harness.journal.events import ReportedUsage
from harness.results.store import read_results
from harness.runner.trial import error_line
from tests.running import CONTROL, ROOT, alive, record_of, run


def adapter_folder(tmp_path, manifest):
    folder = tmp_path / "my adapter"
    shutil.copytree(CONTROL, folder)
    (folder / "adapter.yaml").write_text(f"name: mine\nbaseline: control\n{manifest}")
    return folder


def test_an_adapter_that_dies_costs_its_own_cell_and_keeps_a_log_without_local_paths(tmp_path):
    results = run(tmp_path, ["research"], [f"{CONTROL}:dies", CONTROL], ["steps=1"])
    right, dead = results.cells
    assert (right.status, dead.status, dead.samples) == ("ok", "error", {})
    assert dead.reason == "The adapter exited with code 1: RuntimeError: cannot open <trial>/state"
    log = (tmp_path / dead.trials[0].log).read_text()
    assert 'File "<adapter>/main.py"' in log
    assert read_results(tmp_path) == results
    for path in filter(lambda path: path.is_file(), tmp_path.rglob("*")):
        assert str(ROOT) not in path.read_text()
        assert tempfile.gettempdir() + "/" not in path.read_text()


def test_an_adapter_that_hangs_is_ended_with_its_children(tmp_path):
    hung = run(tmp_path, ["research"], [f"{CONTROL}:hangs", CONTROL], ["steps=1"], timeout=2).cells[1]
    assert (hung.status, hung.reason) == ("error", "The adapter hung: no sign of life for 2 s.")
    pids = record_of(tmp_path, hung).first(ReportedUsage)
    assert not alive(pids.requests)
    assert not alive(pids.input_tokens)


def test_an_environment_that_fails_to_install_costs_its_own_cells(tmp_path):
    folder = adapter_folder(tmp_path, "")
    (folder / "requirements.txt").write_text("this is not a requirement\n")
    results = run(tmp_path / "out", ["approval"], [CONTROL, str(folder)])
    assert [(cell.adapter, cell.status) for cell in results.cells] == [
        ("control", "ok"),
        ("mine", "error"),
    ] * 2
    failed = results.cells[1]
    assert failed.reason.startswith("Its environment failed to install: ")
    assert "this is not a requirement" in (tmp_path / "out" / failed.trials[0].log).read_text()
    assert str(tmp_path) not in failed.reason
    assert results.complete


def test_a_command_that_does_not_exist_is_named(tmp_path):
    folder = adapter_folder(tmp_path, "command: [no-such-program]")
    cell = run(tmp_path / "out", ["research"], [CONTROL, str(folder)], ["steps=1"]).cells[1]
    assert (cell.status, cell.reason) == (
        "error",
        "The adapter's command no-such-program cannot start: No such file or directory.",
    )


def test_a_kind_that_the_manifest_rules_out_is_unsupported_with_its_reason(tmp_path):
    folder = adapter_folder(tmp_path, "unsupported: {approval: It cannot wait.}")
    cell = run(tmp_path / "out", ["approval"], [CONTROL, str(folder)], ["decision=reject"]).cells[1]
    assert (cell.status, cell.reason, cell.samples) == ("unsupported", "It cannot wait.", {})


def test_a_new_run_clears_the_old_runs_journals_and_nothing_else(tmp_path):
    run(tmp_path, ["research"], [CONTROL], ["steps=1"])
    (tmp_path / "journals" / "mine.jsonl").write_text("")
    (cell,) = run(tmp_path, ["research"], [CONTROL], ["steps=2"], repeat=2, jobs=2).cells
    left = {f"journals/{path.name}" for path in (tmp_path / "journals").iterdir()}
    assert left == {"journals/mine.jsonl", *(trial.journal for trial in cell.trials)}
    assert cell.samples["roundtrips"] == [3, 3]


def test_a_command_that_the_system_cannot_run_costs_only_its_own_cell(tmp_path):
    folder = adapter_folder(tmp_path, f"command: [start, {'x' * 300}]")
    (folder / "start").write_text("echo a script with no interpreter line\n")
    (folder / "start").chmod(0o755)
    right, broken = run(tmp_path / "out", ["research"], [CONTROL, str(folder)], ["steps=1"]).cells
    assert (right.status, broken.reason) == (
        "ok",
        "The adapter's command start cannot start: Exec format error.",
    )


def test_the_reason_is_the_error_and_not_the_advice_after_it():
    output = "Traceback:\n\x1b[31mpydantic.ValidationError: 1 error\x1b[0m\n    For further information\n"
    assert error_line(output) == "pydantic.ValidationError: 1 error"
    assert [error_line(text) for text in ("one\ntwo\n", "\n")] == ["two", "it printed nothing."]
