"""`run --with` and `bisect` against a small package index."""

import json
import shutil
import sys
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from harness.errors import BadInput, CannotMeasure
from harness.host.runtimes.environments import Environment
from harness.host.runtimes.python.package_index import release_range
from harness.host.runtimes.python.relock import relock
from harness.host.runtimes.python.requirements import Requirements, name_of, read_requirements
from harness.host.runtimes.python.runtime import RUNTIME
from harness.results.store import read_results
from harness.runner.matrix import plan_cells
from harness.runner.override_releases import lock_of, with_releases
from harness.tracking.bisect_program import CommandProbe
from tests.programs.provider import record
from tests.running import CONTROL, ROOT, tare
from tests.tracking.index import index

LOCK = "prompter==2.0\nprompter-core==2.0\nother==2.0\n"
PROGRAM = ROOT / "tests" / "programs" / "one_call.py"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with index(tmp_path_factory.mktemp("caches")) as variables:
        yield variables


@pytest.fixture
def local_index(served, monkeypatch):
    for name, value in served.items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def adapter(tmp_path):
    """The control adapter, with `prompter`'s text in front of every request."""
    folder = Path(shutil.copytree(CONTROL, tmp_path / "adapter"))
    (folder / "adapter.yaml").write_text("name: control\nbaseline: control\npackages: [prompter]\n")
    (folder / "requirements.in").write_text("prompter\n")
    (folder / "requirements.txt").write_text(LOCK)
    code, sent = (folder / "main.py").read_text(), '"messages": messages,'
    assert sent in code
    prompted = '"messages": [{"role": "system", "content": __import__("prompter").PROMPT}, *messages],'
    (folder / "main.py").write_text(code.replace(sent, prompted))
    return folder


def relocked(pin, dated=False):
    locked = Requirements(tuple(map(Requirement, LOCK.split())))
    lock = relock(Requirements((Requirement("prompter>=2"),)), locked, [Requirement(pin)], dated)
    return " ".join(map(str, read_requirements(lock).named))


@pytest.mark.usefixtures("local_index")
class TestResolving:
    def test_siblings_move_with_the_release_and_the_rest_of_the_lock_stays(self):
        assert relocked("prompter==1.1") == "other==2.0 prompter==1.1 prompter-core==1.0"

    def test_a_locked_package_moves_where_the_release_forbids_it(self):
        assert relocked("prompter<1.4") == "other==1.0 prompter==1.3 prompter-core==1.0"

    def test_dated_gives_every_dependency_the_age_of_the_release(self):
        assert relocked("prompter==1.1", dated=True) == "other==1.0 prompter==1.1 prompter-core==1.0"

    def test_a_release_that_does_not_exist_is_named(self):
        with pytest.raises(CannotMeasure, match=r"no release prompter==7"):
            relocked("prompter==7")

    def test_releases_come_in_the_order_of_their_versions_without_pre_releases(self):
        assert release_range("prompter", "1.1", None) == ["1.1", "1.2", "1.3", "1.10", "1.11", "2.0"]

    @pytest.mark.parametrize(
        ("old", "cause"), [("1.5", "has no prompter==1.5"), ("2.0", "before"), ("x", "not a version")]
    )
    def test_a_wrong_end_of_the_range_is_bad_input(self, old, cause):
        with pytest.raises(BadInput, match=cause):
            release_range("prompter", old, "1.10")


def test_only_the_adapters_that_hold_the_package_change(adapter):
    cells = with_releases(plan_cells(["three-endpoints"], [str(adapter), "plain"], [], 1), ["Other==1.0"])
    changed = {cell.adapter.label: (cell.adapter.releases, cell.adapter.packages) for cell in cells}
    assert changed == {"control": (("Other==1.0",), ("prompter", "other")), "plain": ((), ("openai",))}


def test_the_locked_release_keeps_the_lock(adapter):
    cell, *_ = with_releases(plan_cells(["three-endpoints"], [str(adapter)], [], 1), ["prompter==2.0"])
    assert lock_of(cell.adapter) == adapter / "requirements.txt"


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        (["promter==1"], "Did you mean 'prompter'"),
        (["prompter=1"], "name==1.2.3"),
        (["other==1", "other==2"], "twice"),
    ],
)
def test_a_wrong_with_is_bad_input(adapter, wanted, cause):
    with pytest.raises(BadInput, match=cause):
        with_releases(plan_cells(["three-endpoints"], [str(adapter)], [], 1), wanted)


