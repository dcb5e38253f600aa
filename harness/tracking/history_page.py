"""Renders a history as one self-contained HTML page."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.output.markdown import one_line
from harness.output.templates import templates_of
from harness.results.cell_identity import titles
from harness.results.compare.format_numbers import samples
from harness.results.metric_table import COSTS, COUNTS, TIMINGS
from harness.tracking import history_chart
from harness.tracking.history import Entry, by_cell, conditions_changed, lines, releases_changed


@dataclass(frozen=True)
class _Step:
    entry: Entry
    changes: list[str]
    figures: list[str]


@dataclass(frozen=True)
class _Section:
    title: str
    charts: dict[str, history_chart.Chart]
    flat: dict[str, str]
    """The metrics that never moved, with their one figure."""
    steps: list[_Step]


def render_history(entries: Sequence[Entry], metrics: Sequence[str] = ()) -> str:
    """Render the page, with a chart for each of `metrics`, or by default for each one that changed."""
    cells = by_cell(entries)
    named = titles(cells)
    sections = [_section(named[cell], steps, metrics) for cell, steps in cells.items()]
    templates = templates_of("harness.tracking")
    templates.filters["line"] = one_line
    return templates.get_template("history.html").render(sections=sections, frame=history_chart)


def _section(title: str, steps: list[Entry], wanted: Sequence[str]) -> _Section:
    every = dict.fromkeys([*COSTS, *COUNTS, *TIMINGS, *(name for entry in steps for name in entry.samples)])
    present = [name for name in wanted or every if lines(steps, name)]
    formatted = {name: [samples(name, entry.samples.get(name, ())) for entry in steps] for name in present}
    seen = {name: {formatted[name][step] for line in lines(steps, name) for step in line} for name in present}
    drawn = [name for name in present if wanted or name == "input_tokens" or len(seen[name]) > 1]
    changes = zip(releases_changed(steps), conditions_changed(steps), strict=True)
    return _Section(
        title,
        charts={name: history_chart.lay_out(steps, name) for name in drawn},
        flat={name: seen[name].pop() for name in present if name not in drawn},
        steps=[
            _Step(steps[number], releases + conditions, [formatted[name][number] for name in drawn])
            for number, (releases, conditions) in enumerate(changes)
        ],
    )
