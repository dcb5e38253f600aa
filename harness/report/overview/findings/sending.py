"""What the frameworks send for the leading work, against the baseline."""

from harness.report.columns import linked
from harness.report.comparison import Comparison, samples
from harness.report.overview import stakes
from harness.report.overview.featured import contenders
from harness.report.overview.findings.phrases import (
    ALIKE,
    MOST_NAMED,
    Parts,
    by_weight,
    median_of,
    more,
    names,
    not_ok,
)
from harness.report.roster import Roster
from harness.report.view import Value
from harness.report.wording import agreeing
from harness.results.model import Cell


def calls_and_tokens(lead: Comparison, roster: Roster) -> Parts:
    weighed = by_weight(lead)
    zeros = [cell for cell in lead.cells if any(lead.zero_of(each) is cell for _, each in weighed)]
    alone = [cell for cell in contenders(lead) if cell.status == "ok" and samples(cell, "input_tokens")]
    for place, cell in enumerate(zeros[:1] or alone[:3]):
        yield from ("; " if place else f"In {lead.title}, ", *_sends(cell, roster))
    yield from [". "] * bool(zeros or alone)
    if alike := [cell for times, cell in weighed if abs(times - 1) < ALIKE]:
        verb = agreeing(len(alike), "sends", "send")
        yield f"{names(roster, alike)} {verb} the same, within {ALIKE:.0%}. "
    unlike = [(times, cell) for times, cell in weighed if abs(times - 1) >= ALIKE]
    for place, (times, cell) in enumerate(unlike[-MOST_NAMED:]):
        lead_in = f", {roster.title(cell)} " if place else f"{roster.title(cell)} sends "
        yield from (lead_in, more(times, cell))
    yield from [". "] * bool(unlike)
    calls = [(pair[0] - pair[1], cell) for _, cell in weighed if (pair := lead.pair(cell, "roundtrips"))]
    for gap in sorted({gap for gap, _ in calls} - {0}):
        cells = [cell for own, cell in calls if own == gap]
        made = f"{abs(gap):g} {agreeing(abs(gap), 'call', 'calls')} {'more' if gap > 0 else 'fewer'}"
        yield from (
            f"{names(roster, cells)} {agreeing(len(cells), 'makes', 'make')} ",
            linked(Value(made), cells[0]),
            ". ",
        )
    if calls and not any(gap for gap, _ in calls):
        yield "No framework adds a call. "
    if len(zeros) > 1:
        yield "Each is set against the baseline on its own protocol. "
    yield from not_ok(roster, (cell for cell in contenders(lead) if not stakes.is_live(cell)))


def _sends(cell: Cell, roster: Roster) -> Parts:
    yield roster.title(cell)
    if calls := cell.median("roundtrips"):
        yield from (
            " makes ",
            median_of(cell, "roundtrips"),
            f" model {agreeing(calls, 'call', 'calls')} and",
        )
    yield from (" sends ", median_of(cell, "input_tokens"), " input tokens")