def test_a_requirements_file_is_read_as_pip_reads_it(tmp_path):
    (tmp_path / "base.txt").write_text("--index-url=https://index.example/simple\nb[x]>=1  # why\n")
    (tmp_path / "all.txt").write_text(
        "-r base.txt\nA_a==1 \\\n    --hash=sha256:00 \\\n    --hash=sha256:11\n    # via\n"
    )
    found = read_requirements(tmp_path / "all.txt")
    assert (list(map(str, found.named)), list(map(name_of, found.named))) == (
        ["b[x]>=1", "A_a==1"],
        ["b", "a-a"],
    )
    assert found.options == ("--index-url https://index.example/simple",)


@pytest.mark.slow
def test_two_releases_of_an_adapter_are_run_and_compared(served, adapter, tmp_path):
    options = ("--adapter", adapter, "--scenario", "three-endpoints")
    assert (
        tare("run", *options, "--with", "prompter==1.1", "--out", tmp_path / "old", **served).returncode == 0
    )
    assert tare("run", *options, "--out", tmp_path / "new", **served).returncode == 0
    assert read_results(tmp_path / "old").cells[0].packages == {"prompter": "1.1"}
    compared = tare("compare", tmp_path / "old", tmp_path / "new")
    assert (compared.returncode, "prompter 1.1 → 2.0" in compared.stdout) == (1, True)


@pytest.mark.slow
def test_bisect_finds_the_release_for_an_adapter(served, adapter):
    options = ("--adapter", adapter, "--scenario", "research", "--set", "steps=2", "--json", "-")
    done = tare("bisect", "prompter", "--old", "1.0", *options, **served)
    assert (done.returncode, json.loads(done.stdout)["release"]) == (0, "1.10"), done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("metric", ["input_tokens", "failed"])
def test_bisect_finds_the_release_for_a_command(served, tmp_path, metric):
    record(tmp_path / "agent.yaml", sys.executable, PROGRAM)
    (tmp_path / "needs.txt").write_text(LOCK)
    # With this setting, the verdict of `check` lists no tokens.
    (tmp_path / "pyproject.toml").write_text('[tool.tare]\njudge = "cost"\n')
    options = ("--cassette", "agent.yaml", "-r", "needs.txt", "--metric", metric, "--json", "-")
    done = tare(
        "bisect", "prompter", "--old", "1.1", *options, "--", "python", PROGRAM, cwd=tmp_path, **served
    )
    assert (done.returncode, json.loads(done.stdout)["release"]) == (0, "1.10"), done.stderr


@pytest.mark.slow
def test_a_project_with_its_own_harness_module_is_measured(served, tmp_path, monkeypatch):
    record(tmp_path / "agent.yaml", sys.executable, PROGRAM)
    (tmp_path / "needs.txt").write_text(LOCK)
    (tmp_path / "harness.py").write_text("raise SystemExit('the module of the project ran')")
    monkeypatch.chdir(tmp_path)
    for name, value in served.items():
        monkeypatch.setenv(name, value)
    command = ("python", str(PROGRAM))
    probe = CommandProbe("prompter", "roundtrips", Path("agent.yaml"), command, Path("needs.txt"), False)
    reading = probe.measure("2.0")
    assert (reading.skipped, reading.samples) == (None, (1,))


@pytest.mark.slow
def test_releases_that_do_not_install_or_run_are_named(served, tmp_path):
    record(tmp_path / "agent.yaml", sys.executable, PROGRAM)
    for old, cause in (("1.2", "failed to install"), ("1.11", "RuntimeError: broken")):
        options = ("--old", old, "--cassette", "agent.yaml")
        done = tare("bisect", "prompter", *options, "--", "python", PROGRAM, cwd=tmp_path, **served)
        assert (done.returncode, cause in done.stderr) == (3, True), done.stderr


@pytest.mark.slow
def test_a_python_that_cannot_see_the_release_is_refused(served, tmp_path):
    (tmp_path / "agent.yaml").touch()
    options = ("--old", "1.0", "--cassette", tmp_path / "agent.yaml")
    done = tare("bisect", "prompter", *options, "--", sys.executable, PROGRAM, **served)
    assert (done.returncode, "environment of its own" in done.stderr) == (2, True)


def test_a_package_of_another_protocol_is_refused_with_that_protocol():
    with pytest.raises(BadInput, match="It comes with --protocol messages"):
        with_releases(plan_cells(["three-endpoints"], ["plain"], [], 1), ["anthropic==1"])


def test_a_version_is_recorded_however_the_manifest_spells_the_package(tmp_path):
    held = Environment(tmp_path, {"pyyaml": "6", "prompter-core": "2"}, RUNTIME)
    assert held.versions(["PyYAML", "prompter_core", "absent"]) == held.packages
