"""Formats the names, figures and ratios that the findings share."""

from collections.abc import Iterable, Iterator

from harness.report.sections.overview.headline_selection import frameworks_of
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import CellGroup, samples
from harness.report.view.columns import estimated, linked, marked
from harness.report.view.model import Value
from harness.report.view.numbers import TIMES, figure
from harness.report.view.significance import by_chance
from harness.report.view.wording import agreeing, joined
from harness.results.metrics import metric
from harness.results.model import Cell

ALIKE = 0.01
MOST_NAMED = 10

Parts = Iterator[str | Value]
_NOT_OK = {
    "failed": ("fails", "fail"),
    "unsupported": ("is unsupported", "are unsupported"),
    "error": ("was not measured", "were not measured"),
}


def names(labels: AdapterLabels, cells: Iterable[Cell]) -> str:
    titles = list(dict.fromkeys(map(labels.title, cells)))
    if len(titles) > MOST_NAMED:
        titles[MOST_NAMED - 1 :] = [f"{len(titles) - MOST_NAMED + 1} more"]
    return joined(titles)


def median_of(cell: Cell, name: str) -> Value:
    return marked(Value(figure(samples(cell, name), metric(name)).text), cell, name)


def by_input_ratio(main: CellGroup) -> list[tuple[float, Cell]]:
    """List each framework's input as a multiple of its baseline's, the lowest first."""
    pairs = ((main.pair(cell, "input_tokens"), cell) for cell in frameworks_of(main) if not cell.is_baseline)
    return sorted(
        ((pair[0] / pair[1], cell) for pair, cell in pairs if pair and pair[1]), key=lambda each: each[0]
    )


def is_chance(main: CellGroup, cell: Cell, name: str = "input_tokens") -> bool:
    baseline = main.baseline_of(cell)
    return baseline is not None and by_chance(cell, baseline, name)


def more(times: float, cell: Cell) -> Value:
    text = (
        f"{times:,.1f}{TIMES} as much"
        if times >= 2
        else f"{abs(times - 1):.0%} {'more' if times > 1 else 'less'}"
    )
    return linked(Value(estimated(text, cell)), cell)


def not_ok(labels: AdapterLabels, cells: Iterable[Cell]) -> Parts:
    cells = list(cells)
    for status, verbs in _NOT_OK.items():
        if own := [cell for cell in cells if cell.status == status]:
            verb = Value(agreeing(len({cell.adapter for cell in own}), *verbs))
            yield from (f"{names(labels, own)} ", linked(verb, own[0]), ". ")
