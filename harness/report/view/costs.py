"""Turns a cell's costs into bills, which the page can compute again at the reader's prices."""

from collections.abc import Iterable
from typing import Literal

from harness.output.money import prices_used, rules_used
from harness.report.view.cell_groups import cache_rules, is_estimate
from harness.report.view.model import Bill, Cost, CostRatio
from harness.results.model import Cell, Results

CACHED, UNCACHED = "cached_cost_usd", "cost_usd"


def as_it_comes(*cells: Cell) -> str:
    """Name the metric that the cells would be billed by: the cached cost, if every one of them has it."""
    return CACHED if all(cell.measured(CACHED) for cell in cells) else UNCACHED


def pricing_notes(cells: Iterable[Cell], results: Results) -> list[str]:
    """Say which prices and which rules of the cache the cells' costs follow."""
    rules = cache_rules(cells)
    prices = {model: price for model, price in results.prices.items() if model in rules}
    return [*prices_used(prices), *rules_used(rules)]


def cost_of(cell: Cell, name: str) -> Cost | None:
    """Give the bill behind a metric in dollars. With no price, it still has the tokens."""
    billed = "billed_" if name.startswith("billed_") else ""
    sent, written = (cell.median(f"{billed}{side}_tokens") for side in ("input", "output"))
    if sent is None:
        return None
    scale = 1000 if "_per_1000_" in name else 1
    each = scale / ((cell.median("conversations") or 1) if "_conversations_" in name else 1)
    uncached = None if billed else cell.median(UNCACHED)
    bill = Bill(
        cell.model, sent * each, (written or 0) * each, cell.median(name), uncached and uncached * each
    )
    return Cost((bill,), is_estimate(cell) and not billed)


def cost_ratio(
    cell: Cell, other: Cell | None, name: str, form: Literal["times", "saved", "calls"] = "times"
) -> CostRatio | None:
    own, theirs = cost_of(cell, name), other and cost_of(other, name)
    if not (other and own and theirs and theirs.input_tokens):
        return None
    return CostRatio(own, theirs, form, other.median("roundtrips") or 1)


def baseline_cache_notes(cells: Iterable[Cell]) -> list[str]:
    """Claude writes to its cache only when asked, so such a baseline is not its SDK's default."""
    if any(c.is_baseline and "claude" in c.model and c.median("cache_write_tokens") for c in cells):
        return ['On Claude, "no framework" asks for the prompt cache, which its SDK does not do by default.']
    return []
