"""Puts trials together into cells, takes cells apart, and weighs each against its baseline."""

from collections.abc import Hashable, Iterable, Sequence

from harness.results.model import Cell, Figure

_WORST_FIRST = ("error", "failed", "unsupported", "ok")
_OPENING, _TARE = "first_request_tokens", "framework_prompt_tokens"


def split_by_trial(cell: Cell) -> list[Cell]:
    """A cell for each of its trials."""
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
    """One cell from cells of one trial each."""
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
    """A trial with no journal never started, and stands for all that its cell lacks."""
    return len(cell.trials) >= trials or any(trial.journal is None for trial in cell.trials)


def with_tares(cells: Sequence[Cell]) -> tuple[Cell, ...]:
    """The cells with `framework_prompt_tokens`, the one metric that needs a second cell."""
    openings = {_work(cell, cell.adapter): cell.measured(_OPENING) for cell in cells}
    return tuple(_with_tare(cell, openings.get(_work(cell, cell.baseline), [])) for cell in cells)


def _work(cell: Cell, adapter: str | None) -> Hashable:
    return cell.scenario, frozenset(cell.params.items()), cell.model, cell.protocol, adapter


def _with_tare(cell: Cell, zero: list[Figure]) -> Cell:
    samples = {name: each for name, each in cell.samples.items() if name != _TARE}
    if zero and _OPENING in samples:
        samples[_TARE] = [None if own is None else own - zero[0] for own in samples[_OPENING]]
    return cell.model_copy(update={"samples": samples})
