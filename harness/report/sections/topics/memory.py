"""The section on memory: what it adds to a task, what storing and querying cost, and what it finds."""

from collections.abc import Sequence
from functools import partial

from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.columns import Column, measured, metric_value
from harness.report.view.model import DASH, Heading, Table, Topic, Value
from harness.report.view.numbers import difference
from harness.report.view.table_builder import TableBuilder, finding
from harness.report.view.wording import listed, settings
from harness.results.model import Cell, Results
from harness.workloads.memory import METRICS, PHASE_COSTS


def topic(results: Results, labels: AdapterLabels) -> Topic | None:
    builder = TableBuilder(labels)
    cells = builder.ordered(cell for cell in results.cells if cell.kind == "memory")
    if not cells:
        return None
    works: dict[str, list[Cell]] = {}
    for cell in cells:
        if cell.experiments != ("memory-history",):
            works.setdefault(f"{cell.scenario}: {listed(settings(cell.params))}", []).append(cell)
    tables = [
        table
        for work, own in works.items()
        for table in _tables(results, builder, own, f" ({work})" if len(works) > 1 else "")
    ]
    if sized := [cell for cell in cells if cell.measured("history_kb")]:
        tables.append(_history(results, builder, sized))
    introduction = (
        "Each memory stores the scenario's notes one by one, and is asked for each in its own words and in "
        "other words. Then the agent does a task with the memory on. What is added is the difference from "
        "the same framework on the same task without memory."
    )
    return Topic("memory", "Memory", introduction, tuple(tables))


def _tables(results: Results, builder: TableBuilder, cells: Sequence[Cell], work: str) -> list[Table]:
    columns = [_with_added(results, f"task_{name}") for name in PHASE_COSTS]
    tables = [builder.listing(f"The task{work}", cells, columns)]
    if stores := [cell for cell in cells if cell.measured("notes")]:
        for phase, title in (("remember", "Storing the notes"), ("retrieval", "Asking for them")):
            names = [
                f"{phase}_{name}" for name in ("ms", "gateway_ms", *PHASE_COSTS) if name != "output_tokens"
            ]
            tables.append(builder.listing(title + work, stores, [*map(measured, names)]))
        tables.append(_recall(builder, stores, f"Recall{work}"))
    return tables


def _recall(builder: TableBuilder, cells: Sequence[Cell], title: str) -> Table:
    columns: list[Column] = [
        (Heading("Embedder", form="word"), lambda cell: Value(finding(cell, "embedder") or DASH)),
        *map(measured, ("notes", "retrieved_notes")),
        (Heading("By chance", "% found"), _chance),
        *(measured(name) for name in METRICS if name.startswith("recall_")),
    ]
    notes = [
        f"Recall is not reported for {builder.name(cell).label}: {why}."
        for cell in cells
        if (why := finding(cell, "no_recall"))
    ]
    if scored := [cell for cell in cells if cell.measured("recall_direct_pct")]:
        if len({finding(cell, "embedder") for cell in scored}) > 1:
            notes.append("The embedders differ, so these rows cannot be compared.")
        elif len({cell.median("retrieved_notes") for cell in scored}) > 1:
            notes.append(
                "A memory that returns more notes finds more. Compare how often the note came first."
            )
        if any("live" not in (cell.replies, cell.recorded_from) for cell in scored):
            notes.append("The scripted model neither files notes nor rewrites queries, as a live one may.")
    return builder.listing(title, cells, columns, notes)


def _history(results: Results, builder: TableBuilder, cells: Sequence[Cell]) -> Table:
    columns: list[Column] = [
        (Heading("Parameters", form="prose"), lambda cell: Value(listed(settings(cell.params)))),
        measured("task_roundtrips"),
        _with_added(results, "history_kb"),
        measured("history_text_kb"),
    ]
    return builder.listing("The history after the task", cells, columns)


def _chance(cell: Cell) -> Value:
    returned, notes = cell.median("retrieved_notes"), cell.median("notes")
    return Value(f"{min(100, 100 * returned / notes):.0f}") if returned is not None and notes else Value()


def _with_added(results: Results, name: str) -> Column:
    return measured(name)[0], partial(_added, results, name)


def _added(results: Results, name: str, cell: Cell) -> Value:
    value, baseline = metric_value(cell, name), results.baseline_of(cell)
    if baseline is None or baseline is cell or (cell.status, baseline.status) != ("ok", "ok"):
        return value
    own, theirs = cell.median(name), baseline.median(name)
    if own is None or not theirs or own == theirs:
        return value
    return Value(value.text, (*value.notes, difference(own, theirs, METRICS[name])), value.warning)
