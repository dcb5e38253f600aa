"""Lays out the chart of one metric of one cell over its runs, in the coordinates of an SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from statistics import median

from harness.output.axis_ticks import round_ticks
from harness.results.compare.format_numbers import figure
from harness.tracking.history import Entry, lines

LEFT, RIGHT, TOP, BOTTOM = 66, 352, 10, 166
_MOST_TICKS = 4


@dataclass(frozen=True)
class Point:
    x: float
    median: float
    lowest: float
    highest: float


@dataclass(frozen=True)
class Chart:
    lines: list[list[Point]]
    y_ticks: list[tuple[float, str]]
    labelled: list[tuple[float, Entry]]
    """The runs that the axis names."""
    not_ok: list[tuple[float, Entry]]


def lay_out(steps: Sequence[Entry], metric: str) -> Chart:
    """Runs are evenly spaced, because several often fall within one hour."""
    joined = lines(steps, metric)
    values = [value for line in joined for number in line for value in steps[number].samples[metric]]
    ticks = round_ticks(min(values), max(values), _MOST_TICKS, all(each == int(each) for each in values))

    def across(number: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * (number + 0.5) / len(steps), 1)

    def down(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (value - ticks[0]) / (ticks[-1] - ticks[0]), 1)

    def point(number: int) -> Point:
        samples = steps[number].samples[metric]
        return Point(across(number), down(median(samples)), down(min(samples)), down(max(samples)))

    labelled = range(len(steps) - 1, -1, -ceil(len(steps) / _MOST_TICKS))
    return Chart(
        [list(map(point, line)) for line in joined],
        [(down(each), figure(each)) for each in ticks],
        [(across(number), steps[number]) for number in labelled],
        [(across(number), entry) for number, entry in enumerate(steps) if entry.status != "ok"],
    )
