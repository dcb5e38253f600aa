"""The product as a user installs it."""

import json
import os
import shlex
import subprocess
import sys
import zipfile

import pytest

from harness.installer.uv import run_uv
from tests.running import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The folder of programs of an environment that has the wheel and pytest."""
    tmp_path = tmp_path_factory.mktemp("wheel")
    run_uv("build", "--wheel", "--out-dir", tmp_path / "dist", ROOT)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    assert {
        name.partition("/")[0] for name in zipfile.ZipFile(wheel).namelist() if ".dist-info" not in name
    } == {"harness", "pytest_tare.py"}
    run_uv("venv", "--no-project", "--python", sys.executable, tmp_path / "venv")
    run_uv(
        "pip",
        "install",
        "--python",
        tmp_path / "venv",
        "--constraint",
        ROOT / "requirements-dev.txt",
        wheel,
        "pytest",
        "pytest-xdist",
    )
    return tmp_path / "venv" / "bin"


def as_a_user(*command, cwd):
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.run(command, cwd=cwd, env=variables, capture_output=True, text=True, check=False)


def test_pytest_finds_the_installed_plugin_by_itself(installed, tmp_path):
    (tmp_path / "test_a.py").write_text("import pytest\n@pytest.mark.tare\ndef test_a(): pass")
    done = as_a_user(installed / "pytest", "--strict-markers", cwd=tmp_path)
    assert done.returncode == 1, done.stdout + done.stderr
    assert "test_a.tare.yaml: there is no such cassette" in done.stdout


MARKED = "import pytest\n@pytest.mark.tare\ndef test_marked(): open('ran', 'w')"
USES_OWN = "from harness import OWN\ndef test_own(): assert OWN"
# The command, where the project's module is, and the other files that put it on sys.path.
OWN_HARNESS = {
    "module in the working folder": ("python -m pytest", "harness.py", {}),
    "package in the working folder": ("python -m pytest", "harness/__init__.py", {}),
    "module beside the tests": ("pytest", "tests/harness.py", {}),
    "package beside conftest.py": ("pytest", "harness/__init__.py", {"conftest.py": USES_OWN}),
    "package in pythonpath": ("pytest -o pythonpath=src", "src/harness/__init__.py", {}),
    "module beside a deeper conftest.py": ("pytest", "a/b/harness.py", {"a/b/conftest.py": USES_OWN}),
    "with workers": ("pytest -n1", "tests/harness.py", {}),
}


def pytest_in(folder, installed, command, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    program, *arguments = command.split()
    done = as_a_user(installed / program, *arguments, cwd=folder)
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize(("command", "own", "more"), OWN_HARNESS.values(), ids=OWN_HARNESS)
def test_a_project_keeps_its_own_harness_until_it_marks_a_test(installed, tmp_path, command, own, more):
    files = {own: "OWN = True", "tests/test_own.py": USES_OWN, **more}
    code, output = pytest_in(tmp_path, installed, command, files)
    assert (code, "1 passed" in output) == (0, True), output

    code, output = pytest_in(tmp_path, installed, command, {"tests/test_marked.py": MARKED})
    assert code != 0
    assert f"its own module named `harness`: {tmp_path / own}" in output
    assert "ImportError" not in output and "Traceback" not in output
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("command", "files", "expected"),
    [
        ("pytest -p no:tare", {"harness.py": "OWN = True", "test_own.py": USES_OWN}, "2 passed"),
        ("pytest --disable-plugin-autoload -p tare", {}, "there is no such cassette"),
        ("python -m pytest", {"harness/notes.txt": ""}, "there is no such cassette"),
        (
            "python -m pytest",
            {"harness.py": "", "test_a.py": MARKED.replace("mark.tare", "mark.tare_weight")},
            "1 passed",
        ),
    ],
    ids=["unloaded", "loaded by name", "a folder that is no package", "another marker"],
)
def test_the_plugin_is_on_only_where_it_is_meant(installed, tmp_path, command, files, expected):
    _, output = pytest_in(tmp_path, installed, command, {"test_a.py": MARKED, **files})
    assert expected in output


def test_an_installed_wheel_runs_from_any_folder(installed, tmp_path):
    elsewhere = tmp_path / "else where"
    elsewhere.mkdir()
    options = ("--scenario", "research", "--adapter", "plain", "--json", "-")
    done = as_a_user(installed / "tare", "run", *options, cwd=elsewhere)
    assert done.returncode == 0, done.stderr
    (cell,) = json.loads(done.stdout)["cells"]
    assert (cell["status"], cell["replies"], cell["samples"]["roundtrips"]) == ("ok", "cassette", [11])
    assert (elsewhere / "reports" / "latest" / "index.html").exists()


def test_a_new_adapter_made_by_following_the_page_appears_in_a_report(installed, tmp_path):
    page = (ROOT / "docs" / "adapters.md").read_text()
    commands = [
        shlex.split(line, comments=True)
        for line in page.split("```")[1].removeprefix("sh").strip().splitlines()
    ]
    assert [words[1:3] for words in commands] == [
        ["adapter", "new"],
        ["adapter", "refresh"],
        ["adapter", "check"],
        ["run", "--adapter"],
    ]
    for program, *arguments in commands:
        done = as_a_user(installed / program, *arguments, cwd=tmp_path)
        assert done.returncode == 0, done.stdout + done.stderr
    report = tmp_path / "reports" / "latest"
    cells = json.loads((report / "results.json").read_text())["cells"]
    assert [(cell["adapter"], cell["status"]) for cell in cells] == [("plain", "ok"), ("my-agent", "ok")]
    assert "my-agent" in (report / "index.html").read_text()
