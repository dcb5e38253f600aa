"""Reads and writes `pending.jsonl`: the trials that finished since `results.json` was last written."""

import json
import re
from contextlib import suppress
from pathlib import Path

from harness.results.cells import joined, split_by_trial, with_tares
from harness.results.model import Cell, Results
from harness.results.store import read_results, results_path

PENDING = "pending.jsonl"


def add_pending(folder: Path, one_trial: Results) -> None:
    with (folder / PENDING).open("a", encoding="ascii") as file:
        file.write(json.dumps(one_trial.model_dump()) + "\n")


def is_pending_file(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return re.match(rb'\{"format": \d+, "harness_version": ', file.read(64)) is not None


def read_with_pending(file_or_folder: Path) -> Results:
    """Read a run's results with its pending trials, so that a killed run loses none."""
    results, lines = read_results(file_or_folder), []
    with suppress(FileNotFoundError):
        lines = results_path(file_or_folder).with_name(PENDING).read_bytes().splitlines()
    later = []
    for line in lines:
        # A kill or a full disk can cut the last line. Its trial is then missing, like any other.
        with suppress(ValueError):
            later.append(Results.model_validate(json.loads(line)))
    later = [each for each in later if each.created == results.created]
    if not later:
        return results
    runs = [results, *later]
    cells: dict[str | None, dict[int | None, Cell]] = {}
    for part in (part for run in runs for cell in run.cells for part in split_by_trial(cell)):
        cells.setdefault(part.name, {})[part.trials[0].number] = part
    whole = with_tares([joined(parts.values()) for parts in cells.values()])
    return results.model_copy(update=described_by(runs) | {"cells": whole})


def described_by(runs: list[Results]) -> dict[str, object]:
    """Collect the scenarios, adapters and prices of all the runs."""
    return {
        field: {name: value for run in runs for name, value in getattr(run, field).items()}
        for field in ("scenarios", "adapters", "prices")
    }
