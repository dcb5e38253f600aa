"""Formats samples as a median, a range, a difference or a ratio."""

from collections.abc import Sequence
from statistics import median

from harness.measure.metric_definitions import USD, Metric
from harness.output.money import dollars
from harness.report.view.model import Value
from harness.results.model import Figure

TIMES = "\N{MULTIPLICATION SIGN}"


def number(value: Figure, metric: Metric, signed: bool = False) -> str:
    sign = "-" if value < 0 else "+" if value > 0 and (signed or metric.signed) else ""
    if metric.unit == USD:
        return sign + dollars(abs(value))
    if metric.decimals is None:
        return sign + f"{abs(value):,.4f}".rstrip("0").removesuffix(".")
    if value and not round(value, metric.decimals):
        # A small time must not read as none at all.
        return sign + f"{abs(value):.1g}"
    return f"{sign}{abs(value):,.{metric.decimals}f}"


def figure(samples: Sequence[Figure], metric: Metric) -> Value:
    """Format the median, with the lowest and the highest sample if they differ."""
    if not samples:
        return Value()
    low, high = number(min(samples), metric), number(max(samples), metric)
    between = " to " if metric.signed else "\N{EN DASH}"
    return Value(number(median(samples), metric), () if low == high else (f"{low}{between}{high}",))


def difference(own: Figure, baseline: Figure, metric: Metric) -> str:
    """Subtract the rounded figures, so that the result matches a reader's own subtraction."""
    places = 4 if metric.decimals is None else metric.decimals
    return number(round(own, places) - round(baseline, places), metric, signed=True)


def ratio(own: Figure, baseline: Figure) -> str | None:
    return f"{own / baseline:,.2f}{TIMES}" if baseline > 0 else None
