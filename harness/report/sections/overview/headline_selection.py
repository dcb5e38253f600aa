"""Selects the groups of cells that the headline and the findings are based on."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.report.view.cell_groups import CellGroup, group_cells, work_apart_from
from harness.report.view.wording import settings
from harness.results.cell_identity import DELAY
from harness.results.model import Cell

_MOST_UNINTERRUPTED = 4


@dataclass(frozen=True)
class HeadlineSelection:
    uninterrupted: list[CellGroup]
    approvals: list[CellGroup]
    crashes: list[CellGroup]

    @property
    def all(self) -> list[CellGroup]:
        return [*self.uninterrupted, *self.approvals, *self.crashes]

    @property
    def main_group(self) -> CellGroup | None:
        """The group for cost and time: of those that most frameworks ran, the one with most calls."""

        def size(each: CellGroup) -> tuple[int, float]:
            calls = [cell.median("roundtrips") or 0 for cell in each.cells if cell.is_baseline]
            return len(frameworks_of(each)), max(calls, default=0)

        return max(self.uninterrupted, key=size, default=None)


def select_headline(groups: Sequence[CellGroup]) -> HeadlineSelection:
    """Select each scenario's first parameters, with both values of `batch` and both decisions."""
    chosen: list[CellGroup] = []
    uninterrupted = [each for each in groups if each.kind == "uninterrupted"]
    for scenario in dict.fromkeys(each.first.scenario for each in uninterrupted):
        ways = _first_work([each for each in uninterrupted if each.first.scenario == scenario], "batch")
        if len(chosen) + len(ways) > _MOST_UNINTERRUPTED:
            break
        chosen += ways
    approvals = _first_work([each for each in groups if each.kind == "approval"], "decision")
    crashes = [each for each in groups if each.kind == "crash"]
    return HeadlineSelection(
        chosen, approvals, sorted(crashes, key=lambda each: bool(crash_options(each.first)))[:1]
    )


def select_from_suites(cells: Sequence[Cell]) -> HeadlineSelection:
    """Select for a run of suites alone: of each kind, the simplest work that most defaults did."""

    def defaults(group: CellGroup) -> int:
        return sum(not cell.is_variant and not cell.is_baseline for cell in group.cells)

    def best(kind: str) -> list[CellGroup]:
        found = [each for each in group_cells(cell for cell in cells if cell.kind == kind) if defaults(each)]
        return sorted(found, key=lambda each: (-defaults(each), len(crash_options(each.first))))[:1]

    return HeadlineSelection(best("uninterrupted"), best("approval"), best("crash"))


def crash_options(cell: Cell) -> list[str]:
    """List the settings that make a crash or an approval harder than the basic case."""
    basic: dict[str, object] = {"crash_barrier": "request", "crashes": 1, "deliveries": 1}
    basic |= {"deploy": False, "kill_at_gate": False, "batch": False}
    harder = {name: value for name, value in cell.params.items() if basic.get(name, value) != value}
    # With instant replies a background checkpoint races the kill, as it would not with a real model.
    harder |= {DELAY: 0} if cell.kind == "crash" and cell.params.get(DELAY) == 0 else {}
    return settings(harder | ({"decision": "edit"} if cell.params.get("decision") == "edit" else {}))


def frameworks_of(group: CellGroup) -> list[Cell]:
    """Select the frameworks' defaults. If none ran, the variants, and failing that the baseline."""
    others = [cell for cell in group.cells if not cell.is_baseline]
    return [cell for cell in others if not cell.is_variant] or others or list(group.cells)


def _first_work(groups: list[CellGroup], either_way: str) -> list[CellGroup]:
    works = [(each.first.scenario, work_apart_from(each, either_way)) for each in groups]
    return [each for each, work in zip(groups, works, strict=True) if work == works[0]][:2]
