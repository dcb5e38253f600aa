"""Chooses the charts of a group of cells, and their data. Only cells that are ok are drawn."""

from collections.abc import Iterator
from statistics import median

from harness.report.view.cell_groups import CellGroup
from harness.report.view.columns import marked
from harness.report.view.model import Bar, Bars, Chart, Curve, Curves, Name, Stack, Stacks, Table, Value
from harness.report.view.numbers import number, ratio
from harness.results.metric_table import METRICS
from harness.results.model import Cell
from harness.tokens.categories import PART_TITLES, Part, part_metric

_MOST_ADAPTERS = 40
_MOST_LINES = 10
"""With more lines than this, the variants are left out."""
_STACKED: tuple[Part, ...] = ("tool_results", "tool_schemas", "framework_text")
_WHISKER = " A thin line spans the lowest and the highest trial."


def traffic_charts(group: CellGroup, order: Table) -> list[Chart]:
    caption = "The whole task. The upright mark is the baseline."
    bars = _bars(group, order, "input_tokens", "Input tokens", caption, against_baseline=True)
    return [*bars, *per_call_charts(group, order)]


def parts_charts(group: CellGroup, order: Table) -> list[Chart]:
    stacks = []
    for name, cell in _ok_cells(group, order):
        whole, parts = cell.median("input_tokens"), [cell.median(part_metric(part)) for part in _STACKED]
        if whole and any(parts) and not name.is_variant:
            *named, own = (part or 0 for part in parts)
            pair = group.pair(cell, "input_tokens")
            total = marked(Value(f"{whole:,.0f}"), cell, "input_tokens").text
            text = " \N{MIDDLE DOT} ".join(filter(None, [total, pair and ratio(*pair)]))
            stacks.append(Stack(name, (*named, max(0, whole - sum(named) - own), own), text))
    if not 1 <= len(stacks) <= _MOST_ADAPTERS:
        return []
    *titles, last = (PART_TITLES[part] for part in _STACKED)
    caption = f"{group.title}: the whole task, with each default's ratio to its baseline."
    return [Stacks("Input tokens by part", caption, (*titles, "The rest", last), tuple(stacks))]


def prompt_charts(group: CellGroup, order: Table) -> list[Chart]:
    caption = "What the first request holds beyond the baseline's."
    return _bars(group, order, "framework_prompt_tokens", "Prompt added, tokens", caption)


def crash_charts(group: CellGroup, order: Table) -> list[Chart]:
    repeated = "Work that was done before the kill, and again after it."
    catch_up = "From the kill to the first new step, with start-up and reply delays."
    return [
        *_bars(group, order, "repeated_tool_calls", "Repeated tool calls", repeated),
        *_bars(group, order, "catch_up_s", "Catch-up, seconds", catch_up),
        *_bars(group, order, "checkpoint_save_ms", "One save, ms", "Saves differ in what they promise."),
    ]


def _ok_cells(group: CellGroup, order: Table) -> Iterator[tuple[Name, Cell]]:
    for row in order.rows:
        if row.status == "ok" and (cell := group.cell_of(row.name.adapter, row.name.protocol)):
            yield row.name, cell


def _bars(
    group: CellGroup,
    order: Table,
    metric: str,
    title: str,
    caption: str,
    against_baseline: bool = False,
) -> list[Chart]:
    bars = []
    for name, cell in _ok_cells(group, order):
        if not (samples := cell.measured(metric)):
            continue
        pair = group.pair(cell, metric) if against_baseline else None
        length = marked(Value(number(median(samples), METRICS[metric])), cell, metric)
        words = [length.text, pair and ratio(*pair), cell.persistence]
        text = " \N{MIDDLE DOT} ".join(word for word in words if word)
        bars.append(Bar(name, median(samples), text, (min(samples), max(samples)), pair[1] if pair else None))
    if not 2 <= len(bars) <= _MOST_ADAPTERS:
        return []
    varies = any(bar.spread[0] < bar.spread[1] for bar in bars)
    return [Bars(title, caption + (_WHISKER if varies else ""), tuple(bars))]


def per_call_charts(group: CellGroup, order: Table) -> list[Chart]:
    lines = tuple(
        Curve.by_call(name, cell.trials[0].call_tokens)
        for name, cell in _ok_cells(group, order)
        if cell.trials and cell.trials[0].call_tokens
    )
    if len(lines) > _MOST_LINES:
        lines = tuple(line for line in lines if not line.name.is_variant)
    if not 1 <= len(lines) <= _MOST_ADAPTERS:
        return []
    caption = "Each adapter's first trial. Lines that are nearly equal cover one another."
    return [Curves("Input tokens of each call", caption, "model call", lines)]
