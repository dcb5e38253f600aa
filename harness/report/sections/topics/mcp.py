"""The section on MCP: what tools from a server add, against the same framework with its own tools."""

from functools import partial

from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.columns import Column, measured, over
from harness.report.view.model import Heading, Topic, Value
from harness.report.view.table_builder import TableBuilder
from harness.report.view.wording import listed, settings
from harness.results.metric_table import metric
from harness.results.model import Cell, Results

_COMPARED = ("tool_schema_tokens", "first_request_tokens", "input_tokens", "step_overhead_ms")


def topic(results: Results, labels: AdapterLabels) -> Topic | None:
    builder = TableBuilder(labels)
    works: dict[str, list[Cell]] = {}
    for cell in results.cells:
        if "mcp_calls" in cell.samples or labels.trait(cell, "tools") == "mcp":
            works.setdefault(f"{cell.scenario} ({listed(settings(cell.params))})", []).append(cell)
    if not works:
        return None
    columns: list[Column] = [measured("mcp_calls")]
    for name in _COMPARED:
        added = Heading("Added by MCP", metric(name).unit)
        columns += [measured(name), (added, partial(_added, results, name))]
    introduction = (
        "The same tools come from a server on the official SDK, on loopback, through each framework's own "
        "client. What is added is the difference from that framework with tools of its own. "
        "The time includes the server's, which is the same program for all. A code agent lists its tools in "
        "the prompt, so read its first request."
    )
    tables = tuple(
        builder.listing(title, builder.ordered(cells), columns, _notes_on_failures(cells, labels))
        for title, cells in works.items()
    )
    return Topic("mcp", "Tools over MCP", introduction, tables)


def _notes_on_failures(cells: list[Cell], labels: AdapterLabels) -> list[str]:
    """A cell's reason says what went wrong, and its adapter's notes say why."""
    failed = (cell for cell in cells if cell.status == "failed")
    return [f"{labels.name(cell).title}: {note}" for cell in failed for note in labels.info(cell).notes]


def _added(results: Results, name: str, cell: Cell) -> Value:
    return over(cell, results.default_of(cell), name)
