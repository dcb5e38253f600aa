"""What a tare comes to: a month's bill, a share of the time, the calls that repay it, a success's cost."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace

from harness.host.runtimes.python.report_libraries import needs_report_libraries
from harness.output.money import ESTIMATE, dollars
from harness.pricing.prices import Price
from harness.report.view.cell_groups import CellGroup, samples
from harness.report.view.columns import is_estimate, linked
from harness.report.view.model import DASH, Bill, Share, Value
from harness.results.model import Cell

RUNS_A_MONTH = 1000
LATENCY_S = 1.0
START_UP = "first_request_s"
"""The metric for a start. Unlike the time of imports, it includes those that a framework puts off."""
RUNS = Value(f"{RUNS_A_MONTH:,}", live="runs")
LATENCY = Value(f"{LATENCY_S:g}", live="latency")

Prices = Mapping[str, Price | None]


def rates_of(cell: Cell, prices: Prices) -> tuple[float, float] | None:
    price = prices.get(cell.model)
    return (price.input, price.output) if price else None


def month(cell: Cell, prices: Prices) -> Value:
    """Nothing for a run that is not ok, since it may have left work out."""
    sent, written = cell.median("input_tokens"), cell.median("output_tokens")
    if cell.status != "ok" or sent is None or written is None:
        return Value()
    rates, cached = rates_of(cell, prices), cell.median("cached_cost_usd")
    bill = Bill(sent, written, cell.median("cost_usd"), rates, is_estimate(cell))
    if cached is None or not rates or not rates[0] or cached == bill.usd:
        return _billed(bill, cell)
    # As so many tokens at the full price, so that the discount holds at the reader's price too.
    discounted = replace(
        bill, input_tokens=round((1e6 * cached - written * rates[1]) / rates[0], 2), usd=cached
    )
    return replace(_billed(bill, cell), cached=_billed(discounted, cell))


def _billed(bill: Bill, cell: Cell) -> Value:
    text = DASH if bill.usd is None else ESTIMATE * bill.estimate + dollars(bill.usd * RUNS_A_MONTH)
    return linked(Value(text, live=bill), cell)


def time_share(cell: Cell, with_start_up: bool = False) -> Value:
    """The framework's share of a run: a step's own time for each call, and the start-up if asked."""
    own_ms, calls = cell.median("step_overhead_ms"), cell.median("roundtrips")
    start = cell.median(START_UP) if with_start_up else 0
    # In a batch, a call stands for several steps.
    if (
        cell.status != "ok"
        or own_ms is None
        or not calls
        or start is None
        or cell.params.get("batch") is True
    ):
        return Value()
    share = Share(start + calls * own_ms / 1000, calls)
    return linked(Value(f"{share.own_s / (share.own_s + calls * LATENCY_S):.1%}", live=share), cell)


def break_even(group: CellGroup, cell: Cell, metric: str = "input_tokens") -> float | None:
    """How many of the baseline's average calls weigh as much as the cell's tare."""
    sent, calls = group.pair(cell, metric), group.pair(cell, "roundtrips")
    if not sent or not calls or not sent[1] or cell.is_baseline:
        return None
    return (sent[0] - sent[1]) * calls[1] / sent[1]


def calls_to_repay(group: CellGroup, cell: Cell, metric: str = "input_tokens") -> Value:
    calls = break_even(group, cell, metric)
    if calls is None:
        return Value()
    if calls <= 0:
        return linked(Value("0", ("no tare",)), cell)
    rarely = (f"one in {1 / calls:,.0f} runs",) if calls <= 0.5 else ()
    text = f"{calls:,.1f}" if calls >= 1 else f"{calls:#.2g}"
    return linked(Value(ESTIMATE * is_estimate(cell) + text, rarely), cell)


def is_live(cell: Cell) -> bool:
    """A cassette's trials all get the same replies, so they say nothing of a rate."""
    return cell.replies == "live" and any(trial.status in ("ok", "failed") for trial in cell.trials)


def success_rate(cell: Cell) -> Value:
    """A trial that could not be measured counts for neither side."""
    if not is_live(cell):
        return Value()
    statuses = [trial.status for trial in cell.trials if trial.status in ("ok", "failed")]
    good, tried = statuses.count("ok"), len(statuses)
    low, high = _wilson_interval(good, tried)
    return linked(
        Value(f"{good / tried:.0%}", (f"{good} of {tried}", f"{low:.0%}\N{EN DASH}{high:.0%}")), cell
    )


@needs_report_libraries
def _wilson_interval(good: int, tried: int) -> tuple[float, float]:
    from scipy.stats import binomtest

    low, high = binomtest(good, tried).proportion_ci(0.95, "wilson")
    return float(low), float(high)


def usd_per_success(cell: Cell) -> float | None:
    """The failures are paid for too. Infinite where none succeeded."""
    paired = zip(cell.trials, cell.samples.get("cost_usd", ()), strict=False)
    costs = [(trial.status, cost) for trial, cost in paired if trial.status in ("ok", "failed")]
    if not is_live(cell) or not costs or any(cost is None for _, cost in costs):
        return None
    good = sum(status == "ok" for status, _ in costs)
    return sum(cost or 0 for _, cost in costs) / good if good else math.inf


def cost_per_success(cell: Cell) -> Value:
    usd = usd_per_success(cell)
    if usd is None:
        return Value()
    return linked(
        Value("no success" if usd == math.inf else ESTIMATE * is_estimate(cell) + dollars(usd)), cell
    )


def survives(cell: Cell) -> bool:
    """In every trial it went on from what it had saved, and no tool ran twice."""
    return cell.persistence in ("native", "glue") and most_repeated(cell) == 0


def most_repeated(cell: Cell) -> float | None:
    """The tool calls that ran twice in its worst trial."""
    return max(samples(cell, "repeated_tool_calls"), default=None) if cell.status == "ok" else None


def worst(cells: Iterable[Cell]) -> Cell:
    """Of one set-up's cells: a failure, then one that was not measured, then the most repeats."""
    return max(
        cells, key=lambda cell: (cell.status == "failed", cell.status != "ok", most_repeated(cell) or 0)
    )


def better_variant(cell: Cell, others: Iterable[Cell]) -> Cell | None:
    """The variant of its framework that repeats the least, if that is less."""
    own = most_repeated(cell) or 0
    found = [
        (times, other)
        for other in others
        if other.adapter.startswith(f"{cell.adapter}:")
        and (times := most_repeated(other)) is not None
        and times < own
    ]
    return min(found, key=lambda each: each[0])[1] if found else None


def with_notes(value: Value, *notes: str | None) -> Value:
    return replace(value, notes=(*value.notes, *filter(None, notes)))
