"""Lists the cells that have no section of their own, so that none is left without its figures and journal."""

from collections import defaultdict
from pathlib import Path

from harness.report.comparison import has_section
from harness.report.roster import Roster
from harness.report.sourcing import file_links
from harness.report.studies.kit import CellColumn, Kit
from harness.report.view import Heading, Study, Value
from harness.report.wording import counted, listed, settings
from harness.results.model import Cell, Results


def every_cell(results: Results, roster: Roster, out: Path | None) -> Study | None:
    scenarios: dict[str, list[Cell]] = defaultdict(list)
    for cell in results.cells:
        if not has_section(cell):
            scenarios[cell.scenario].append(cell)
    if not scenarios:
        return None
    kit = Kit(roster)
    columns: list[CellColumn] = [
        (Heading("Parameters", form="prose"), lambda cell: Value(listed(settings(cell.params)))),
        *map(kit.column, ("roundtrips", "input_tokens", "output_tokens", "repeated_tool_calls")),
        (
            Heading("Journals", "by trial", "word"),
            lambda cell: file_links(out, (t.journal for t in cell.trials)),
        ),
        (Heading("Logs", "by trial", "word"), lambda cell: file_links(out, (t.log for t in cell.trials))),
    ]
    tables = []
    for name, cells in scenarios.items():
        notes = [results.scenarios[name].description] if name in results.scenarios else []
        tables.append(kit.listing(f"{name}: {counted(len(cells), 'cell')}", cells, columns, notes))
    return Study(
        "cells", "Cells and journals", "The cells behind the studies, by scenario.", (), tuple(tables)
    )
