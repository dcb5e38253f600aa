"""Builds the columns that say where a cell's figures came from: trials, replies and checks."""

from harness.report.view.cell_groups import CellGroup, trial_count
from harness.report.view.columns import Column
from harness.report.view.model import DASH, Heading, Value
from harness.results.model import Cell

_MOST_LOSSES = 12


def answered_by(cell: Cell) -> str:
    if cell.replies == "recording":
        return "recorded replies"
    if cell.replies != "cassette":
        return f"{cell.replies} replies"
    return f"cassette recorded from {cell.recorded_from or 'unknown'} replies"


def provenance_columns() -> list[Column]:
    return [
        Column(Heading("Trials", "count"), lambda _, cell: Value(str(trial_count(cell) or DASH))),
        Column(Heading("Answered by", form="word"), _source),
        Column(Heading("Checks", form="word"), _checks),
    ]


def lost_constraints(_: CellGroup, cell: Cell) -> Value:
    found = (trial.findings.get("lost_constraints", "") for trial in cell.trials)
    lost = list(dict.fromkeys(line for text in found for line in text.splitlines()))
    more = (f"and {len(lost) - _MOST_LOSSES} more, in results.json",) if len(lost) > _MOST_LOSSES else ()
    return Value("; ".join(lost[:_MOST_LOSSES]), more) if lost else Value()


def _source(_: CellGroup, cell: Cell) -> Value:
    return Value(answered_by(cell), (f"{cell.protocol} protocol",)) if cell.is_measured else Value()


def _checks(_: CellGroup, cell: Cell) -> Value:
    made = {name for trial in cell.trials for name in trial.checks}
    failed = sorted({name for trial in cell.trials for name, passed in trial.checks.items() if not passed})
    if not made or not cell.is_measured:
        return Value()
    lost = dict.fromkeys(name for trial in cell.trials for name in trial.lost_descriptions)
    notes = (f"descriptions that never reached the model: {', '.join(lost)}",) if lost else ()
    return Value(f"{len(made) - len(failed)} of {len(made)} passed", notes, warning=", ".join(failed))
