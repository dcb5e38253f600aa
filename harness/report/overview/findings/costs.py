"""What the leading work costs, and what would make a heavy framework worth it."""

from collections.abc import Sequence
from dataclasses import replace

from harness.report.comparison import Comparison
from harness.report.overview import stakes
from harness.report.overview.featured import contenders
from harness.report.overview.findings.phrases import ALIKE, MOST_NAMED, Parts, by_weight, is_chance, more
from harness.report.roster import Roster
from harness.report.view import DASH, Value
from harness.report.wording import joined, listed, settings
from harness.results.model import Cell


def success(lead: Comparison, roster: Roster) -> Parts:
    live = [cell for cell in lead.cells if stakes.is_live(cell)][:MOST_NAMED]
    for place, cell in enumerate(live):
        rate, cost = stakes.success_rate(cell), stakes.cost_per_success(cell)
        yield (
            f"; {roster.title(cell)} in "
            if place
            else f"With the live model, {roster.title(cell)} succeeds in "
        )
        yield from (replace(rate, text=rate.notes[0], notes=()), f" trials (95% interval {rate.notes[1]})")
        if "$" in cost.text:
            yield from (", at ", cost, " a success")
    yield from [". "] * bool(live)


def money(lead: Comparison, roster: Roster, prices: stakes.Prices) -> Parts:
    """For each model, the heaviest framework beside its baseline, or with none beside the cheapest."""
    heaviest = {cell.model: cell for _, cell in by_weight(lead)}
    opening: list[str | Value] = ["At ", stakes.RUNS, " runs a month, "]
    cached = "with the prompt cache"
    for model in dict.fromkeys(cell.model for cell in lead.cells):
        own = [cell for cell in contenders(lead) if cell.model == model and cell.status == "ok"]
        own.sort(key=lambda cell: cell.median("cost_usd") or 0)
        cells = [*own[:1], *own[1:][-1:]]
        if model in heaviest:
            cells = [*filter(None, [lead.zero_of(heaviest[model])]), heaviest[model]]
        bills = [(cell, bill) for cell in cells if (bill := stakes.month(cell, prices)).text != DASH]
        for place, (cell, bill) in enumerate(bills):
            title = cell.adapter if cell.is_baseline else roster.title(cell)
            yield from (f" and {title} ",) if place else (*(opening or [f"On {model}, "]), f"{title} costs ")
            yield from (bill, " (", bill.cached, f" {cached})") if bill.cached else (bill,)
            opening, cached = [], "cached" if bill.cached else cached
        yield from [". "] * bool(bills)


def break_even(lead: Comparison, every: Sequence[Comparison], roster: Roster) -> Parts:
    """What speaks for the heaviest: the calls that would repay the tare, and where it is lighter."""
    heavy = [cell for times, cell in by_weight(lead) if times >= 1 + ALIKE and not is_chance(lead, cell)][-2:]
    for place, cell in enumerate(cell for cell in heavy if stakes.break_even(lead, cell)):
        title, repay = roster.title(cell), stakes.calls_to_repay(lead, cell)
        repays = "repays its tare if its prompt spares a real model"
        yield from (
            (f"{title} needs ", repay, " such calls")
            if place
            else (f"{title} {repays} ", repay, " calls a run")
        )
        if (cached := stakes.calls_to_repay(lead, cell, "cached_cost_usd")).text != DASH:
            yield from (" (", cached, " cached)")
        yield ". "
        yield from _where_it_wins(cell, every) or _lighter_variant(lead, cell)


def _where_it_wins(cell: Cell, every: Sequence[Comparison]) -> tuple[str | Value, ...]:
    """The work nearest to the cell's own in which it sends less than the baseline."""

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


def _lighter_variant(lead: Comparison, cell: Cell) -> tuple[str | Value, ...]:
    variants = [
        (pair[0] / pair[1], other)
        for other in lead.cells
        if other.adapter.startswith(f"{cell.adapter}:")
        and (other.baseline, other.protocol) == (cell.baseline, cell.protocol)
        and (pair := lead.pair(other, "input_tokens"))
        and pair[0] < (cell.median("input_tokens") or 0)
    ]
    if not variants:
        return ()
    times, other = min(variants, key=lambda each: each[0])
    return _there(f"As {other.adapter}", times, other)


def _there(where: str, times: float, cell: Cell) -> tuple[str | Value, ...]:
    return f"{where}, it sends ", more(times, cell), " than the baseline. " if times < 2 else ". "
