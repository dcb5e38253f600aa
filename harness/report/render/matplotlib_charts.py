"""Draws charts with matplotlib. Only a function marked `needs_report_libraries` may import this."""

import io
import warnings
from collections.abc import Sequence
from functools import partial
from itertools import accumulate, cycle
from typing import Any

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import FuncFormatter, MaxNLocator
from rich.cells import cell_len
from rich.text import Text

from harness.output.markdown import one_line
from harness.report.render.theme_svg import INK, RULE, SOFT, inline, owned_by
from harness.report.view.model import Bars, Chart, Curves, Name, Stacks

_WIDTH = 3.9
"""Inches. At this width the text is still readable on a phone."""
_BAR_PITCH = 0.37
_DASHES = ("--", ":", "-.")
_SHADES = (0.16, 0.6, 0.36)
_MOST_MARKERS = 12
_STYLE = {
    # The browser sets the text, so it can be selected, and any script finds its font.
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 9,
    "text.color": INK,
    "axes.labelcolor": SOFT,
    "axes.edgecolor": RULE,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "grid.color": RULE,
    "xtick.labelcolor": SOFT,
    "ytick.labelcolor": SOFT,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
}


def draw(chart: Chart, key: str) -> str:
    """Draw the chart as an SVG element. `key` keeps its ids distinct from those of other charts."""
    drawn = io.StringIO()
    with matplotlib.style.context(["default", _STYLE | {"svg.hashsalt": key}]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        if isinstance(chart, Bars):
            figure = _bars(chart)
        else:
            figure = _stacks(chart) if isinstance(chart, Stacks) else _curves(chart)
        figure.savefig(drawn, format="svg", transparent=True)
    return inline(drawn.getvalue(), chart.title)


def _rows(
    labels: Sequence[tuple[Name, str]], left: float, right: float, below: float = 0
) -> tuple[Figure, Axes]:
    """Make a figure with a labelled row for each bar. `below` is the space left under them, in inches."""
    height = _BAR_PITCH * len(labels) + below
    figure = Figure(figsize=(_WIDTH, height))
    axes = figure.add_axes((0.005, below / height, 0.99, 1 - below / height))
    axes.set_axis_off()
    axes.set(xlim=(left, right), ylim=(len(labels), 0))
    for place, (name, text) in enumerate(labels):
        axes.text(left, place + 0.41, _short(name, 34), gid=_owner(name))
        axes.text(right, place + 0.41, text, horizontalalignment="right", gid=_owner(name))
    return figure, axes


def _bars(chart: Bars) -> Figure:
    ends = [end for bar in chart.bars for end in (0, *bar.spread, bar.mark or 0)]
    figure, axes = _rows(
        [(bar.name, bar.text) for bar in chart.bars], min(ends), max(ends) if any(ends) else 1
    )
    for place, bar in enumerate(chart.bars):
        middle, colour, gid = place + 0.68, bar.name.colour, _owner(bar.name)
        fill = to_rgba(colour, 0.3 if bar.name.is_variant else 1)
        axes.barh(
            middle, bar.length, height=0.3, color=fill, edgecolor=colour, linewidth=1, clip_on=False, gid=gid
        )
        thin_line = partial(axes.plot, color=INK, linewidth=1, clip_on=False, gid=gid)
        if bar.spread[0] < bar.spread[1]:
            thin_line(bar.spread, (middle, middle))
        if bar.mark is not None:
            thin_line((bar.mark, bar.mark), (middle - 0.2, middle + 0.2))
    return figure


def _stacks(chart: Stacks) -> Figure:
    longest = max(sum(stack.lengths) for stack in chart.stacks) or 1
    figure, axes = _rows([(stack.name, stack.text) for stack in chart.stacks], 0, longest, below=0.45)
    greys = [to_rgba(INK, shade) for shade, _ in zip(cycle(_SHADES), chart.parts[:-1])]
    for place, stack in enumerate(chart.stacks):
        starts = list(accumulate(stack.lengths[:-1], initial=0))
        colours = [*greys, to_rgba(stack.name.colour)]
        axes.barh(
            place + 0.68,
            stack.lengths,
            left=starts,
            height=0.3,
            color=colours,
            clip_on=False,
            gid=_owner(stack.name),
        )
    most = max(chart.stacks, key=lambda stack: stack.lengths[-1])
    keys = [Patch(facecolor=colour) for colour in (*greys, to_rgba(most.name.colour))]
    labels = [*chart.parts[:-1], f"{chart.parts[-1]}, in its colour"]
    figure.legend(keys, labels, loc="lower left", ncols=2, frameon=False, fontsize=8, borderaxespad=0)
    return figure


def _owner(name: Name) -> str:
    return owned_by(name.framework, name.is_variant)


def _curves(chart: Curves) -> Figure:
    names = [curve.name for curve in chart.curves]
    plot, below = 2.0, 0.5 + 0.17 * ((len(names) + 1) // 2)
    height = plot + below + 0.08
    figure = Figure(figsize=(_WIDTH, height))
    axes = figure.add_axes((0.18, below / height, 0.8, plot / height))
    variants = sorted((name.colour, name.label) for name in names if name.is_variant)
    dashes = dict(zip((label for _, label in variants), cycle(_DASHES)))
    drawn = []
    for name, curve in zip(names, chart.curves, strict=True):
        # A baseline is wider, so that it shows behind the lines that are equal to it.
        wide = name.is_baseline and not name.is_variant
        look: dict[str, Any] = {"color": name.colour, "gid": _owner(name)}
        line: dict[str, Any] = {"linestyle": dashes.get(name.label, "-"), "linewidth": 3.5 if wide else 1.3}
        # The shape tells lines apart where the colour does not.
        dots: dict[str, Any] = {"marker": name.marker, "markersize": 6 if wide else 4, "markeredgewidth": 0.8}
        dots |= {"markerfacecolor": "none"} if name.is_variant else {}
        axes.plot(*zip(*curve.fitted or curve.points, strict=True), **look, **line)
        every = -(-len(curve.points) // _MOST_MARKERS)
        axes.plot(*zip(*curve.points[::-every], strict=True), linestyle="", **look, **dots)
        drawn.append(Line2D([], [], **look, **line, **dots))
    if chart.logarithmic:
        axes.set_yscale("log")
        axes.minorticks_off()
    else:
        axes.set_ylim(bottom=0)
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True, steps=[1, 2, 5, 10]))
    axes.set_xlabel(chart.x_label)
    axes.grid(axis="y")
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter(FuncFormatter(_tick))
    labels = [_short(name, 28) for name in names]
    figure.legend(
        drawn,
        labels,
        loc="lower left",
        ncols=2,
        frameon=False,
        fontsize=7.5,
        borderaxespad=0,
        columnspacing=0.8,
        handlelength=2.6,
        handletextpad=0.5,
    )
    return figure


def _tick(value: float, _: object) -> str:
    return f"{value / 1e6:,g}M" if value >= 1e6 else f"{value:,.0f}"


def _short(name: Name, width: int) -> str:
    """Shorten a label to the width. The table beside the chart has the whole name."""
    text = Text(one_line(name.label if cell_len(name.label) <= width or name.is_baseline else name.adapter))
    text.truncate(width, overflow="ellipsis")
    return text.plain
