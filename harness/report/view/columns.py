"""Builds the columns of tables: measured figures, differences, ratios, ranks and persistence."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from harness.files.redact_paths import without_local_paths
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


@dataclass(frozen=True)
class Column:
    heading: Heading
    value: Callable[[CellGroup, Cell], Value]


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
    """Show the difference from another cell, if there is one and both are ok."""
    if other is None or other is cell or {cell.status, other.status} != {"ok"}:
        return Value()
    return linked(against(cell, other, name), cell, name)


def measured(name: str, essential: bool = True) -> Column:
    shown = metric(name)
    heading = Heading(shown.heading, shown.unit, essential=essential)
    return Column(heading, lambda _, cell: marked(figure(samples(cell, name), shown), cell, name))


def added(name: str, essential: bool = True) -> Column:
    def value(group: CellGroup, cell: Cell) -> Value:
        baseline = group.baseline_of(cell)
        return (
            marked(against(cell, baseline, name), cell, name)
            if baseline and group.pair(cell, name)
            else Value()
        )

    return Column(Heading("Over baseline", metric(name).unit, essential=essential), value)


def multiple(name: str, essential: bool = True) -> Column:
    def value(group: CellGroup, cell: Cell) -> Value:
        pair = group.pair(cell, name)
        live = cost_ratio(cell, group.baseline_of(cell), name) if pair and metric(name).unit == USD else None
        return linked(Value((pair and ratio(*pair)) or DASH, live=live), cell, name)

    return Column(Heading(f"Total {metric(name).heading.lower()}", "vs baseline", essential=essential), value)


def ranked(group: CellGroup, name: str) -> Column:
    """Build a timing's column, with each default's rank. Those that tie share a rank."""
    column = measured(name)
    defaults = [c for c in group.cells if c.status == "ok" and not c.is_baseline and not c.is_variant]
    ranks = {
        (cell.adapter, cell.protocol): f"rank {rank}, tied" if len(tier) > 1 else f"rank {rank}"
        for rank, tier in enumerate(tiers(defaults, name) or () if len(defaults) > 1 else (), start=1)
        for cell in tier
    }

    def value(group: CellGroup, cell: Cell) -> Value:
        return column.value(group, cell).with_notes(ranks.get((cell.adapter, cell.protocol)))

    return replace(column, value=value)


def support(labels: AdapterLabels, cell: Cell, label: str | None, purpose: str | None = None) -> Value:
    """Show `native`, `none`, or `glue` with its number of lines and a link to them."""
    if label != "glue":
        return Value(label or DASH)
    glue = labels.info(cell).glue.get(purpose or ("approval" if cell.kind == "approval" else "crash"))
    source = source_address_of(cell.adapter)
    if glue is None:
        return Value(label, evidence=source)
    return Value(label, (counted(glue.lines, "line"),), evidence=f"{source}#glue")


def persistence_in_words(labels: AdapterLabels, cell: Cell) -> str:
    value = support(labels, cell, cell.persistence)
    return ", ".join([value.text, *value.notes]) if cell.persistence else ""


def persistence(labels: AdapterLabels) -> Column:
    return Column(Heading("Support", form="word"), lambda _, cell: support(labels, cell, cell.persistence))


def _repeats(group: CellGroup, cell: Cell) -> Value:
    return replace(_REPEATED.value(group, cell), warning=group.lost_progress(cell))


def _reason(_: CellGroup, cell: Cell) -> Value:
    if cell.status == "ok":
        return Value("")
    alike = sum(trial.status == cell.status for trial in cell.trials)
    share = (f"In {alike} of {len(cell.trials)} trials.",) if 0 < alike < len(cell.trials) else ()
    return Value(without_local_paths(cell.reason or "No reason was recorded.", {}), share)


_REPEATED = measured("repeated_tool_calls")
REPEATS = replace(_REPEATED, value=_repeats)
REASON = Column(Heading("Reason", form="prose", essential=False), _reason)
