"""Lists the cells that have no section of their own, so that each leads to its evidence."""

from collections import defaultdict

from harness.report.comparison import has_section
from harness.report.roster import Roster
from harness.report.studies.kit import CellColumn, Kit
from harness.report.view import Heading, Study, Value
from harness.report.wording import counted, listed, settings
from harness.results.model import Cell, Results


def every_cell(results: Results, roster: Roster) -> Study | None:
    scenarios: dict[str, list[Cell]] = defaultdict(list)
    for cell in results.cells:
        if not has_section(cell):
            scenarios[cell.scenario].append(cell)
    if not scenarios:
        return None
    kit = Kit(roster)
    columns: list[CellColumn] = [
        (Heading("Parameters", form="prose"), lambda cell: Value(listed(settings(cell.params)))),
        *map(kit.column, ("roundtrips", "input_tokens", "output_tokens")),
    ]
    tables = []
    for name, cells in scenarios.items():
        notes = [results.scenarios[name].description] if name in results.scenarios else []
        tables.append(kit.listing(f"{name}: {counted(len(cells), 'cell')}", cells, columns, notes))
    return Study("cells", "Every other cell", "The cells behind the studies, by scenario.", (), tuple(tables))
