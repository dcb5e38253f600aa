"""What the frameworks send for the leading work, against the baseline."""

from collections.abc import Sequence

from harness.report.sections.overview import cost_and_payback
from harness.report.sections.overview.findings.phrases import (
    ALIKE,
    MOST_NAMED,
    Parts,
    by_weight,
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


def calls_and_tokens(lead: CellGroup, roster: AdapterLabels) -> Parts:
    weighed, rivals = by_weight(lead), frameworks_of(lead)
    zeros = [cell for cell in lead.cells if any(lead.zero_of(each) is cell for _, each in weighed)]
    alone = [cell for cell in rivals if cell.status == "ok" and samples(cell, "input_tokens")]
    alone.sort(key=lambda cell: cell.median("input_tokens") or 0)
    for place, cell in enumerate(zeros[:1] or alone[:MOST_NAMED]):
        yield from ("; " if place else f"In {lead.title}, ", *_sends(cell, roster))
    yield from [". "] * bool(zeros or alone)
    yield from _tokens([each for each in weighed if not is_chance(lead, each[1])], roster)
    if unclear := [cell for _, cell in weighed if is_chance(lead, cell)]:
        yield f"These trials cannot tell {names(roster, unclear)} from the baseline. "
    yield from _calls(lead, rivals, roster)
    if len(zeros) > 1:
        yield "Each is set against the baseline on its own protocol. "
    baselines = [
        cell for cell in lead.cells if cell.is_baseline and cell.adapter in {c.baseline for c in rivals}
    ]
    yield from not_ok(roster, (cell for cell in (*baselines, *rivals) if not cost_and_payback.is_live(cell)))


def _tokens(weighed: Sequence[tuple[float, Cell]], roster: AdapterLabels) -> Parts:
    if alike := [cell for times, cell in weighed if abs(times - 1) < ALIKE]:
        verb = agreeing(len(alike), "sends", "send")
        yield f"{names(roster, alike)} {verb} the same, within {ALIKE:.0%}. "
    unlike = [(times, cell) for times, cell in weighed if abs(times - 1) >= ALIKE]
    for place, (times, cell) in enumerate(unlike[-MOST_NAMED:]):
        lead_in = f", {roster.title(cell)} " if place else f"{roster.title(cell)} sends "
        yield from (lead_in, more(times, cell))
    yield from [". "] * bool(unlike)


def _calls(lead: CellGroup, rivals: Sequence[Cell], roster: AdapterLabels) -> Parts:
    gaps = [
        (pair[0] - pair[1], cell)
        for cell in rivals
        if not cell.is_baseline
        and (pair := lead.pair(cell, "roundtrips"))
        and not is_chance(lead, cell, "roundtrips")
    ]
    for gap in sorted({gap for gap, _ in gaps} - {0}):
        cells = [cell for own, cell in gaps if own == gap]
        made = f"{abs(gap):g} {agreeing(abs(gap), 'call', 'calls')} {'more' if gap > 0 else 'fewer'}"
        who = f"{names(roster, cells)} {agreeing(len(cells), 'makes', 'make')} "
        yield from (who, linked(Value(made), cells[0]), ". ")
    if len(gaps) == len(rivals) and not any(gap for gap, _ in gaps):
        yield "No framework adds a call. "


def _sends(cell: Cell, roster: AdapterLabels) -> Parts:
    yield roster.title(cell)
    if calls := cell.median("roundtrips"):
        yield from (
            " makes ",
            median_of(cell, "roundtrips"),
            f" model {agreeing(calls, 'call', 'calls')} and",
        )
    yield from (" sends ", median_of(cell, "input_tokens"), " input tokens")
