"""Draws one metric of one cell over its runs."""

import io
import re
import warnings
from collections.abc import Sequence
from itertools import cycle
from math import ceil
from statistics import median
from typing import Any
from xml.etree import ElementTree

from harness.host.runtimes.python.scientific_libraries import needs_report_libraries
from harness.output.markdown import one_line
from harness.results.compare.format_numbers import figure
from harness.tracking.history import Entry, lines

_COLOURS = ("#2f7ed8", "#d9822b", "#2a9d6f", "#a560c9", "#c9506b")
_MOST_TICKS = 4
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "tare",
    "text.parse_math": False,
    "font.size": 8,
}
# matplotlib takes only real colours, so these stand for the page's until the chart is drawn.
_INK, _SOFT, _RULE = "#010101", "#020202", "#030303"
_VARIABLES = {_INK: "var(--ink)", _SOFT: "var(--soft)", _RULE: "var(--rule)"}
_FONT_FAMILY = re.compile(r"font-family:[^;]*;?\s*")
_LONG_NUMBER = re.compile(r"(?<=\.\d)\d+")


@needs_report_libraries
def draw(steps: Sequence[Entry], metric: str) -> str:
    """Draw the chart as inline SVG. Runs are evenly spaced, because several often fall within one hour."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure
    from matplotlib.ticker import FuncFormatter, MaxNLocator

    with rc_context(_STYLE), warnings.catch_warnings():
        # The browser draws the text, with its own fonts.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        chart = Figure(figsize=(3.8, 2.1))
        axes = chart.add_axes((0.17, 0.22, 0.76, 0.74))
        for colour, line in zip(cycle(_COLOURS), lines(steps, metric), strict=False):
            samples = [steps[number].samples[metric] for number in line]
            low, high = [min(each) for each in samples], [max(each) for each in samples]
            middle = [median(each) for each in samples]
            axes.plot(line, middle, "o-", color=colour, markersize=3.5, clip_on=False)
            axes.vlines(line, low, high, color=colour, alpha=0.4)
        for number, entry in enumerate(steps):
            if entry.status != "ok":
                axes.text(
                    number,
                    0.05,
                    entry.status,
                    transform=axes.get_xaxis_transform(),
                    rotation=90,
                    ha="center",
                    color=_SOFT,
                )
        ticks = range(len(steps) - 1, -1, -ceil(len(steps) / _MOST_TICKS))
        axes.set_xticks(ticks, [_tick(steps, number) for number in ticks])
        axes.set_xlim(-0.4, len(steps) - 0.6)
        axes.set_ylim(min(0, axes.dataLim.ymin * 1.1), max(0, axes.dataLim.ymax * 1.1) or 1)
        whole = all(value == int(value) for entry in steps for value in entry.samples.get(metric, ()))
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=whole))
        axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: figure(value)))
        axes.grid(axis="y", color=_RULE)
        axes.set_axisbelow(True)
        axes.tick_params(length=0, pad=5, labelcolor=_INK)
        axes.spines[:].set_visible(False)
        drawn = io.StringIO()
        chart.savefig(drawn, format="svg", transparent=True)
    return _inline(drawn.getvalue(), f"{metric} over {len(steps)} runs")


def _tick(steps: Sequence[Entry], number: int) -> str:
    """Label a run with the version of the adapter's first package, and the date."""
    version = next(iter(steps[number].packages.values()), "")
    return f"{one_line(version)[:12]}\n{steps[number].created:%Y-%m-%d}"


def _inline(document: str, title: str) -> str:
    """Adapt matplotlib's SVG for a page, in light and dark colour schemes."""
    root = ElementTree.fromstring(document)
    for element in root.iter():
        element.tag = _local(element.tag)
        element.attrib = {_local(name): value for name, value in element.attrib.items()}
        element.tail = None
        # Every chart numbers its groups from 1, and ids must be unique in a page.
        if element.tag == "g":
            element.attrib.pop("id", None)
        if path := element.get("d"):
            element.set("d", " ".join(_LONG_NUMBER.sub("", path).split()))
        if style := element.get("style"):
            for colour, variable in _VARIABLES.items():
                style = style.replace(colour, variable)
            element.set("style", _FONT_FAMILY.sub("", style))
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if child.tag not in ("metadata", "style")]
    root.attrib = {"viewBox": root.attrib["viewBox"], "role": "img", "aria-label": one_line(title)}
    return ElementTree.tostring(root, encoding="unicode")


def _local(name: str) -> str:
    return name.rpartition("}")[2]
