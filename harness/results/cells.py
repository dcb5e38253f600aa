"""Splits a result cell into trials, joins them again, and computes the prompt tokens over its baseline."""

from collections.abc import Hashable, Iterable, Sequence

from harness.results.metric_table import metric
from harness.results.model import Cell, Figure, Results

_WORST_FIRST = ("error", "failed", "unsupported", "ok")
_FIRST_REQUEST, _TARE = "first_request_tokens", "framework_prompt_tokens"


def split_by_trial(cell: Cell) -> list[Cell]:
    """Return one cell for each of the cell's trials."""
    return [
        cell.model_copy(
            update={
                "status": trial.status,
                "reason": trial.reason,
                "trials": (trial,),
                "samples": {
                    name: [figure]
                    for name, samples in cell.samples.items()
                    for figure in samples[index : index + 1]
                    if figure is not None
                },
            }
        )
        for index, trial in enumerate(cell.trials)
    ]


def joined(parts: Iterable[Cell]) -> Cell:
    """Join cells of one trial each into one cell, which gets the worst status."""
    ordered = sorted(parts, key=lambda part: part.trials[0].number or float("inf"))
    worst = min(ordered, key=lambda part: _WORST_FIRST.index(part.status))
    names = dict.fromkeys(name for part in ordered for name in part.samples)
    measured = next((part for part in ordered if part.samples), ordered[0])
    return measured.model_copy(
        update={
            "status": worst.status,
            "reason": worst.reason,
            "trials": tuple(part.trials[0] for part in ordered),
            "samples": {name: [part.samples.get(name, [None])[0] for part in ordered] for name in names},
        }
    )


def is_finished(cell: Cell, trials: int) -> bool:
    """True if every trial has run, or the cell could not start, which leaves a trial with no journal."""
    return len(cell.trials) >= trials or any(trial.journal is None for trial in cell.trials)


def without_slowed_timings(results: Results) -> Results:
    """Drop the timings of the cells that ran side by side for their counts."""

    def counts_of(cell: Cell) -> Cell:
        samples = {name: each for name, each in cell.samples.items() if not metric(name).is_time}
        return cell.model_copy(update={"samples": samples})

    cells = tuple(cell if cell.timed else counts_of(cell) for cell in results.cells)
    return results.model_copy(update={"cells": cells})


def with_tares(cells: Sequence[Cell]) -> tuple[Cell, ...]:
    """Add `framework_prompt_tokens` to each cell: its first request minus its baseline's."""
    first_requests = {_work(cell, cell.adapter): cell.measured(_FIRST_REQUEST) for cell in cells}
    return tuple(_with_tare(cell, first_requests.get(_work(cell, cell.baseline), [])) for cell in cells)


def _work(cell: Cell, adapter: str | None) -> Hashable:
    return cell.scenario, frozenset(cell.params.items()), cell.model, cell.protocol, adapter


def _with_tare(cell: Cell, baseline: list[Figure]) -> Cell:
    samples = {name: each for name, each in cell.samples.items() if name != _TARE}
    if baseline and _FIRST_REQUEST in samples:
        samples[_TARE] = [None if own is None else own - baseline[0] for own in samples[_FIRST_REQUEST]]
    return cell.model_copy(update={"samples": samples})
