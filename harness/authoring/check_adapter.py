"""Checks that an adapter follows the contract, and says what to change where it does not."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from harness.errors import BadInput
from harness.files.read import read_text
from harness.journal.events import Ready, Request, Saved, Started, Stopped
from harness.journal.read import read_journal
from harness.measure.lost_schema_constraints import Loss, lost_constraints
from harness.measure.trial_log import TrialLog
from harness.results.model import Cell, Results
from harness.runner.adapter_manifest import MANIFEST, Adapter
from harness.runner.matrix import PlannedCell
from harness.runner.run_scripted import own_cells
from harness.workloads.registry import workload_of

Verdict = Literal["conforms", "does not conform", "not measured"]

_CORE = {"schemas": (), "approval": (), "crash": ("steps=5",)}
_OTHERS = ("team", "fork", "load", "fan-out")
_LOG_LINES = 12
# A process's clock and the runner's are the same, but a library may round its readings.
_CLOCK_SLACK_S = 0.05
FIX_HINTS = {
    "installs": "Correct requirements.in or package.json, and lock it with `tare adapter refresh`. "
    "`tare doctor` tests the way to the package index.",
    "starts": "Install that program, or correct `command` in adapter.yaml.",
    "runs": "Read the job from the file that the last argument names, report `ready`, do the work, "
    "report `answer` and exit with code 0. The working folder is empty, so find your own files by full path.",
    "ends": "Send each tool's result to the model, and stop when it replies without a call. "
    "With --out, the journal shows every request.",
    "same_work": "Give the framework the job's `model`, `instructions`, `task` and every tool, with its "
    "description and its whole `parameters`, and hand it each result uncut. Point its client at `base_url`. "
    "Each turn of the agent needs the instructions and the task, also after a resume.",
    "steps_done": "Run each call of the model: POST its arguments, unchanged, to `tools_url`/NAME. "
    "Raise the framework's step limit to `max_calls`.",
    "grounded": "Send the earlier tool results with each request, also after a resume.",
    "answer_complete": "Report the model's last reply, whole, as the `text` of an `answer` event.",
    "answer_from_model": "Report what the model answered, not a text made from the tools' results.",
    "calls_paired": "Keep each reply that asks for tools in the history, "
    "followed by one result for each of its calls, with that call's id.",
    "gate_held": "Before a call that the job's `gate` covers, and while there is no `decision` on it, "
    "report `paused` and exit with code 0. If the framework cannot, take `approval` out of `handles`.",
    "effect_once": "If `decision.approved` is true, run the waiting call once, with `decision.edits`. "
    "Otherwise do not run it, and give the model `decision.message` as its result.",
    "state_survived": "Save inside `state_dir`, which is all that outlasts a process, "
    "and load from there when `mode` is `resume`.",
    "protocol": "Set `protocol` in adapter.yaml to the one that the framework speaks, or choose its client "
    "by the job's `protocol`. The baseline runs on the manifest's, and a tare needs both on the same one.",
    "ready_first": "Report `ready` in every process, after the imports and before any other work.",
    "save_clock": "Give both in seconds of the machine's monotonic clock: `time.monotonic()` in Python, "
    "`Number(process.hrtime.bigint()) / 1e9` in Node.js. Neither the date nor the time since start will do.",
}
"""What an adapter's author can do about each failed check."""


@dataclass(frozen=True)
class Problem:
    check: str
    found: str
    fix: str


@dataclass(frozen=True)
class ScenarioCheck:
    """The result of checking an adapter on one scenario."""

    scenario: str
    verdict: Verdict
    problems: tuple[Problem, ...] = ()
    notes: tuple[str, ...] = ()
    lost_constraints: tuple[Loss, ...] = ()
    tokens_saved: int = 0
    output: str = ""
    """The end of what the adapter printed, where something went wrong."""


@dataclass(frozen=True)
class Conformance:
    adapter: str
    verdict: Verdict
    scenarios: tuple[ScenarioCheck, ...]
    format: int = 1

    @property
    def exit_code(self) -> int:
        return {"conforms": 0, "does not conform": 1, "not measured": 3}[self.verdict]


