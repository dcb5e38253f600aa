"""The tables that studies are made of."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from harness.files.local_paths import without_local_paths
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import samples
from harness.report.view.columns import linked, marked, support
from harness.report.view.model import Heading, Name, Row, RowGroup, Table, Value
from harness.report.view.numbers import figure
from harness.report.view.wording import listed
from harness.results.metrics import metric
from harness.results.model import Cell

CellColumn = tuple[Heading, Callable[[Cell], Value]]
GridColumn = tuple[Heading, Callable[[Cell], bool], Callable[[Cell], Value]]
"""A heading, which of a set-up's cells goes under it, and what is shown of that cell."""


@dataclass(frozen=True)
class TableBuilder:
    labels: AdapterLabels

    def name(self, cell: Cell) -> Name:
        return self.labels.name(cell)

    @property
    def persistence(self) -> CellColumn:
        return Heading("Saving", form="word"), lambda cell: support(self.labels, cell, cell.persistence)

    def figure(self, cell: Cell, name: str) -> Value:
        shown = metric(name)
        return marked(figure(samples(cell, name), shown), cell, name)

    def column(self, name: str) -> CellColumn:
        shown = metric(name)
        return Heading(shown.heading, shown.unit), lambda cell: self.figure(cell, name)

    def listing(
        self, title: str, cells: Sequence[Cell], columns: Sequence[CellColumn], notes: Sequence[str] = ()
    ) -> Table:
        """A row for each cell, in the order given, but the unsupported last."""
        cells = sorted(cells, key=lambda cell: cell.status == "unsupported")
        rows = [
            Row(self.name(cell), tuple(linked(show(cell), cell) for _, show in columns), cell.status)
            for cell in cells
        ]
        return _table(title, [heading for heading, _ in columns], rows, notes, self.reasons(cells))

    def grid(
        self,
        title: str,
        cells: Sequence[Cell],
        columns: Sequence[GridColumn],
        notes: Sequence[str] = (),
        label: CellColumn | None = None,
    ) -> Table:
        """A row for each set-up, and only the columns that have a cell. `label` is about the set-up."""
        columns = [column for column in columns if any(map(column[1], cells))]
        labels, rows = [label] if label else [], []
        for name, own in self.by_adapter(cells).items():
            places = [_place(next(filter(pick, own), None), show) for _, pick, show in columns]
            rows.append(Row(name, (*(show(own[0]) for _, show in labels), *places)))
        headings = [*(each[0] for each in labels), *(each[0] for each in columns)]
        return _table(title, headings, rows, notes, self.reasons(cells))

    def by_adapter(self, cells: Iterable[Cell]) -> dict[Name, list[Cell]]:
        """Baselines first, then by name."""
        adapters: dict[Name, list[Cell]] = defaultdict(list)
        for cell in cells:
            adapters[self.name(cell)].append(cell)
        return dict(sorted(adapters.items(), key=lambda item: (not item[0].is_baseline, item[0].label)))

    def ordered(self, cells: Iterable[Cell]) -> list[Cell]:
        return [cell for own in self.by_adapter(cells).values() for cell in own]

    def reasons(self, cells: Iterable[Cell]) -> list[str]:
        """Why cells are not ok, each reason once."""
        names: dict[tuple[str, str], list[str]] = defaultdict(list)
        for cell in cells:
            if cell.status != "ok" and cell.reason:
                names[cell.status, without_local_paths(cell.reason, {})].append(self.name(cell).label)
        return [f"{listed(labels)} ({status}): {reason}" for (status, reason), labels in names.items()]


def having(key: Callable[[Cell], object], wanted: object) -> Callable[[Cell], bool]:
    return lambda cell: key(cell) == wanted


def finding(cell: Cell, name: str) -> str:
    """What the cell's trials found, with how often where they differ."""
    found = Counter(trial.findings[name] for trial in cell.trials if name in trial.findings)
    return listed(text if len(found) == 1 else f"{text} ({times})" for text, times in found.most_common())


def _place(cell: Cell | None, show: Callable[[Cell], Value]) -> Value:
    if cell is None:
        return Value()
    if cell.status in ("unsupported", "error"):
        return linked(
            Value("unsupported") if cell.status == "unsupported" else Value("", warning="error"), cell
        )
    value = show(cell)
    return linked(
        replace(value, warning=value.warning or "failed") if cell.status == "failed" else value, cell
    )


def _table(
    title: str, headings: Sequence[Heading], rows: Sequence[Row], notes: Sequence[str], reasons: Sequence[str]
) -> Table:
    defaults = tuple(row for row in rows if not row.name.is_variant)
    variants = tuple(row for row in rows if row.name.is_variant)
    row_groups = [RowGroup("defaults", "Defaults", defaults), RowGroup("variants", "Variants", variants)]
    if not defaults:
        row_groups = [RowGroup("defaults", "", variants)]
    return Table(
        title,
        tuple(headings),
        tuple(row_group for row_group in row_groups if row_group.rows),
        tuple(notes),
        tuple(reasons),
    )
