"""Formats figures and their changes for `compare`, `bisect` and `history`."""

from collections.abc import Sequence
from statistics import median

from harness.output.money import dollars
from harness.results.compare.model import MetricChange
from harness.results.metric_table import COSTS, COUNTS
from harness.results.model import Figure


def figure(value: Figure, metric: str = "") -> str:
    if metric in COSTS:
        return dollars(value)
    if value == int(value) or abs(value) >= 1000:
        return f"{value:,.0f}"
    return f"{value:.4g}"


def samples(metric: str, values: Sequence[Figure]) -> str:
    """Format the median, and the range too for a count that varied."""
    if not values:
        return "none"
    varied = metric in COUNTS and min(values) != max(values)
    return figure(median(values), metric) + (
        f" ({figure(min(values))} to {figure(max(values))})" if varied else ""
    )


def growth(old: Figure, new: Figure, metric: str = "") -> str:
    step = f"{'+' if new >= old else '-'}{figure(abs(new - old), metric)}"
    share = (new - old) / old if old > 0 else 0
    return f"{step}, {share:+.1%}" if abs(share) >= 0.0005 else step


def difference(change: MetricChange) -> str:
    return growth(median(change.old), median(change.new), change.metric) if change.old and change.new else ""


def movement(change: MetricChange) -> str:
    old, new = samples(change.metric, change.old), samples(change.metric, change.new)
    details = [difference(change), change.why, f"p = {change.p_value:.1g}" if change.p_value else ""]
    return f"{change.metric} {old} → {new} ({', '.join(filter(None, details))})"
