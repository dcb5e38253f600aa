"""The section on checkpoints: their cost on each store, by run length and under load."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import median

from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.columns import Column, measured, metric_value, persistence
from harness.report.view.model import DASH, Bar, Bars, Block, Chart, Heading, Table, Topic, Value
from harness.report.view.table_builder import GridColumn, TableBuilder, finding, having
from harness.results.cell_identity import DELAY
from harness.results.model import Cell, Results

_SAME_WORK = ("params", "protocol", "baseline")
_LOAD_TIMES = ("steps_per_s", "checkpoint_save_ms", "checkpoint_p95_ms")
_LOAD_ERRORS = ("store_errors", "lock_errors", "runs_lost", "runs_mixed_up")


def topic(results: Results, labels: AdapterLabels) -> Topic | None:
    builder = TableBuilder(labels)
    checkpointed = [cell for cell in results.cells if cell.kind == "saving"]
    load = [cell for cell in results.cells if cell.kind == "load"]
    tables: list[Block] = []
    if instant := [cell for cell in checkpointed if not cell.params.get(DELAY)]:
        tables += [*filter(None, [_charts(builder, instant)]), _by_length(builder, instant)]
    if checkpointed:
        tables.append(_blocking(builder, checkpointed, results))
    if load:
        runs: Column = (
            Heading("Runs", "at once"),
            lambda cell: Value(str(cell.params.get("runs", DASH))),
        )
        error: Column = (
            Heading("First error", form="prose"),
            lambda cell: Value(finding(cell, "store_error")),
        )
        columns = [runs, *map(measured, (*_LOAD_TIMES, *_LOAD_ERRORS))]
        columns += [error] if any(finding(cell, "store_error") for cell in load) else []
        note = "The runs share one process, so Python's own lock bounds the throughput too."
        tables.append(builder.listing("Concurrent runs on one store", builder.ordered(load), columns, [note]))
    introduction = "A save is timed around the framework's own call, from serialising to commit."
    return Topic("stores", "Checkpoints", introduction, tuple(tables)) if tables else None


def _steps(cell: Cell) -> int:
    return int(cell.params.get("steps", 0))


def _charts(builder: TableBuilder, cells: Sequence[Cell]) -> tuple[Chart, ...]:
    """Chart the shortest run's time per save and per step. Both are needed, as some save rarely."""
    shortest = min(map(_steps, cells))
    own = builder.ordered(cell for cell in cells if _steps(cell) == shortest and cell.status == "ok")
    own.sort(key=lambda cell: (builder.name(cell).is_variant, cell.persistence == "glue"))
    spread = f"{shortest} steps. A thin line spans the trials."
    charts = []
    for name, title, caption in (
        (
            "checkpoint_save_ms",
            "One save, ms",
            f"The median, in {spread} The upright mark is the 95th percentile.",
        ),
        ("checkpoint_ms", "Checkpoint time per step, ms", f"Time that saves were in progress, in {spread}"),
    ):
        bars = tuple(
            Bar(
                builder.name(cell),
                median(times),
                metric_value(cell, name).text
                + (" \N{MIDDLE DOT} glue" if cell.persistence == "glue" else ""),
                (min(times), max(times)),
                cell.median("checkpoint_p95_ms") if name == "checkpoint_save_ms" else None,
            )
            for cell in own
            if (times := cell.measured(name))
        )
        charts += [Bars(title, caption, bars)] if bars else []
    return tuple(charts)


def _by_length(builder: TableBuilder, cells: Sequence[Cell]) -> Table:
    lengths = sorted(set(map(_steps, cells)))
    columns: list[GridColumn] = []
    for title, unit, show in (("One save", "ms", _latency), ("Stored", "bytes", _stored)):
        columns += [(Heading(title, f"{unit}, {n} steps"), having(_steps, n), show) for n in lengths]
    if len(lengths) > 1:
        columns.append((Heading("Bytes grow as", form="word"), bool, partial(_growth, builder, cells)))
    notes = [
        "Read the times with the number of saves, because fewer checkpoints are not faster ones.",
        "The growth is the power of the steps that leads from the shortest run's bytes to the longest's. "
        "A store that keeps every checkpoint, each with the whole history, nears 2. "
        "One near 0 holds only an id: the provider keeps the history, so its size and time do not compare.",
    ]
    return builder.grid(
        "Latency and size by the length of the run", cells, columns, notes, persistence(builder.labels)
    )


def _latency(cell: Cell) -> Value:
    one, p95, count = (metric_value(cell, f"checkpoint_{name}") for name in ("save_ms", "p95_ms", "count"))
    return one if one.text == DASH else one.with_notes(f"p95 {p95.text}", f"{count.text} saved")


def _stored(cell: Cell) -> Value:
    return replace(metric_value(cell, "checkpoint_bytes"), notes=())


def _growth(builder: TableBuilder, cells: Sequence[Cell], cell: Cell) -> Value:
    own = [each for each in cells if builder.name(each) == builder.name(cell) and each.status == "ok"]
    sizes = {_steps(each): size for each in own if _steps(each) and (size := each.median("checkpoint_bytes"))}
    if len(sizes) < 2:
        return Value()
    low, high = min(sizes), max(sizes)
    return Value(f"steps^{math.log(sizes[high] / sizes[low]) / math.log(high / low):.1f}")


def _blocking(builder: TableBuilder, cells: Sequence[Cell], results: Results) -> Table:
    shortest = min(map(_steps, cells))

    def unsaved(cell: Cell) -> Value:
        for other in results.cells:
            same = all(getattr(other, name) == getattr(cell, name) for name in _SAME_WORK)
            if same and "unsaved" in other.experiments and other.adapter == cell.framework:
                return metric_value(other, "step_overhead_ms")
        return Value()

    columns: list[Column] = [
        (Heading("Reply delay", "ms"), lambda cell: Value(str(cell.params.get(DELAY, 0)))),
        *map(
            measured,
            ("checkpoint_ms", "checkpoint_blocking_ms", "saves_in_time_pct", "step_overhead_ms"),
        ),
        (Heading("The same, without checkpoints", "ms, default adapter"), unsaved),
    ]
    notes = [
        "Blocking is an upper bound: a save in the background may share that time with other work. "
        "Own time per step is the check from outside, as the gateway saw it.",
        "A save that is not done in time is one that a kill in the next call can lose. "
        "Only saves that completed are counted, so also read how many there were.",
    ]
    own = builder.ordered(cell for cell in cells if _steps(cell) == shortest)
    return builder.listing("How much saving holds a step up", own, columns, notes)
