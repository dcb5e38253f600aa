"""The product as a user installs it."""

import json
import os
import re
import shlex
import subprocess
import sys
import zipfile

import pytest
from aiohttp import web
from packaging.utils import canonicalize_name

from harness.installer.uv import run_uv
from tests.guard.provider import Provider
from tests.running import ROOT, tare
from tests.serving import serving

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The folder of programs of an environment that has the wheel and pytest, with no lock to hold them."""
    tmp_path = tmp_path_factory.mktemp("wheel")
    run_uv("build", "--wheel", "--out-dir", tmp_path / "dist", ROOT)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    assert {
        name.partition("/")[0] for name in zipfile.ZipFile(wheel).namelist() if ".dist-info" not in name
    } == {"harness", "pytest_tare.py"}
    shipped = {name.removeprefix("harness/_bundled/") for name in zipfile.ZipFile(wheel).namelist()}
    assert {"adapters/plain-js/package-lock.json", "adapters/_shared/package.json"} <= shipped
    assert not [name for name in shipped if "node_modules" in name]
    run_uv("venv", "--no-project", "--python", sys.executable, tmp_path / "venv")
    run_uv("pip", "install", "--python", tmp_path / "venv", "--upgrade", wheel, "pytest", "pytest-xdist")
    return tmp_path / "venv" / "bin"


def as_a_user(*command, cwd, **more):
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | more
    return subprocess.run(command, cwd=cwd, env=variables, capture_output=True, text=True, check=False)


def test_the_dependencies_are_the_newest_that_a_user_would_get(installed):
    newest = run_uv("pip", "compile", "--python", installed.parent, "--upgrade", ROOT / "pyproject.toml")
    wanted = dict(re.findall(r"^(\S+)==(\S+)", newest, re.MULTILINE))
    listed = json.loads(run_uv("pip", "list", "--python", installed.parent, "--format", "json"))
    assert "aiohttp" in wanted
    assert wanted.items() <= {canonicalize_name(each["name"]): each["version"] for each in listed}.items()


def test_the_wheel_records_a_program_and_fails_it_when_its_prompt_grows(installed, tmp_path):
    program = ("--", installed / "python", ROOT / "tests" / "programs" / "one_call.py")

    def user(command, *arguments, **more):
        return as_a_user(
            installed / "tare", command, "--cassette", "a.yaml", *arguments, cwd=tmp_path, **more
        )

    with serving(Provider()) as upstream:
        recorded = user("record", "--upstream", f"{upstream}/v1", *program, OPENAI_API_KEY="dummy")
    assert recorded.returncode == 0, recorded.stderr
    same, longer = user("check", *program), user("check", *program, "Explain each step at length. " * 20)
    assert (same.returncode, longer.returncode) == (0, 1), same.stderr + longer.stderr
    assert "Echo: Where is my parcel?" in same.stdout


WITH_A_TOOL = """
import os, pytest, requests, urllib.request

@pytest.mark.tare(tool_http=True)
def test_refund():
    first = requests.post(os.environ["SHOP"] + "/refund").text
    second = urllib.request.urlopen(os.environ["SHOP"] + "/refund", b"").read().decode()
    body = {"model": "gpt-4o", "messages": [{"role": "user", "content": f"{first}, {second}"}]}
    reply = requests.post(os.environ["OPENAI_BASE_URL"].rstrip("/") + "/chat/completions", json=body).json()
    assert reply["choices"][0]["message"]["content"] == "Echo: refund 1, refund 2"
"""


def test_the_installed_plugin_records_and_replays_a_tools_traffic(installed, tmp_path):
    provider, refunds = Provider(), []

    async def shop(request, path):
        refunds.append(path)
        return web.Response(text=f"refund {len(refunds)}")

    (tmp_path / "test_shop.py").write_text(WITH_A_TOOL)
    with serving(provider) as upstream, serving(shop) as url:
        variables = {"OPENAI_BASE_URL": f"{upstream}/v1", "OPENAI_API_KEY": "dummy", "SHOP": url}
        for options in (["--tare-record"], []):
            done = as_a_user(installed / "pytest", *options, cwd=tmp_path, **variables)
            assert (done.returncode, "1 passed" in done.stdout) == (0, True), done.stdout + done.stderr
            assert (len(provider.requests), len(refunds)) == (1, 2)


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


BASELINE = ROOT / "reports" / "baseline"
OFFLINE = {
    "UV_OFFLINE": "1",
    "UV_NO_CACHE": "1",
    "UV_NO_CONFIG": "1",
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": "",
}


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_install_is_light(installed):
    files = [path for path in installed.parent.rglob("*") if path.is_file() and not path.is_symlink()]
    assert not {"matplotlib", "numpy", "pandas", "PIL", "scipy"} & {path.parent.name for path in files}
    # pip adds about 65 MB on disk, in bytecode and its own files, and the whole must stay under 200.
    assert sum(path.stat().st_size for path in files if path.suffix != ".pyc") < 135e6


def test_the_report_and_the_history_need_no_download(installed, tmp_path):
    for arguments in (("report", BASELINE, "--out", "installed"), ("history", BASELINE, "--html", "a.html")):
        done = as_a_user(installed / "tare", *arguments, cwd=tmp_path, TARE_CACHE_DIR="cache", **OFFLINE)
        assert done.returncode == 0, done.stderr
    assert "<svg" in (tmp_path / "a.html").read_text()
    assert tare("report", BASELINE, "--out", tmp_path / "clone").returncode == 0
    assert files_in(tmp_path / "installed") == files_in(tmp_path / "clone")
