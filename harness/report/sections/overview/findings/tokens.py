"""Writes the finding on each framework's calls and input tokens, against the baseline."""

from collections.abc import Sequence

from harness.report.sections.overview.cost_and_payback import is_live
from harness.report.sections.overview.findings.phrases import (
    ALIKE,
    MOST_NAMED,
    Parts,
    by_input_ratio,
    is_chance,
    median_of,
    more,
    names,
    not_ok,
)
from harness.report.sections.overview.headline_selection import frameworks_of
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import CellGroup, samples
from harness.report.view.columns import linked
from harness.report.view.model import Value
from harness.report.view.wording import agreeing
from harness.results.model import Cell


def calls_and_tokens(main: CellGroup, labels: AdapterLabels) -> Parts:
    ratios, frameworks = by_input_ratio(main), frameworks_of(main)
    baselines = [cell for cell in main.cells if any(main.baseline_of(each) is cell for _, each in ratios)]
    alone = [cell for cell in frameworks if cell.status == "ok" and samples(cell, "input_tokens")]
    alone.sort(key=lambda cell: cell.median("input_tokens") or 0)
    for place, cell in enumerate(baselines[:1] or alone[:MOST_NAMED]):
        yield from ("; " if place else f"In {main.title}, ", *_sends(cell, labels))
    if baselines or alone:
        yield ". "
    yield from _tokens([each for each in ratios if not is_chance(main, each[1])], labels)
    if unclear := [cell for _, cell in ratios if is_chance(main, cell)]:
        yield f"These trials cannot tell {names(labels, unclear)} from the baseline. "
    yield from _calls(main, frameworks, labels)
    if len(baselines) > 1:
        yield "Each is compared with the baseline on its own protocol. "
    named_baselines = [
        cell for cell in main.cells if cell.is_baseline and cell.adapter in {c.baseline for c in frameworks}
    ]
    yield from not_ok(labels, (cell for cell in (*named_baselines, *frameworks) if not is_live(cell)))


def _tokens(ratios: Sequence[tuple[float, Cell]], labels: AdapterLabels) -> Parts:
    if alike := [cell for times, cell in ratios if abs(times - 1) < ALIKE]:
        verb = agreeing(len(alike), "sends", "send")
        yield f"{names(labels, alike)} {verb} the same, within {ALIKE:.0%}. "
    unlike = [(times, cell) for times, cell in ratios if abs(times - 1) >= ALIKE]
    for place, (times, cell) in enumerate(unlike[-MOST_NAMED:]):
        lead_in = f", {labels.title(cell)} " if place else f"{labels.title(cell)} sends "
        yield from (lead_in, more(times, cell))
    if unlike:
        yield ". "


def _calls(main: CellGroup, frameworks: Sequence[Cell], labels: AdapterLabels) -> Parts:
    gaps = [
        (pair[0] - pair[1], cell)
        for cell in frameworks
        if not cell.is_baseline
        and (pair := main.pair(cell, "roundtrips"))
        and not is_chance(main, cell, "roundtrips")
    ]
    for gap in sorted({gap for gap, _ in gaps} - {0}):
        cells = [cell for own, cell in gaps if own == gap]
        made = f"{abs(gap):g} {agreeing(abs(gap), 'call', 'calls')} {'more' if gap > 0 else 'fewer'}"
        who = f"{names(labels, cells)} {agreeing(len(cells), 'makes', 'make')} "
        yield from (who, linked(Value(made), cells[0]), ". ")
    if len(gaps) == len(frameworks) and not any(gap for gap, _ in gaps):
        yield "No framework adds a call. "


def _sends(cell: Cell, labels: AdapterLabels) -> Parts:
    yield labels.title(cell)
    if calls := cell.median("roundtrips"):
        yield from (
            " makes ",
            median_of(cell, "roundtrips"),
            f" model {agreeing(calls, 'call', 'calls')} and",
        )
    yield from (" sends ", median_of(cell, "input_tokens"), " input tokens")
