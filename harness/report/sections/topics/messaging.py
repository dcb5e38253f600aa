"""What a message between two agents costs, in one process and across two."""

from functools import partial

from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.columns import against
from harness.report.view.metrics import Metric
from harness.report.view.model import DASH, Heading, Topic, Value
from harness.report.view.table_builder import CellColumn, TableBuilder
from harness.results.model import Cell, Results

METRICS = {
    "message_processes": Metric(
        "Processes", "count", "Processes that held the sending or the replying agent."
    ),
    "message_ms": Metric("A message", "ms", "The median time from sending a message to having its reply.", 2),
    "message_p95_ms": Metric("A slow message", "ms", "The 95th percentile of that time.", 2),
}


def study(results: Results, roster: AdapterLabels) -> Topic | None:
    builder = TableBuilder(roster, METRICS)
    cells = builder.ordered(cell for cell in results.cells if cell.kind == "messaging")
    if not cells:
        return None
    columns: list[CellColumn] = [
        (Heading("Messages", "count"), _sent),
        *map(builder.column, METRICS),
        (Heading("Added", "ms, against its baseline"), partial(_added, results)),
    ]
    introduction = (
        "One agent sends the task's text to another, and waits for the reply before it sends again. No model "
        "is called for that. These messages do not pass the gateway, so the adapter times them itself."
    )
    table = builder.listing("A message and its reply", cells, columns)
    return Topic("messaging", "Messages between agents", introduction, (table,))


def _sent(cell: Cell) -> Value:
    return Value(str(cell.params.get("messages", DASH))) if cell.samples else Value()


def _added(results: Results, cell: Cell) -> Value:
    baseline = results.baseline_of(cell)
    if baseline is None or baseline is cell or (cell.status, baseline.status) != ("ok", "ok"):
        return Value()
    return against(cell, baseline, "message_ms", METRICS["message_ms"])
