"""Selects the work whose cost the first screen leads with, and prices each adapter on it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from harness.report.sections.overview.cost_and_payback import cost_of_a_success, is_live
from harness.report.sections.overview.headline_selection import HeadlineSelection, frameworks_of
from harness.report.sections.topics import conversations
from harness.report.view.cell_groups import CellGroup, forgets, group_cells, samples
from harness.report.view.costs import as_it_comes, cost_of
from harness.report.view.model import Cost, CostRatio
from harness.results.model import Cell, Results
from harness.wire.conversation import ProtocolName

Problem = Literal["forgets", "fails", "unsupported", "not measured"]
_PROBLEMS: dict[str, Problem] = {"failed": "fails", "unsupported": "unsupported", "error": "not measured"}


@dataclass(frozen=True)
class Outcome:
    """What one conversation or run costs on an adapter, or why it has no cost."""

    cell: Cell | None = None
    problem: Problem | None = "not measured"
    cost: Cost | None = None
    ratio: CostRatio | None = None


@dataclass(frozen=True)
class Work:
    """One scenario, or all the files of recorded conversations taken together."""

    groups: tuple[CellGroup, ...]

    @property
    def cells(self) -> list[Cell]:
        return [cell for group in self.groups for cell in group.cells]

    @property
    def is_conversation(self) -> bool:
        return self.groups[0].kind == "conversation"

    @property
    def conversations(self) -> int:
        return sum(
            int(max((each for cell in group.cells for each in samples(cell, "conversations")), default=0))
            for group in self.groups
        )

    @property
    def leading_cells(self) -> list[Cell]:
        """A cell of each default, or else of its variants. A baseline's variants count only alone."""
        defaults = {cell.framework for cell in self.cells if not cell.is_variant}
        others = [cell for cell in self.cells if not cell.is_baseline]
        cells = [cell for cell in others if not (cell.is_variant and cell.framework in defaults)] or others
        first: dict[str, Cell] = {}
        for cell in cells:
            first.setdefault(cell.adapter, cell)
        return list(first.values())

    def outcome(self, adapter: str, protocol: ProtocolName) -> Outcome:
        found = [(group, cell) for group in self.groups if (cell := group.cell_of(adapter, protocol))]
        cells = [cell for _, cell in found]
        for cell in filter(forgets, cells):
            return Outcome(cell, "forgets")
        for cell in (cell for cell in cells if cell.status != "ok" and not self._cost(cell)):
            return Outcome(cell, _PROBLEMS[cell.status])
        if len(cells) < len(self.groups) or not (cost := self._mean(cells)):
            return Outcome(next(iter(cells), None))
        baseline = self._mean([_baseline(group, cell) for group, cell in found])
        ratio = CostRatio(cost, baseline, "gap") if baseline and baseline.input_tokens else None
        return Outcome(cells[0], None, cost, ratio)

    def _mean(self, cells: Sequence[Cell | None]) -> Cost | None:
        """Price the mean conversation of the cells, or the one run."""
        costs = [cost for cell in cells if cell and (cost := self._cost(cell))]
        if len(costs) < len(cells):
            return None
        count = sum(cell.median("conversations") or 1 for cell in cells if cell)
        bills = tuple(bill.scaled(1 / count) for cost in costs for bill in cost.bills)
        return replace(costs[0], bills=bills, estimate=any(cost.estimate for cost in costs))

    def _cost(self, cell: Cell) -> Cost | None:
        # One metric for all, since a cached cost beside an uncached one would turn the order round.
        name = as_it_comes(cell, *(c for c in self.cells if c.model == cell.model and c.status == "ok"))
        if is_live(cell):
            return cost_of_a_success(cell, name)
        return cost_of(cell, name) if cell.status == "ok" else None


def _baseline(group: CellGroup, cell: Cell) -> Cell | None:
    """Find the baseline. A live one counts even with failed trials, since their cost is included."""
    other = group.cell_of(cell.baseline, cell.protocol)
    return other if other and is_live(other) and is_live(cell) else group.baseline_of(cell)


def select_work(results: Results, selection: HeadlineSelection) -> tuple[Work | None, Work | None]:
    """Select the leading work, and the recorded conversations if they stand beside it.

    A scenario's conversations lead, since anyone can repeat them. Then recorded ones, then the main task.
    """
    groups = conversations.groups(results) or (
        [] if selection.main_group else group_cells(c for c in results.cells if c.kind == "conversation")
    )
    widest: dict[str, CellGroup] = {}
    for group in sorted(groups, key=lambda group: -len(frameworks_of(group))):
        widest.setdefault(group.first.scenario, group)
    from_files = {name for name, info in results.scenarios.items() if info.file}
    files = tuple(widest[name] for name in results.scenarios if name in from_files and name in widest)
    recorded = Work(files) if files else None
    for name in (name for name in widest if name not in from_files):
        return Work((widest[name],)), recorded
    main = selection.main_group
    return recorded or (Work((main,)) if main else None), None
