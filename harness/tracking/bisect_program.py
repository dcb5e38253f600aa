"""Measures a user's own program at any release of a package, by running `check` on it."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.errors import BadInput, CannotMeasure, suggest
from harness.guard.verdict import Verdict
from harness.host.runtimes import all_runtimes
from harness.host.runtimes.environments import Environment, ensure_environment
from harness.host.runtimes.runtime import EnvironmentSpec, Runtime
from harness.host.workspace import temporary_folder
from harness.output.job_summary import VARIABLE as JOB_SUMMARY
from harness.runner.adapter_files import files_in
from harness.tracking.bisect import FAILED, Reading

METRICS = ("input_tokens", "roundtrips", FAILED)
# `python -m harness` would run a module of that name in the user's project.
_TARE = "import sys; sys.path[0] = sys.argv.pop(1); from harness.cli import main; main()"


@dataclass(frozen=True)
class CommandProbe:
    package: str
    metric: str
    cassette: Path
    command: Sequence[str]
    requirements: Path | None
    dated: bool

    def __post_init__(self) -> None:
        if self.metric not in METRICS:
            raise BadInput(
                f"--metric {self.metric}: a command has no such metric. {suggest(self.metric, METRICS)}"
            )
        if not self.cassette.is_file():
            raise BadInput(f"--cassette {self.cassette}: there is no such file. `record` makes it.")

    @property
    def runtime(self) -> Runtime:
        """The program's language, told from its command or from the name of its requirements file."""
        program, wanted = Path(self.command[0]).name, self.requirements and self.requirements.name
        runtimes = all_runtimes()
        return next((r for r in runtimes if program in r.launchers or wanted == r.wanted_name), runtimes[0])

    def measure(self, version: str) -> Reading:
        runtime = self.runtime
        try:
            lock = runtime.relock(self.requirements, None, [f"{self.package}=={version}"], self.dated)
            environment = ensure_environment(EnvironmentSpec(runtime, lock, timed=False))
        except CannotMeasure as error:
            return Reading(version=version, skipped=f"it failed to install: {error}")
        project = (self.requirements.parent if self.requirements else Path()).resolve()
        with temporary_folder() as folder:
            placed = runtime.place_code(project, files_in(project), environment.folder, folder)
            # A program that never saw the release under test would wrongly show no change.
            command = runtime.command_in(environment.folder, self.command, project, placed)
            verdict_file = folder / "check.json"
            code, stderr = self._check(command, environment, verdict_file)
            if code == BadInput.exit_code:
                raise BadInput(stderr.rpartition("Error: ")[2])
            if not verdict_file.exists():
                return Reading(version=version, skipped=stderr.rpartition("\n")[2])
            verdict = Verdict.model_validate_json(verdict_file.read_bytes())
        if code == CannotMeasure.exit_code:
            return Reading(
                version=version, skipped=" ".join([*verdict.reasons[:1], _last_error(stderr)]).strip()
            )
        if self.metric != FAILED and verdict.ended_early:
            why = " ".join(verdict.reasons[:1]).partition("\n")[0]
            return Reading(
                version=version, skipped=f"{why} Its totals are partial, so try --metric {FAILED}."
            )
        return Reading(version=version, samples=(self._figure(verdict),), packages=environment.packages)

    def differ(self, old: Reading, new: Reading) -> bool:
        return old.value != new.value

    def _figure(self, verdict: Verdict) -> int:
        if self.metric == FAILED:
            return int(not verdict.passed)
        if self.metric == "roundtrips":
            return verdict.now.roundtrips
        # The judged figures have ids and dates normalised, so they change only when the program does.
        others = ("calls", "embedding tokens", "cost")
        return sum(int(each.now) for each in verdict.judged if each.name not in others)

    def _check(self, command: list[str], environment: Environment, verdict_file: Path) -> tuple[int, str]:
        """Run `check` in the environment, and return its exit code and standard error."""
        variables = {name: value for name, value in os.environ.items() if name != JOB_SUMMARY}
        variables |= {"PATH": environment.search_path, "VIRTUAL_ENV": str(environment.folder)}
        options = ["--cassette", str(self.cassette), "--json", str(verdict_file)]
        if self.metric == "input_tokens":
            # A project that judges only cost would get a verdict with no tokens in it.
            options += ["--judge", "tokens"]
        with subprocess.Popen(
            [sys.executable, "-c", _TARE, Path(__file__).parents[2], "check", *options, "--", *command],
            env=variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        ) as process:
            try:
                _, stderr = process.communicate()
            except BaseException:
                # Unlike a kill, this lets `check` end the program that it started.
                process.terminate()
                raise
        return process.returncode, stderr.strip()


def _last_error(stderr: str) -> str:
    return "".join(re.findall(r"^[\w.]+(?:Error|Exception)\b.{0,200}", stderr, re.MULTILINE)[-1:])
