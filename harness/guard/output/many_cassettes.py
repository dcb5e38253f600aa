"""Reports on several cassettes at once: each shared cause once, a row for each cassette, and their total."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from harness.cassette.match.mask import mask
from harness.guard.output.explanation import causes_of, first_change, how_to_fix, listed, priced_causes
from harness.guard.output.figures import cost_change, in_one_line
from harness.guard.verdict import NOT_MEASURED, Cause, Verdict
from harness.output.blocks import Block, Heading, Sentences, Table
from harness.output.money import for_1000_runs

_MOST_ROWS = 100
_MOST_GROUPS = 20
_MOST_NAMES = 10
_COUNTED = {"calls": "calls", "prompt": "input tokens", "output": "output tokens"}


class Row(NamedTuple):
    name: str
    outcome: str
    change: Verdict | None = None


def by_cause(rows: Iterable[Row]) -> list[list[Row]]:
    """Group the rows that one edit explains, with the largest group first."""
    groups: dict[tuple[str, ...], list[Row]] = defaultdict(list)
    for row in rows:
        if row.change and (cause := _cause(row.change)):
            # Programs that failed by themselves need not have done so for one cause.
            groups[(row.name,) if row.change.exit_code == NOT_MEASURED else cause].append(row)
    return sorted(groups.values(), key=lambda group: -len(group))


def _cause(verdict: Verdict) -> tuple[str, ...]:
    change = verdict.first_growth or verdict.first_drift
    said = (change.changes if change else ()) or [text for text, _ in causes_of(verdict)] or verdict.reasons
    return tuple(sorted({_without_figures(each) for each in said}))


def _without_figures(text: str) -> str:
    return re.sub(r"(?<![\w-])\d[\d,.]*", "0", mask(text))


def split_reasons(row: Row, group: Sequence[Row]) -> tuple[list[str], list[str]]:
    """A row's reasons that all of its group have, if with other figures, and those that are its own."""
    forms = ({_without_figures(reason) for reason in each.change.reasons} for each in group if each.change)
    shared, reasons = set.intersection(*forms), row.change.reasons if row.change else ()
    own = [reason for reason in reasons if _without_figures(reason) not in shared]
    return [reason for reason in reasons if reason not in own], own


def explained(group: Sequence[Row], noun: str) -> Iterator[Block]:
    """One explanation for a group, in the words of its first row and with the dollars of all."""
    verdicts = [row.change for row in group if row.change]
    if len(group) == 1:
        yield Heading(group[0].name)
    else:
        yield Heading(f"One cause in {len(group)} {noun}s, as seen in {group[0].name}")
    yield Sentences(split_reasons(group[0], group)[0])
    yield from priced_causes(causes_of(verdicts[0]) if len(group) == 1 else _added_up(verdicts, noun))
    yield from first_change(verdicts[0])
    yield from how_to_fix(verdicts[0])
    if len(group) > 1:
        names = [row.name for row in group[:_MOST_NAMES]]
        more = [f"{len(group) - _MOST_NAMES} more"] if len(group) > _MOST_NAMES else []
        yield Sentences([f"It is in {listed([*names, *more])}."])


def _added_up(verdicts: Sequence[Verdict], noun: str) -> list[tuple[str, float]]:
    by_kind: dict[tuple[str, bool], list[Cause]] = defaultdict(list)
    for cause in (cause for each in verdicts if each.cost for cause in each.cost.causes):
        by_kind[cause.kind, cause.usd > 0].append(cause)
    rows = []
    for (kind, more), alike in by_kind.items():
        # These kinds' own sentences have the count of one cassette.
        counted = f"{'More' if more else 'Fewer'} {_COUNTED[kind]}" if kind in _COUNTED else None
        where = f"in {len(alike)} {noun}{'' if len(alike) == 1 else 's'}"
        rows.append((f"{counted or alike[0].text} ({where})", sum(each.usd for each in alike)))
    return sorted(rows, key=lambda row: -abs(row[1]))


def explanations(rows: Iterable[Row], noun: str) -> Iterator[Block]:
    groups = by_cause(rows)
    for group in groups[:_MOST_GROUPS]:
        yield from explained(group, noun)
    if len(groups) > _MOST_GROUPS:
        yield Sentences([f"{len(groups) - _MOST_GROUPS} more causes are not shown."])


def rows_table(rows: Sequence[Row], noun: str) -> Iterator[Block]:
    """A table with a row for each cassette: failures first, and then the largest changes."""

    def urgency(row: Row) -> tuple[bool, float]:
        priced = row.change.cost if row.change else None
        passed = row.outcome != "gone" and bool(row.change and row.change.passed)
        return passed, -abs(priced.now_usd - priced.recorded_usd) if priced else 0

    headings = (noun, "verdict", "calls", "input tokens", "cost per 1,000 runs", "change")
    shown = [(row.name, row.outcome, *_figures(row.change)) for row in sorted(rows, key=urgency)[:_MOST_ROWS]]
    if shown:
        yield Table(headings, shown, words=2)
    if len(rows) > _MOST_ROWS:
        yield Sentences([f"{len(rows) - _MOST_ROWS} more {noun}s are not listed."])


def _figures(verdict: Verdict | None) -> tuple[str, str, str, str]:
    def moved(before: str, after: str) -> str:
        return after if before == after else f"{before} → {after}"

    if verdict is None:
        return "", "", "", ""
    then, now, priced = verdict.recorded, verdict.now, verdict.cost
    return (
        moved(f"{then.roundtrips:,}", f"{now.roundtrips:,}"),
        moved(f"{then.input_tokens:,}", f"{now.input_tokens:,}"),
        moved(for_1000_runs(priced.recorded_usd), for_1000_runs(priced.now_usd)) if priced else "",
        cost_change(priced.now_usd - priced.recorded_usd) if priced else "",
    )


def total(verdicts: Sequence[Verdict], noun: str, title: str = "Total") -> list[str]:
    """A sentence with the sums, if there is anything to add up."""
    if not verdicts:
        return []
    figures = in_one_line(verdicts)
    unpriced = sum(each.cost is None for each in verdicts)
    lacking = f" No cost is known for {unpriced} of them." if unpriced else ""
    return [f"{title} of {len(verdicts)} {noun}{'' if len(verdicts) == 1 else 's'}: {figures}.{lacking}"]
