"""Counts stored cells again from their journals, where the rules that counted them have changed since."""

from collections.abc import Callable, Collection
from pathlib import Path

from harness.errors import BadInput
from harness.journal.events import Request
from harness.journal.read import read_journal
from harness.results.cells import joined, split_by_trial, with_tares
from harness.results.model import Cell, Results
from harness.results.owned_files import find_in_run
from harness.results.store import results_path
from harness.results.tokens_by_call_and_agent import Breakdown
from harness.tokens.categories import part_metric
from harness.tokens.versions import COUNTER_VERSION, last_alike, rules_for

NO_JOURNALS = "its journals are missing, damaged or redacted"

_PLACEHOLDER = "<redacted"
# A framework reports what the scripted model told it, which was the old count.
_REPORTED = ("reported_input_tokens", "reported_output_tokens")


def counted_as(version: int | None, model: str, protocol: str, metrics: Collection[str]) -> int | None:
    """The newest version of the counter that would give a cell the counts that `version` gave it."""
    return last_alike(version, rules_for(model, protocol, part_metric("attachments") in metrics))


def counter_of(cell: Cell, run: Results) -> int | None:
    """Two cells' counts can be compared where this is equal."""
    return counted_as(run.counted_by(cell), cell.model, cell.protocol, cell.samples)


def outdated(run: Results) -> list[Cell]:
    """The cells whose counts follow rules that have changed since."""
    return [
        cell
        for cell in run.cells
        if cell.samples and (counter_of(cell, run) or COUNTER_VERSION) < COUNTER_VERSION
    ]


def counted_alike(runs: Collection[Results]) -> bool:
    """Whether one version of the counter gave all the runs' counts."""
    return len({run.counted_by(cell) for run in runs for cell in run.cells}) <= 1


def recounted(run: Results, source: Path, say: Callable[[str], None]) -> Results:
    """The results by today's rules, as far as their journals allow. No file is changed."""
    if run.counter_version and run.counter_version < COUNTER_VERSION:
        # A cell whose counts still hold is passed over, so its costs stay those of its own counter.
        cells = tuple(each.model_copy(update={"counter_version": run.counted_by(each)}) for each in run.cells)
        run = run.model_copy(update={"cells": cells})
    if not (old := outdated(run)):
        return run
    folder = results_path(source).parent
    again = {id(cell): _recounted_cell(cell, folder) for cell in old}
    done = [cell for cell in again.values() if cell]
    if done:
        say(f"{source}: counted {len(done)} of its cells again from their journals, by newer rules.")
    if left := len(old) - len(done):
        say(f"{source}: {left} of its cells keep counts by older rules, for lack of whole journals.")
    if not done:
        return run
    kept = {
        id(cell): cell.model_copy(update={"counter_version": run.counted_by(cell)})
        for cell in old
        if not again[id(cell)]
    }
    current = iter(with_tares([again.get(id(cell)) or cell for cell in run.cells if id(cell) not in kept]))
    cells = tuple(kept.get(id(cell)) or next(current) for cell in run.cells)
    return run.model_copy(update={"counter_version": COUNTER_VERSION, "cells": cells})


def _recounted_cell(cell: Cell, folder: Path) -> Cell | None:
    parts = []
    for part in split_by_trial(cell):
        if not (again := _recounted_trial(part, folder) if part.samples else part):
            return None
        parts.append(again)
    return joined(parts).model_copy(update={"counter_version": None}) if parts else None


def _recounted_trial(part: Cell, folder: Path) -> Cell | None:
    """The cell of one trial with new counts. Its status and its checks stay as they were judged."""
    from harness.workloads.registry import measure_events

    (trial,) = part.trials
    if not (path := find_in_run(folder, trial.journal)):
        return None
    try:
        events = read_journal(path)
        # The trial was counted with its secrets, and a placeholder has other tokens.
        if any(isinstance(each, Request) and _PLACEHOLDER in str(each.sent) for each in events):
            return None
        outcome = measure_events(events)
    except (BadInput, ValueError, AssertionError, StopIteration):
        return None
    if not outcome.weight or [outcome.metrics.get("roundtrips")] != part.samples.get("roundtrips"):
        return None
    counts = {
        "call_tokens": outcome.call_tokens,
        "conversation_tokens": outcome.conversation_tokens,
        "breakdown": Breakdown.of(outcome.weight),
    }
    stale = () if part.replies == "live" else _REPORTED
    samples = {name: [figure] for name, figure in outcome.metrics.items() if name not in stale}
    return part.model_copy(update={"trials": (trial.model_copy(update=counts),), "samples": samples})
