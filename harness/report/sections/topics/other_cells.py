"""Lists the cells that have no section of their own, so that each has a link to its evidence."""

from collections import defaultdict

from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import has_section
from harness.report.view.model import Heading, Topic, Value
from harness.report.view.table_builder import CellColumn, TableBuilder
from harness.report.view.wording import counted, listed, settings
from harness.results.model import Cell, Results


def other_cells(results: Results, labels: AdapterLabels) -> Topic | None:
    scenarios: dict[str, list[Cell]] = defaultdict(list)
    for cell in results.cells:
        if not has_section(cell):
            scenarios[cell.scenario].append(cell)
    if not scenarios:
        return None
    builder = TableBuilder(labels)
    columns: list[CellColumn] = [
        (Heading("Parameters", form="prose"), lambda cell: Value(listed(settings(cell.params)))),
        *map(builder.column, ("roundtrips", "input_tokens", "output_tokens")),
    ]
    tables = []
    for name, cells in scenarios.items():
        notes = [results.scenarios[name].description] if name in results.scenarios else []
        tables.append(builder.listing(f"{name}: {counted(len(cells), 'cell')}", cells, columns, notes))
    return Topic(
        "cells", "Every other cell", "The cells behind the topics above, by scenario.", (), tuple(tables)
    )
