"""Builds the table that sums up a run, with a row for each adapter."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from harness.report.sections.overview.cost_and_payback import (
    Prices,
    cost_per_success,
    is_live,
    monthly_cost,
    success_rate,
)
from harness.report.sections.overview.findings.recovery import survives
from harness.report.sections.overview.headline_selection import HeadlineSelection
from harness.report.sections.scenario_tables import PERSISTENCE_NOTE, by
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import DELAY, CellGroup, samples
from harness.report.view.columns import linked, marked, persistence_in_words, ranked
from harness.report.view.model import DASH, Heading, Name, Row, Table, Tone, Value
from harness.report.view.numbers import TIMES, figure, ratio
from harness.report.view.wording import counted, listed
from harness.results.metrics import METRICS
from harness.results.model import Cell

Found = Sequence[tuple[CellGroup, Cell]]


@dataclass(frozen=True)
class _Column:
    heading: Heading
    sources: Sequence[CellGroup]
    value: Callable[[Found], Value]
    even_failed: bool = False


def headline(
    groups: Sequence[CellGroup],
    selection: HeadlineSelection,
    labels: AdapterLabels,
    prices: Prices,
) -> Table:
    main = selection.main_group or selection.all[0]
    columns = _columns(selection, main, labels, prices)

    def prompt_added(name: Name) -> tuple[bool, tuple[float, ...]]:
        cell = main.cell_of(name.adapter, name.protocol)
        return (False, by("framework_prompt_tokens")(cell)) if cell and cell.status == "ok" else (True, ())

    left_out = [each for each in groups if not any(each is shown for shown in selection.all)]
    unseen = Counter(labels.name(cell) for each in left_out for cell in each.cells if cell.status != "ok")
    cells = {labels.name(cell): cell for each in groups for cell in each.cells}
    rows = [
        Row(
            name,
            tuple(_value(column, name) for column in columns),
            warning=f"{counted(unseen[name], 'other cell')} not ok" if unseen[name] else "",
            detail="" if name.is_baseline else next(iter(cells[name].packages.values()), ""),
        )
        for name in sorted(cells, key=prompt_added)
    ]
    headings = tuple(column.heading for column in columns)
    return Table("Headline", headings, labels.row_groups(rows), _notes(selection, len(left_out)))


def _columns(
    selection: HeadlineSelection, main: CellGroup, labels: AdapterLabels, prices: Prices
) -> list[_Column]:
    def of_main(text: str, show: Callable[[Cell], Value], even_failed: bool = False) -> _Column:
        return _Column(Heading(text, main.title), [main], lambda found: show(found[0][1]), even_failed)

    prompt = partial(_pooled, metric="framework_prompt_tokens")
    columns = [_Column(Heading("Prompt tokens added", main.title), [main], prompt)]
    columns += [
        _Column(Heading("Input tokens", each.title), [each], _input)
        for each in selection.uninterrupted or [main]
    ]
    if any(map(is_live, main.cells)):
        columns += [
            of_main("Succeeded", success_rate, True),
            of_main("Cost per success", cost_per_success, True),
        ]
    if any(monthly_cost(cell, prices).live for cell in main.cells):
        columns.append(of_main("Cost a month", partial(monthly_cost, prices=prices)))
    if selection.main_group and any(samples(cell, "step_overhead_ms") for cell in main.cells):
        columns.append(_Column(Heading("Own ms a step", main.title), [main], _own_time))
    repeats, catch_up = partial(_repeats, labels), partial(_pooled, metric="catch_up_s")
    if approvals := selection.approvals:
        shared = [term for term in approvals[0].qualifiers if term in approvals[-1].qualifiers]
        title = ", ".join([approvals[0].first.scenario, *shared])
        columns.append(_Column(Heading("Tool calls repeated", title), approvals, repeats, True))
    for crash in selection.crashes:
        columns.append(_Column(Heading("Tool calls repeated", crash.title), [crash], repeats, True))
        columns.append(_Column(Heading("Seconds to catch up", crash.title), [crash], catch_up))
    return columns


def _value(column: _Column, name: Name) -> Value:
    found = [(each, cell) for each in column.sources if (cell := each.cell_of(name.adapter, name.protocol))]
    if not found:
        return Value()
    for _, cell in found:
        if cell.status != "ok" and not (column.even_failed and (cell.status == "failed" or is_live(cell))):
            return linked(Value("", warning=cell.status), cell)
    return column.value(found)


def _pooled(found: Found, metric: str) -> Value:
    value = figure([sample for _, cell in found for sample in samples(cell, metric)], METRICS[metric])
    return marked(value, found[0][1], metric)


def _input(found: Found) -> Value:
    ((group, cell),) = found
    pair = group.pair(cell, "input_tokens")
    value = _pooled(found, "roundtrips")
    calls = value.text + "".join(f" ({note})" for note in value.notes)
    made = None if calls == DASH else "1 call" if calls == "1" else f"{calls} calls"
    return _pooled(found, "input_tokens").with_notes(pair and ratio(*pair), made)


def _own_time(found: Found) -> Value:
    ((group, cell),) = found
    return ranked(group, "step_overhead_ms").value(group, cell)


def _repeats(labels: AdapterLabels, found: Found) -> Value:
    first = found[0][1]
    persistence = persistence_in_words(labels, first)
    for group, cell in found:
        if cell.status != "ok":
            warning = listed(filter(None, [cell.status, group.lost_progress(cell)]))
            return linked(Value("", warning=warning).with_notes(persistence), cell)
    value = _pooled(found, "repeated_tool_calls").with_notes(persistence)
    warning = next(filter(None, (group.lost_progress(cell) for group, cell in found)), "")
    tone: Tone | None = None
    if all(survives(cell) for _, cell in found):
        tone = "good" if first.persistence == "native" else "fair"
    return replace(value, warning=warning, tone=tone)


def _notes(selection: HeadlineSelection, left_out: int) -> tuple[str, ...]:
    notes = [
        f"Rows are in the order of the prompt added: the first request minus the baseline's. {TIMES} is the "
        "ratio to the baseline on the same protocol. Figures are medians, with the range where trials "
        "differ. A dash means not measured."
    ]
    if any(each.first.params.get("batch") is True for each in selection.all):
        notes.append("With batch=true the model asks for several steps in one reply.")
    notes.append("A cached cost takes the provider's prompt cache at its best.")
    if len(selection.approvals) > 1:
        decisions = listed(str(each.first.params.get("decision")) for each in selection.approvals)
        notes.append(
            f"The {selection.approvals[0].first.scenario} column covers both decisions ({decisions})."
        )
    if selection.approvals or selection.crashes:
        notes.append(PERSISTENCE_NOTE)
    for crash in selection.crashes:
        delay = f", and each reply is delayed by {crash.delay}" if DELAY in crash.first.params else ""
        notes.append(f"Catch-up runs from the kill to the first new step. It includes a start-up{delay}.")
    if left_out:
        notes.append(f"This table leaves out {counted(left_out, 'section')} of the full report.")
    return tuple(notes)
