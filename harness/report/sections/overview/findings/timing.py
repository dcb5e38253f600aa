"""Writes the finding on the frameworks' own time, and its share of a run."""

from collections.abc import Sequence
from itertools import dropwhile

from harness.report.sections.overview.cost_and_payback import LATENCY, START_UP, time_share
from harness.report.sections.overview.findings.phrases import Parts, median_of, names
from harness.report.sections.overview.headline_selection import frameworks_of
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import CellGroup
from harness.report.view.significance import apart, tiers
from harness.results.model import Cell


def time(main: CellGroup, labels: AdapterLabels) -> Parts:
    cells = [cell for cell in frameworks_of(main) if cell.status == "ok"]
    if len({cell.timed_on for cell in cells}) > 1:
        return
    steps = sorted(
        (c for c in cells if c.measured("step_overhead_ms")), key=lambda c: c.median("step_overhead_ms") or 0
    )
    if steps:
        yield from ("A framework's own time is ", *_span(steps, "step_overhead_ms", "ms a step", labels))
        if (share := time_share(steps[-1])).live:
            yield from (
                ": at most " if len(steps) > 1 else ": ",
                share,
                " of a run if the model takes ",
                LATENCY,
                " s a call",
            )
        yield ". "
    name = START_UP
    if starts := sorted((c for c in cells if c.measured(name)), key=lambda c: c.median(name) or 0):
        yield from ("The first request comes after ", *_span(starts, name, "s", labels), ". ")
    if len(steps) > 1 and tiers(steps, "step_overhead_ms") is None:
        yield "These are too few trials to rank them. "


def _span(cells: Sequence[Cell], name: str, unit: str, labels: AdapterLabels) -> Parts:
    """State the range from the quickest to the slowest, and name all that tie at each end."""
    low, high = cells[0], cells[-1]
    if median_of(low, name).text == median_of(high, name).text:
        yield from (median_of(low, name), f" {unit}")
        return
    found = tiers(cells, name)
    if found is None or len(found) == 1:
        yield from (
            median_of(low, name),
            " to ",
            median_of(high, name),
            f" {unit}",
            " (all tie)" if found else "",
        )
        return
    # A quicker cell with noisy timings can tie with the slowest, so name all from the first tie onwards.
    slowest = list(dropwhile(lambda cell: cell is not high and apart(cell, high, name) != "tie", cells))
    quick, slow = (f"{names(labels, own)}{', a tie' if len(own) > 1 else ''}" for own in (found[0], slowest))
    yield from (median_of(low, name), f" ({quick}) to ", median_of(high, name), f" {unit} ({slow})")
