"""Writes the findings on success rate, monthly cost and break-even."""

from collections.abc import Sequence
from dataclasses import replace

from harness.report.sections.overview.cost_and_payback import (
    RUNS,
    Prices,
    break_even_calls,
    calls_to_repay,
    cost_per_success,
    is_live,
    monthly_cost,
    success_rate,
)
from harness.report.sections.overview.findings.phrases import (
    ALIKE,
    MOST_NAMED,
    Parts,
    by_input_ratio,
    is_chance,
    more,
)
from harness.report.sections.overview.headline_selection import frameworks_of
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import CellGroup
from harness.report.view.model import DASH, Value
from harness.report.view.wording import joined, listed, settings
from harness.results.model import Cell


def success(main: CellGroup, labels: AdapterLabels) -> Parts:
    live = [cell for cell in main.cells if is_live(cell)][:MOST_NAMED]
    for place, cell in enumerate(live):
        rate, cost = success_rate(cell), cost_per_success(cell)
        yield (
            f"; {labels.title(cell)} in "
            if place
            else f"With the live model, {labels.title(cell)} succeeds in "
        )
        yield from (replace(rate, text=rate.notes[0], notes=()), f" trials (95% interval {rate.notes[1]})")
        if "$" in cost.text:
            yield from (", at ", cost, " a success")
    if live:
        yield ". "


def money(main: CellGroup, labels: AdapterLabels, prices: Prices) -> Parts:
    """State each model's monthly cost, for the framework that sends most and for its baseline.

    With no baseline, it states the cheapest and the most expensive framework.
    """
    heaviest = {cell.model: cell for _, cell in by_input_ratio(main)}
    opening: list[str | Value] = ["At ", RUNS, " runs a month, "]
    cached = "with the prompt cache"
    for model in dict.fromkeys(cell.model for cell in main.cells):
        own = [cell for cell in frameworks_of(main) if cell.model == model and cell.status == "ok"]
        own.sort(key=lambda cell: cell.median("cost_usd") or 0)
        cells = [*own[:1], *own[1:][-1:]]
        if model in heaviest:
            cells = [*filter(None, [main.baseline_of(heaviest[model])]), heaviest[model]]
        bills = [(cell, bill) for cell in cells if (bill := monthly_cost(cell, prices)).text != DASH]
        for place, (cell, bill) in enumerate(bills):
            title = cell.adapter if cell.is_baseline else labels.title(cell)
            yield from (f" and {title} ",) if place else (*(opening or [f"On {model}, "]), f"{title} costs ")
            yield from (bill, " (", bill.cached, f" {cached})") if bill.cached else (bill,)
            opening, cached = [], "cached" if bill.cached else cached
        if bills:
            yield ". "


def break_even(main: CellGroup, every: Sequence[CellGroup], labels: AdapterLabels) -> Parts:
    """State the break-even of the two frameworks that send most, and where each sends less."""
    heavy = [
        cell for times, cell in by_input_ratio(main) if times >= 1 + ALIKE and not is_chance(main, cell)
    ][-2:]
    for place, cell in enumerate(cell for cell in heavy if break_even_calls(main, cell)):
        title, repay = labels.title(cell), calls_to_repay(main, cell)
        repays = "repays its tare if its prompt spares a real model"
        yield from (
            (f"{title} needs ", repay, " such calls")
            if place
            else (f"{title} {repays} ", repay, " calls a run")
        )
        if (cached := calls_to_repay(main, cell, "cached_cost_usd")).text != DASH:
            yield from (" (", cached, " cached)")
        yield ". "
        yield from _where_it_wins(cell, every) or _lighter_variant(main, cell)


def _where_it_wins(cell: Cell, every: Sequence[CellGroup]) -> tuple[str | Value, ...]:
    """Describe the most similar work in which the adapter sends less than the baseline."""

    def distance(other: Cell) -> tuple[bool, int]:
        return other.scenario != cell.scenario, len(other.params.items() - cell.params.items())

    wins = [
        (pair[0] / pair[1], other)
        for each in every
        if (other := each.cell_of(cell.adapter, cell.protocol))
        and (pair := each.pair(other, "input_tokens"))
        and pair[0] < pair[1] * (1 - ALIKE)
        and not is_chance(each, other)
    ]
    if not wins:
        return ()
    times, other = min(wins, key=lambda win: distance(win[1]))
    changed = joined(settings(dict(sorted(other.params.items() - cell.params.items()))))
    elsewhere = f"In {listed([other.scenario, *settings(other.params)])}"
    return _there(
        f"With {changed}" if other.scenario == cell.scenario and changed else elsewhere, times, other
    )


def _lighter_variant(main: CellGroup, cell: Cell) -> tuple[str | Value, ...]:
    variants = [
        (pair[0] / pair[1], other)
        for other in main.cells
        if other.adapter.startswith(f"{cell.adapter}:")
        and (other.baseline, other.protocol) == (cell.baseline, cell.protocol)
        and (pair := main.pair(other, "input_tokens"))
        and pair[0] < (cell.median("input_tokens") or 0)
    ]
    if not variants:
        return ()
    times, other = min(variants, key=lambda each: each[0])
    return _there(f"As {other.adapter}", times, other)


def _there(where: str, times: float, cell: Cell) -> tuple[str | Value, ...]:
    return f"{where}, it sends ", more(times, cell), " than the baseline. " if times < 2 else ". "
