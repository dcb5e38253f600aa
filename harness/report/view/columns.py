"""Builds the columns of tables: measured figures, differences, ratios, ranks and persistence."""

from collections.abc import Callable
from dataclasses import replace

from harness.measure.metric_definitions import USD
from harness.output.money import ESTIMATE
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import CellGroup, is_estimate, samples
from harness.report.view.costs import cost_of, cost_ratio
from harness.report.view.model import DASH, Heading, Value
from harness.report.view.numbers import difference, figure, ratio
from harness.report.view.significance import apart, tiers
from harness.report.view.urls import address_of, source_address_of
from harness.report.view.wording import counted
from harness.results.metric_table import metric
from harness.results.model import Cell, follows_the_machine

Column = tuple[Heading, Callable[[Cell], Value]]
"""A heading, and the function that shows a cell under it."""


def linked(value: Value, cell: Cell, name: str | None = None) -> Value:
    """Link the value to the cell's evidence, unless it is empty or already has a link."""
    has_content = value.text not in ("", DASH) or value.warning or value.live
    return replace(value, evidence=value.evidence or address_of(cell, name)) if has_content else value


def estimated(text: str, cell: Cell) -> str:
    """Put the mark of an estimate before the text, if the cell's token counts are estimates."""
    return ESTIMATE + text if is_estimate(cell) else text


def marked(value: Value, cell: Cell, name: str) -> Value:
    """Link a metric's median, mark it if it is an estimate, and let a cost follow the reader's prices."""
    shown = metric(name)
    if shown.unit == USD and value.text != DASH:
        value = replace(value, live=cost_of(cell, name))
    in_tokens = shown.unit in ("tokens", USD) or shown.from_tokens
    is_count = in_tokens and not name.startswith(("billed_", "reported_"))
    if is_count and value.text != DASH:
        value = replace(value, text=estimated(value.text, cell))
    return linked(value, cell, name)


def against(own: Cell, baseline: Cell, name: str) -> Value:
    """Show the difference of two cells' medians. For timings, say if it is within the noise."""
    one, other = own.median(name), baseline.median(name)
    if one is None or other is None:
        return Value()
    gap = difference(one, other, metric(name))
    if own is baseline or not follows_the_machine(name):
        return Value(gap)
    verdict = apart(own, baseline, name)
    return (
        Value("tie", (gap,))
        if verdict == "tie"
        else Value(gap, ("too few trials",) if verdict == "untested" else ())
    )


def over(cell: Cell, other: Cell | None, name: str) -> Value:
    """Show the difference from another cell, if both are ok. Timings must come from one machine."""
    if other is None or other is cell or {cell.status, other.status} != {"ok"}:
        return Value()
    if follows_the_machine(name) and cell.timed_on != other.timed_on:
        return Value()
    return linked(against(cell, other, name), cell, name)


def metric_value(cell: Cell, name: str) -> Value:
    """Show a metric's median and range, with a link to the evidence."""
    return marked(figure(samples(cell, name), metric(name)), cell, name)


def measured(name: str, essential: bool = True) -> Column:
    shown = metric(name)
    return Heading(shown.heading, shown.unit, essential=essential), lambda cell: metric_value(cell, name)


def added(group: CellGroup, name: str, essential: bool = True) -> Column:
    def value(cell: Cell) -> Value:
        if (baseline := group.baseline_of(cell)) and group.pair(cell, name):
            return marked(against(cell, baseline, name), cell, name)
        return Value()

    return Heading("Over baseline", metric(name).unit, essential=essential), value


def multiple(group: CellGroup, name: str, essential: bool = True) -> Column:
    def value(cell: Cell) -> Value:
        pair = group.pair(cell, name)
        live = cost_ratio(cell, group.baseline_of(cell), name) if pair and metric(name).unit == USD else None
        return linked(Value((pair and ratio(*pair)) or DASH, live=live), cell, name)

    return Heading(f"Total {metric(name).heading.lower()}", "vs baseline", essential=essential), value


def with_note(column: Column, note: Callable[[Cell], str | None]) -> Column:
    heading, show = column
    return heading, lambda cell: show(cell).with_notes(note(cell))


def ranked(group: CellGroup, name: str) -> Column:
    """Build a timing's column, with each default's rank. Those that tie share a rank."""
    defaults = [c for c in group.cells if c.status == "ok" and not c.is_baseline and not c.is_variant]
    ranks = {
        (cell.adapter, cell.protocol): f"rank {rank}, tied" if len(tier) > 1 else f"rank {rank}"
        for rank, tier in enumerate(tiers(defaults, name) or () if len(defaults) > 1 else (), start=1)
        for cell in tier
    }
    return with_note(measured(name), lambda cell: ranks.get((cell.adapter, cell.protocol)))


def support(labels: AdapterLabels, cell: Cell, label: str | None, purpose: str | None = None) -> Value:
    """Show `native`, `none`, or `glue` with its number of lines and a link to them."""
    if label != "glue":
        return Value(label or DASH)
    glue = labels.info(cell).glue.get(purpose or ("approval" if cell.kind == "approval" else "crash"))
    source = source_address_of(cell.adapter)
    if glue is None:
        return Value(label, evidence=source)
    return Value(label, (counted(glue.lines, "line"),), evidence=f"{source}#glue")


def persistence(labels: AdapterLabels) -> Column:
    return Heading("Support", form="word"), lambda cell: support(labels, cell, cell.persistence)
