"""Says why the trials of two runs cannot go into one result."""

from collections.abc import Iterable, Iterator

from harness.results.model import Plan, Results

OF_A_CELL = {
    "scenario": "has another scenario",
    "packages": "has other packages",
    "adapter": "has another adapter, in its manifest or its code",
}


def unlike_runs(one: Results, other: Results) -> Iterator[str]:
    ours, theirs = ((run.plan or Plan()).options for run in (one, other))
    pairs = {
        "Tare's version": (one.harness_version, other.harness_version),
        "the token counter's version": (one.counter_version, other.counter_version),
        **{name: (ours[name], theirs[name]) for name in ours if name in theirs},
    }
    for name, (first, second) in pairs.items():
        if first != second:
            yield f"{name} differs ({first} and {second})"


def unlike_plans(one: Plan, other: Plan, measured: Iterable[str]) -> Iterator[str]:
    """Only a cell that was measured has to be set up alike, so that one which broke can be mended."""
    for name in sorted(one.cells.keys() ^ other.cells.keys()):
        yield f"only one of them has the cell {name}"
    for name, first in one.cells.items():
        second = other.cells.get(name, first)
        if first.trials != second.trials:
            yield f"--repeat differs ({first.trials} and {second.trials})"
        if first.model != second.model:
            yield f"--model differs ({first.model} and {second.model})"
    for name in (name for name in measured if name in one.cells and name in other.cells):
        for field, words in OF_A_CELL.items():
            if getattr(one.cells[name], field) != getattr(other.cells[name], field):
                yield f"the cell {name} {words}"
        was, now = one.cells[name].cassette, other.cells[name].cassette
        if was and now and was != now:
            yield f"the cell {name} has another cassette"
