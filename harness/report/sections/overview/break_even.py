"""Builds the sections on break-even, with the success rates of a live model, and on time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from harness.output.money import prices_used
from harness.report.sections.overview.cost_and_payback import (
    LATENCY_S,
    RUNS_A_MONTH,
    START_UP,
    Prices,
    calls_to_repay,
    cost_per_success,
    is_live,
    monthly_cost,
    success_rate,
    time_share,
)
from harness.report.sections.scenario_tables import AS_IT_COMES, ScenarioTables, by
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import CellGroup
from harness.report.view.columns import Column, added, measured, ranked
from harness.report.view.costs import CACHED
from harness.report.view.model import Heading, Table, Topic, Value
from harness.report.view.significance import TIES
from harness.report.view.table_builder import TableBuilder
from harness.report.view.wording import listed, settings
from harness.results.model import Cell

_INTRODUCTION = (
    "A longer prompt may buy accuracy, and a framework does more than send requests. "
    "These tables say how much it has to be worth."
)


def break_even_topic(
    main: CellGroup | None, cells: Sequence[Cell], labels: AdapterLabels, prices: Prices
) -> Topic | None:
    tables = [_live(cells, labels), *([_break_even(ScenarioTables(main, labels), prices)] if main else [])]
    shown = tuple(table for table in tables if table.has_content)
    return Topic("break-even", "Break-even", _INTRODUCTION, shown) if shown else None


def time_topic(main: CellGroup | None, labels: AdapterLabels) -> Topic | None:
    table = _time(ScenarioTables(main, labels)) if main else None
    introduction = (
        "A framework's own time is what passes between one model call and the next, and at start-up."
    )
    return Topic("time", "Time", introduction, (table,)) if table and table.has_content else None


def _live(cells: Sequence[Cell], labels: AdapterLabels) -> Table:
    columns: list[Column] = [
        (Heading("Work", form="prose"), lambda cell: Value(listed([cell.scenario, *settings(cell.params)]))),
        (Heading("Succeeded", "with the 95% interval"), success_rate),
        (Heading("Cost per success", "USD"), cost_per_success),
        *map(measured, ("roundtrips", "input_tokens")),
    ]
    note = (
        "A success passes every check. The interval is Wilson's, and rates whose intervals overlap may be "
        "alike. The cost is that of all trials divided by the successes."
    )
    table = TableBuilder(labels).listing("With a live model", list(filter(is_live, cells)), columns, [note])
    # One failed trial fails a cell, but here it is the rate that counts.
    row_groups = (
        replace(row_group, rows=tuple(replace(row, status="ok") for row in row_group.rows))
        for row_group in table.row_groups
    )
    return replace(table, row_groups=tuple(row_groups))


def _break_even(tables: ScenarioTables, prices: Prices) -> Table:
    main = tables.group
    columns: list[Column] = [
        (Heading("Cost a month", "as it comes"), monthly_cost),
        (Heading("Break-even", "avoided calls a run"), partial(calls_to_repay, main, metric=CACHED)),
        (Heading("In input tokens", "avoided calls a run"), partial(calls_to_repay, main)),
        measured("roundtrips"),
        measured("input_tokens"),
        added(main, "input_tokens"),
    ]
    notes = [
        "The break-even is the cost above the baseline's, divided by the baseline's average call. If the "
        "framework spares a real model that many wrong turns and retries in each run, it costs no more than "
        "the baseline. The next column divides the input tokens in the same way.",
        AS_IT_COMES,
        f"A month is {RUNS_A_MONTH:,} runs, unless you set another number.",
        *prices_used({cell.model: prices[cell.model] for cell in main.cells if cell.model in prices}),
    ]
    return tables.table(f"Calls that repay the extra cost, in {main.title}", columns, notes)


def _time(tables: ScenarioTables) -> Table:
    main = tables.group
    columns: list[Column] = [
        ranked(main, "step_overhead_ms"),
        added(main, "step_overhead_ms"),
        (Heading("Share of a run", "in a warm process"), time_share),
        ranked(main, START_UP),
        added(main, START_UP),
        (Heading("Share of a run", "with the start-up"), partial(time_share, with_start_up=True)),
    ]
    notes = [
        f"A share takes the model to need {LATENCY_S:g} s a call, unless you set "
        "another time, and the tools to need none. Own time includes that of the model's client.",
        TIES,
    ]
    return tables.table(f"Time beside the model's, in {main.title}", columns, notes, by("step_overhead_ms"))
