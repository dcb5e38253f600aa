"""Lays out a chart of lines: its ticks, and its points in the SVG's coordinates."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from harness.output.axis_ticks import round_ticks
from harness.report.view.model import Curves, Name

WIDTH, HEIGHT = 420, 230
LEFT, RIGHT, TOP, BOTTOM = 46, 408, 10, 194
_DASHES = ("none", "7 3", "2 3", "9 3 2 3")
_MOST_DOTS = 12


@dataclass(frozen=True)
class Line:
    name: Name
    points: str
    dots: list[tuple[float, float]]
    dashes: str
    """Tells apart the lines that share a colour."""
    last: str


@dataclass(frozen=True)
class Layout:
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    lines: list[Line]
    """The one that ends highest first, which is the legend's order."""


def lay_out(chart: Curves) -> Layout:
    xs, ys = zip(*(point for curve in chart.curves for point in curve.points), strict=True)
    x_ticks = round_ticks(0, max(xs), 5)
    y_ticks = round_ticks(0, max(ys), 4)

    def across(x: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * x / max(*xs, 1), 1)

    def down(y: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * y / y_ticks[-1], 1)

    def placed(points: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
        return [(across(x), down(y)) for x, y in points]

    lines, used = [], Counter[str]()
    for curve in sorted(chart.curves, key=lambda curve: -curve.points[-1][1]):
        points = " ".join(f"{x:g},{y:g}" for x, y in placed(curve.fitted or curve.points))
        dots = placed(curve.points) if len(curve.points) <= _MOST_DOTS else []
        dashes = _DASHES[used[curve.name.colour] % len(_DASHES)]
        used[curve.name.colour] += 1
        lines.append(Line(curve.name, points, dots, dashes, f"{curve.points[-1][1]:,.0f}"))
    return Layout(
        [(across(x), _short(x)) for x in x_ticks if x <= max(xs)],
        [(down(y), _short(y)) for y in y_ticks],
        lines,
    )


def _short(value: float) -> str:
    return f"{value / 1e6:g}M" if value >= 1e6 else f"{value / 1e3:g}k" if value >= 1e3 else f"{value:g}"