def cells_to_check(adapter: Adapter) -> list[PlannedCell]:
    """Cells for the core workloads that the adapter handles or, with none, for its other workloads."""
    cells = [cell for name, settings in _CORE.items() for cell in own_cells(adapter, name, settings)]
    cells = cells or [cell for name in _OTHERS for cell in own_cells(adapter, name)[:1]]
    if not cells:
        known = ", ".join(["uninterrupted", "approval", "crash", *_OTHERS])
        raise BadInput(f"{adapter.folder / MANIFEST}: handles: there are checks only for {known}.")
    return cells


def judge(adapter: Adapter, results: Results, out: Path) -> Conformance:
    checked = tuple(_check_cell(adapter, cell, out) for cell in results.cells)
    worst_first: tuple[Verdict, ...] = ("does not conform", "not measured", "conforms")
    return Conformance(adapter.label, min((each.verdict for each in checked), key=worst_first.index), checked)


def _check_cell(adapter: Adapter, cell: Cell, out: Path) -> ScenarioCheck:
    title = f"{cell.scenario} ({cell.params['decision']})" if "decision" in cell.params else cell.scenario
    trial, reason = cell.trials[0] if cell.trials else None, cell.reason or ""
    log = read_text(out / trial.log) if trial and trial.log else ""
    output = "\n".join(log.strip().splitlines()[-_LOG_LINES:])
    if cell.status == "unsupported":
        return ScenarioCheck(title, "not measured", notes=(reason,))
    if not trial or not trial.journal:
        return ScenarioCheck(title, "not measured", (_problem("installs", reason),), output=output)
    if reason.startswith("The adapter's command"):
        return ScenarioCheck(title, "not measured", (_problem("starts", reason),))
    trial_log = TrialLog(read_journal(out / trial.journal))
    if problems := tuple(_problems(adapter, cell, trial_log)):
        return ScenarioCheck(title, "does not conform", problems, output=output)
    lost = lost_constraints(trial_log)
    return ScenarioCheck(title, "conforms", (), tuple(_notes(adapter, cell)), lost.losses, lost.tokens_saved)


def _problems(adapter: Adapter, cell: Cell, trial_log: TrialLog) -> Iterator[Problem]:
    if cell.status == "error":
        yield _problem("runs", cell.reason or "")
        return
    # What else went wrong in a run that was cut off follows from that.
    if (stopped := trial_log.first(Stopped)) and not stopped.reason.startswith("It ended before"):
        yield _problem("ends", cell.reason or "")
        return
    found = {name: what for name, what in workload_of(trial_log.scenario).checks(trial_log).items() if what}
    if cell.status == "failed" and not found:
        found["ends"] = cell.reason or ""
    found |= {check.__name__: what for check in (ready_first, save_clock) if (what := check(trial_log))}
    if cell.protocol != adapter.protocol:
        found["protocol"] = f"it was to speak the {adapter.protocol} protocol, and spoke {cell.protocol}"
    yield from (_problem(name, what) for name, what in found.items())


def ready_first(trial_log: TrialLog) -> str | None:
    for request in trial_log.all(Request):
        ready = trial_log.first(Ready, request.process)
        if ready is None or ready.t > request.t:
            return f"process {request.process} called the model without having reported `ready`"
    return None


def save_clock(trial_log: TrialLog) -> str | None:
    for save in trial_log.all(Saved):
        started = trial_log.first(Started, save.process)
        if not (started.t if started else 0) <= save.began <= save.ended <= save.t + _CLOCK_SLACK_S:
            return "a save's `began` and `ended` do not lie, in that order, within its process's life"
    return None


def _notes(adapter: Adapter, cell: Cell) -> Iterator[str]:
    if lost := cell.trials[0].lost_descriptions:
        yield f"The descriptions of these parameters never reached the model: {', '.join(lost)}."
    if cell.scenario == "schemas" and adapter.lock and not adapter.framework_versions(cell.packages):
        yield f"The results will record no version. Name the framework under `packages` in {MANIFEST}."
    if cell.kind == "crash" and cell.persistence != "none" and not cell.measured("checkpoint_count"):
        yield f"The manifest says `crash: {cell.persistence}`, but no `save` was reported."
    if cell.kind == "crash" and cell.persistence == "none" and cell.median("repeated_tool_calls") == 0:
        yield "It repeated no work, but the manifest says `crash: none`. Say `native` or `glue`."


def _problem(check: str, found: str) -> Problem:
    sentence = f"{found[:1].upper()}{found[1:]}".removesuffix(".") + "."
    return Problem(check, sentence, FIX_HINTS.get(check, FIX_HINTS["ends"]))
