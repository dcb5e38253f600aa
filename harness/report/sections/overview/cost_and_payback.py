"""Computes monthly cost, share of run time, break-even calls, success rate and cost per success."""

import math
from collections.abc import Mapping
from dataclasses import replace

from harness.host.runtimes.python.scientific_libraries import needs_report_libraries
from harness.output.money import dollars
from harness.pricing.prices import Price
from harness.report.view.cell_groups import CellGroup
from harness.report.view.columns import estimated, is_estimate, linked
from harness.report.view.model import DASH, Bill, Share, Value
from harness.results.model import Cell

RUNS_A_MONTH = 1000
LATENCY_S = 1.0
START_UP = "first_request_s"
"""The metric for start-up: the time to the first request, which includes lazy imports."""
RUNS = Value(f"{RUNS_A_MONTH:,}", live="runs")
LATENCY = Value(f"{LATENCY_S:g}", live="latency")

Prices = Mapping[str, Price | None]


def rates_of(cell: Cell, prices: Prices) -> tuple[float, float] | None:
    price = prices.get(cell.model)
    return (price.input, price.output) if price else None


def monthly_cost(cell: Cell, prices: Prices) -> Value:
    """Compute a month's cost. A cell that is not ok has none, since it may have skipped work."""
    sent, written = cell.median("input_tokens"), cell.median("output_tokens")
    if cell.status != "ok" or sent is None or written is None:
        return Value()
    rates, cached = rates_of(cell, prices), cell.median("cached_cost_usd")
    bill = Bill(sent, written, cell.median("cost_usd"), rates, is_estimate(cell))
    if cached is None or not rates or not rates[0] or cached == bill.usd:
        return _billed(bill, cell)
    # Express the cached cost in full-price tokens, so that the discount also applies at the reader's price.
    discounted = replace(
        bill, input_tokens=round((1e6 * cached - written * rates[1]) / rates[0], 2), usd=cached
    )
    return replace(_billed(bill, cell), cached=_billed(discounted, cell))


def _billed(bill: Bill, cell: Cell) -> Value:
    text = DASH if bill.usd is None else estimated(dollars(bill.usd * RUNS_A_MONTH), cell)
    return linked(Value(text, live=bill), cell)


def time_share(cell: Cell, with_start_up: bool = False) -> Value:
    """Compute the framework's share of a run's time, with its start-up if asked."""
    own_ms, calls = cell.median("step_overhead_ms"), cell.median("roundtrips")
    start = cell.median(START_UP) if with_start_up else 0
    # In a batch, one call covers several steps, so the time per step cannot be scaled by the calls.
    batched = cell.params.get("batch") is True

    if cell.status != "ok" or batched or own_ms is None or not calls or start is None:
        return Value()
    share = Share(start + calls * own_ms / 1000, calls)
    return linked(Value(f"{share.own_s / (share.own_s + calls * LATENCY_S):.1%}", live=share), cell)


def break_even_calls(group: CellGroup, cell: Cell, metric: str = "input_tokens") -> float | None:
    """Express the cell's tare as a number of the baseline's average calls."""
    sent, calls = group.pair(cell, metric), group.pair(cell, "roundtrips")
    if not sent or not calls or not sent[1] or cell.is_baseline:
        return None
    return (sent[0] - sent[1]) * calls[1] / sent[1]


def calls_to_repay(group: CellGroup, cell: Cell, metric: str = "input_tokens") -> Value:
    calls = break_even_calls(group, cell, metric)
    if calls is None:
        return Value()
    if calls <= 0:
        return linked(Value("0", ("no tare",)), cell)
    rarely = (f"one in {1 / calls:,.0f} runs",) if calls <= 0.5 else ()
    text = f"{calls:,.1f}" if calls >= 1 else f"{calls:#.2g}"
    return linked(Value(estimated(text, cell), rarely), cell)


def is_live(cell: Cell) -> bool:
    """True if a live model answered. A cassette's trials get the same replies, so they give no rate."""
    return cell.replies == "live" and any(trial.status in ("ok", "failed") for trial in cell.trials)


def success_rate(cell: Cell) -> Value:
    """Compute the share of live trials that passed. Trials that could not be measured are ignored."""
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
    """Divide the cost of all trials, failures included, by the successes. Infinite with none."""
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
        Value("no success" if usd == math.inf else estimated(dollars(usd), cell)),
        cell,
    )
