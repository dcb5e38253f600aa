"""The section on messages between two agents, in one process and across two."""

from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.columns import Column, measured, over
from harness.report.view.model import DASH, Heading, Topic, Value
from harness.report.view.table_builder import TableBuilder
from harness.results.model import Cell, Results
from harness.workloads.messaging import MessagingWorkload


def topic(results: Results, labels: AdapterLabels) -> Topic | None:
    builder = TableBuilder(labels)
    cells = builder.ordered(cell for cell in results.cells if cell.kind == "messaging")
    if not cells:
        return None
    columns: list[Column] = [
        (Heading("Messages", "count"), _sent),
        *map(measured, MessagingWorkload.declared_metrics),
        (
            Heading("Added", "ms, against its baseline"),
            lambda cell: over(cell, results.baseline_of(cell), "message_ms"),
        ),
    ]
    introduction = (
        "One agent sends the task's text to another, and waits for the reply before it sends again. No model "
        "is called for that. These messages do not pass the gateway, so the adapter times them itself."
    )
    table = builder.listing("A message and its reply", cells, columns)
    return Topic("messaging", "Messages between agents", introduction, (table,))


def _sent(cell: Cell) -> Value:
    return Value(str(cell.params.get("messages", DASH))) if cell.samples else Value()
