"""Builds the tables of topics, with a row for each cell or for each adapter."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from harness.files.redact_paths import without_local_paths
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.columns import Column, linked
from harness.report.view.model import Heading, Name, Row, RowGroup, Table, Value
from harness.report.view.wording import listed
from harness.results.model import Cell

GridColumn = tuple[Heading, Callable[[Cell], bool], Callable[[Cell], Value]]
"""A heading, a test for which of an adapter's cells goes under it, and how to show that cell."""


@dataclass(frozen=True)
class TableBuilder:
    labels: AdapterLabels

    def name(self, cell: Cell) -> Name:
        return self.labels.name(cell)

    def listing(
        self, title: str, cells: Sequence[Cell], columns: Sequence[Column], notes: Sequence[str] = ()
    ) -> Table:
        """Build a table with a row for each cell, in the order given, but the unsupported last."""
        cells = sorted(cells, key=lambda cell: cell.status == "unsupported")
        rows = [
            Row(self.name(cell), tuple(linked(show(cell), cell) for _, show in columns), cell.status)
            for cell in cells
        ]
        return _table(title, [heading for heading, _ in columns], rows, notes, self.reasons(cells))

    def grouped_by_trait(
        self, cells: Iterable[Cell], columns: Sequence[Column], trait: str, titles: Mapping[str, str]
    ) -> tuple[RowGroup, ...]:
        """Build a row group for each value of the adapters' trait, in the order of `titles`."""
        groups: dict[str, list[Cell]] = {value: [] for value in titles}
        for cell in cells:
            groups.setdefault(self.labels.trait(cell, trait), []).append(cell)
        return tuple(
            RowGroup(
                "defaults", titles.get(value, value or "Other"), tuple(self.listing("", own, columns).rows)
            )
            for value, own in groups.items()
            if own
        )

    def grid(
        self,
        title: str,
        cells: Sequence[Cell],
        columns: Sequence[GridColumn],
        notes: Sequence[str] = (),
        label: Column | None = None,
    ) -> Table:
        """Build a table with a row for each adapter, without empty columns. `label` adds a first column."""
        columns = [column for column in columns if any(map(column[1], cells))]
        first, rows = [label] if label else [], []
        for name, own in self.by_adapter(cells).items():
            entries = [_entry(next(filter(pick, own), None), show) for _, pick, show in columns]
            rows.append(Row(name, (*(show(own[0]) for _, show in first), *entries)))
        headings = [*(each[0] for each in first), *(each[0] for each in columns)]
        return _table(title, headings, rows, notes, self.reasons(cells))

    def by_adapter(self, cells: Iterable[Cell]) -> dict[Name, list[Cell]]:
        """Group the cells by adapter, with baselines first and the rest by name."""
        adapters: dict[Name, list[Cell]] = defaultdict(list)
        for cell in cells:
            adapters[self.name(cell)].append(cell)
        return dict(sorted(adapters.items(), key=lambda item: (not item[0].is_baseline, item[0].label)))

    def ordered(self, cells: Iterable[Cell]) -> list[Cell]:
        return [cell for own in self.by_adapter(cells).values() for cell in own]

    def reasons(self, cells: Iterable[Cell], by_title: bool = False) -> list[str]:
        """List why cells are not ok, each reason once."""
        names: dict[tuple[str, str], list[str]] = defaultdict(list)
        for cell in cells:
            if cell.status != "ok" and cell.reason:
                name = self.name(cell).title if by_title else self.name(cell).label
                names[cell.status, without_local_paths(cell.reason, {})].append(name)
        return [f"{listed(labels)} ({status}): {reason}" for (status, reason), labels in names.items()]


def having(key: Callable[[Cell], object], wanted: object) -> Callable[[Cell], bool]:
    return lambda cell: key(cell) == wanted


def finding(cell: Cell, name: str) -> str:
    """Join the trials' findings of this name, with how often each occurs if they differ."""
    found = Counter(trial.findings[name] for trial in cell.trials if name in trial.findings)
    return listed(text if len(found) == 1 else f"{text} ({times})" for text, times in found.most_common())


def _entry(cell: Cell | None, show: Callable[[Cell], Value]) -> Value:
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
