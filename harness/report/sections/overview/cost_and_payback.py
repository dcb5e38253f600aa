"""Computes monthly cost, share of run time, break-even calls, success rate and cost per success."""

import math
from collections.abc import Mapping
from dataclasses import replace
from statistics import NormalDist

from harness.output.money import ESTIMATE, dollars
from harness.pricing.prices import Price
from harness.report.view.cell_groups import CellGroup, is_estimate
from harness.report.view.columns import estimated, linked
from harness.report.view.costs import UNCACHED, as_it_comes, cost_of, cost_ratio
from harness.report.view.model import DASH, Bill, Cost, Share, Value
from harness.results.model import Cell

Prices = Mapping[str, Price | None]

RUNS_A_MONTH = 1000
LATENCY_S = 1.0
START_UP = "first_request_s"
"""The metric for start-up: the time to the first request, which includes lazy imports."""
_Z = NormalDist().inv_cdf(0.975)


def monthly_cost(cell: Cell) -> Value:
    """Compute a month's cost as it comes. A cell that is not ok has none, since it may have skipped work."""
    cost = cost_of(cell, as_it_comes(cell)) if cell.status == "ok" else None
    return linked(monthly(cost), cell, as_it_comes(cell)) if cost else Value()


def monthly(run: Cost) -> Value:
    mark = ESTIMATE if run.estimate else ""
    text = DASH if run.usd is None else mark + dollars(round(run.usd * RUNS_A_MONTH, 7))
    return Value(text, live=replace(run, per_run=True))


def time_share(cell: Cell, with_start_up: bool = False) -> Value:
    """Compute the framework's share of a run's time, with its start-up if asked."""
    own_ms, calls = cell.median("step_overhead_ms"), cell.median("roundtrips")
    start = cell.median(START_UP) if with_start_up else 0
    # In a batch, one call covers several steps, so the time per step cannot be scaled by the calls.
    batched = cell.params.get("batch") is True

    if cell.status != "ok" or batched or own_ms is None or not calls or start is None:
        return Value()
    share = Share(start + calls * own_ms / 1000, calls)
    return linked(
        Value(f"{share.own_s / (share.own_s + calls * LATENCY_S):.1%}", live=share), cell, "step_overhead_ms"
    )


def calls_to_repay(group: CellGroup, cell: Cell, metric: str = "input_tokens") -> Value:
    """Express what the cell adds to its baseline as a number of the baseline's average calls."""
    sent, made = group.pair(cell, metric), group.pair(cell, "roundtrips")
    if not sent or not made or not sent[1] or cell.is_baseline:
        return Value()
    calls = (sent[0] - sent[1]) * made[1] / sent[1]
    live = None if metric == "input_tokens" else cost_ratio(cell, group.baseline_of(cell), metric, "calls")
    text = "0" if calls <= 0 else f"{calls:,.1f}" if calls >= 1 else f"{calls:.2f}"
    return linked(Value(estimated(text, cell), live=live), cell, metric)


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


def _wilson_interval(good: int, tried: int) -> tuple[float, float]:
    middle = good + _Z**2 / 2
    spread = _Z * math.sqrt(good * (tried - good) / tried + _Z**2 / 4)
    return max(0, middle - spread) / (tried + _Z**2), (middle + spread) / (tried + _Z**2)


def cost_of_a_success(cell: Cell, name: str) -> Cost | None:
    """Divide the cost of all live trials, failures included, by the successes. None with no success."""
    good = sum(trial.status == "ok" for trial in cell.trials)
    judged = [place for place, trial in enumerate(cell.trials) if trial.status in ("ok", "failed")]

    def each(metric: str) -> float | None:
        own = [sample for place, sample in enumerate(cell.samples.get(metric, ())) if place in judged]
        known = [sample for sample in own if sample is not None]
        return sum(known) / good if len(known) == len(judged) else None

    if not is_live(cell) or not good:
        return None
    sent, written = each("input_tokens") or 0, each("output_tokens") or 0
    return Cost((Bill(cell.model, sent, written, each(name), each(UNCACHED)),), is_estimate(cell))


def cost_per_success(cell: Cell) -> Value:
    cost = cost_of_a_success(cell, as_it_comes(cell))
    if cost is None:
        return linked(Value("no success"), cell) if is_live(cell) else Value()
    return linked(Value(DASH if cost.usd is None else estimated(dollars(cost.usd), cell), live=cost), cell)
