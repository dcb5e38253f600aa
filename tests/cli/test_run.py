import json
import signal
import subprocess
import time

import pytest

from harness.journal.events import ReportedUsage
from harness.journal.read import read_journal
from tests.running import CONTROL, alive, command, tare, variables

pytestmark = pytest.mark.slow

SMALL = ("--scenario", "research", "--set", "steps=2")


def test_a_failed_scenario_is_a_finding_and_everything_is_written(tmp_path):
    done = tare("run", *SMALL, "--adapter", f"{CONTROL}:drops-description", "--json", "-", cwd=tmp_path)
    out = tmp_path / "reports" / "latest"
    assert done.returncode == 0
    assert json.loads(done.stdout) == json.loads((out / "results.json").read_text())
    assert [cell["status"] for cell in json.loads(done.stdout)["cells"]] == ["ok", "failed"]
    assert len(list((out / "journals").iterdir())) == 2
    assert tare("report", out, "--out", tmp_path / "again").returncode == 0
    for page in (out / "report.md", out / "index.html", tmp_path / "again" / "index.html"):
        assert "never saw the description of read" in page.read_text()


def test_an_error_cell_gives_exit_3_after_the_report(tmp_path):
    done = tare("run", *SMALL, "--adapter", f"{CONTROL}:dies", "--out", tmp_path)
    assert done.returncode == 3
    assert "RuntimeError" in (tmp_path / "index.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "--adapter", "langraph"], "There is no adapter 'langraph'. Did you mean 'langgraph'?"),
        (["run", "--adapter", "llamaindex:reakt"], "Did you mean 'llamaindex:react'?"),
        (["run", "--scenario", "reserch"], "There is no scenario 'reserch'. Did you mean 'research'?"),
        (["run", "--scenario", "gone.yaml"], "gone.yaml: there is no such scenario file."),
        (["run", "--set", "step=3"], "Did you mean 'steps'?"),
        (["run", "--scenario", "research", "--set", "steps=ten"], "--set steps=ten: 'ten' is not a number."),
        (
            ["run", "--replies", "scripted", "--upstream", "http://127.0.0.1:1"],
            "--upstream goes with live replies",
        ),
        (["run", "--scenario", "research", "--set", "steps=0"], "With --set steps=0: "),
        (["run", "--model", " "], "--model needs a name"),
        (["run", "--record", "--cassettes", __file__], "a file is in the way of this folder."),
        (["report", "gone.json"], "gone.json: cannot be read"),
    ],
)
def test_bad_input_gives_exit_2_with_the_cause_and_writes_nothing(tmp_path, arguments, message):
    done = tare(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_list_names_the_scenarios_adapters_and_variants():
    listed = json.loads(tare("list", "--json", "-").stdout)
    assert [each["name"] for each in listed["scenarios"]][:5] == [
        "support",
        "three-endpoints",
        "research",
        "approval",
        "crash",
    ]
    assert {each["name"] for each in listed["adapters"]} >= {
        *("plain", "langgraph", "crewai", "smolagents", "autogen", "llamaindex"),
        *("smolagents:tool-calling", "llamaindex:react", "crewai:task-per-step"),
    }


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_keeps_the_finished_cells_and_leaves_no_process(tmp_path, stop):
    def hanging():
        journals = tmp_path.glob("journals/*hangs*")
        return next(
            (e for path in journals for e in read_journal(path) if isinstance(e, ReportedUsage)), None
        )

    with subprocess.Popen(
        command("run", *SMALL, "--adapter", f"{CONTROL}:hangs", "--jobs", "1", "--out", tmp_path),
        env=variables(),
        # A test run in the background of a shell ignores SIGINT, and a child would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as harness:
        while not (pids := hanging()) and harness.poll() is None:
            time.sleep(0.05)
        harness.send_signal(stop)
    results = json.loads((tmp_path / "results.json").read_text())
    assert harness.returncode == 130
    assert ([cell["adapter"] for cell in results["cells"]], results["complete"]) == (["control"], False)
    assert (tmp_path / "index.html").exists()
    assert not alive(pids.requests)
    assert not alive(pids.input_tokens)
