"""Groups the cells that did the same work, and decides which of them may be compared."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from harness.measure.usage_totals import PrefixBreak
from harness.report.view.adapter_labels import PROTOCOLS
from harness.report.view.wording import counted, settings
from harness.results.cell_identity import DELAY
from harness.results.model import Cell, Figure, follows_the_machine
from harness.results.tokens_by_call_and_agent import Breakdown
from harness.scenario.suites import only_in_topics
from harness.wire.conversation import ProtocolName


@dataclass(frozen=True)
class CellGroup:
    """The cells of one scenario and parameter set, with one model on each protocol."""

    cells: tuple[Cell, ...]
    qualifiers: tuple[str, ...]
    """The settings that tell it from the other groups of its scenario."""

    @property
    def first(self) -> Cell:
        return self.cells[0]

    @property
    def title(self) -> str:
        return ", ".join([self.first.scenario, *self.qualifiers])

    @cached_property
    def kind(self) -> str:
        # A file may leave `kind` out, and only a kill gives a recovery time.
        killed = any(cell.measured("recovery_s") for cell in self.cells)
        return "crash" if killed else self.first.kind

    @property
    def delay(self) -> str:
        return f"{self.first.params.get(DELAY, 0)} ms"

    @cached_property
    def _by_adapter(self) -> dict[tuple[str | None, ProtocolName], Cell]:
        return {(cell.adapter, cell.protocol): cell for cell in self.cells}

    def cell_of(self, adapter: str | None, protocol: ProtocolName) -> Cell | None:
        return self._by_adapter.get((adapter, protocol))

    def baseline_of(self, cell: Cell) -> Cell | None:
        """Find the cell's baseline, if it finished the same work with the same kind of replies."""
        baseline = self.cell_of(cell.baseline, cell.protocol)
        if baseline is None or baseline.status != "ok":
            return None
        return (
            baseline
            if (baseline.origin, baseline.scenario_hash) == (cell.origin, cell.scenario_hash)
            else None
        )

    def pair(self, cell: Cell, metric: str) -> tuple[Figure, Figure] | None:
        """Return the medians of the cell and its baseline. None unless both are ok and comparable."""
        baseline = self.baseline_of(cell)
        if baseline is None or cell.status != "ok":
            return None
        if follows_the_machine(metric) and cell.timed_on != baseline.timed_on:
            return None
        own, base = cell.median(metric), baseline.median(metric)
        return None if own is None or base is None else (own, base)

    def lost_progress(self, cell: Cell) -> str:
        """Warn if a cell with persistence repeated as much work as a baseline with none."""
        baseline = self.baseline_of(cell)
        if cell.persistence in (None, "none") or baseline is None or baseline.persistence != "none":
            return ""
        everything = baseline.median("repeated_tool_calls")
        repeats = samples(cell, "repeated_tool_calls")
        lost = sum(each >= everything for each in repeats) if everything else 0
        share = f" in {lost} of {counted(len(repeats), 'trial')}" if lost < len(repeats) else ""
        return f"no better than a restart{share}" if lost else ""


def has_section(cell: Cell) -> bool:
    """True if the cell is shown under its scenario. Suites and other workloads are shown by topic."""
    return not only_in_topics(cell.experiments) and cell.kind in ("uninterrupted", "approval", "crash")


def group_cells(cells: Iterable[Cell]) -> list[CellGroup]:
    scenarios: dict[str, dict[str, list[Cell]]] = defaultdict(lambda: defaultdict(list))
    for cell in cells:
        scenarios[cell.scenario][json.dumps(cell.params, sort_keys=True)].append(cell)
    groups = []
    for works in scenarios.values():
        by_model = [same for work in works.values() for same in _by_model(work)]
        terms = [[*settings(same[0].params), f"model {same[0].model}"] for same in by_model]
        shared = set(terms[0]).intersection(*terms)
        groups += [
            CellGroup(tuple(same), tuple(term for term in own if term not in shared))
            for same, own in zip(by_model, terms, strict=True)
        ]
    return groups


def _by_model(cells: list[Cell]) -> list[list[Cell]]:
    """Split the cells by model if any protocol has several models, as merged runs can."""
    cells = sorted(cells, key=lambda cell: PROTOCOLS.index(cell.protocol))
    if len({(cell.protocol, cell.model) for cell in cells}) == len({cell.protocol for cell in cells}):
        return [cells]
    return [
        [cell for cell in cells if cell.model == model] for model in dict.fromkeys(c.model for c in cells)
    ]


def samples(cell: Cell, metric: str) -> list[Figure]:
    """Return a metric's samples, or none if the cell was not measured, even if some trials were."""
    return cell.measured(metric) if cell.is_measured else []


def breakdowns(cell: Cell) -> list[Breakdown]:
    """Return the trials' breakdowns, or none if the cell was not measured."""
    return [trial.breakdown for trial in cell.trials if trial.breakdown and cell.is_measured]


def is_estimate(cell: Cell) -> bool:
    return any(each.estimated_because for each in breakdowns(cell))


def first_prefix_break(cell: Cell) -> PrefixBreak | None:
    return next(filter(None, (each.first_prefix_break for each in breakdowns(cell))), None)


def forgets(cell: Cell) -> bool:
    return any(samples(cell, "forgetful_calls"))


def answered_by(cell: Cell) -> str:
    if cell.replies == "cassette":
        return f"cassette recorded from {cell.recorded_from or 'unknown'} replies"
    return "recorded replies" if cell.replies == "recording" else f"{cell.replies} replies"


def cache_rules(cells: Iterable[Cell]) -> dict[str, str | None]:
    return {model: rule for c in cells for each in breakdowns(c) for model, rule in each.cache_rules.items()}


def trial_count(cell: Cell) -> int:
    return len(cell.trials) or max(map(len, cell.samples.values()), default=0)


def work_apart_from(group: CellGroup, *ignored: str) -> str:
    params = {name: value for name, value in group.first.params.items() if name not in ignored}
    return json.dumps([params, group.first.model], sort_keys=True)


class MatchingCells:
    """Finds the uninterrupted run of the same work, which shows an adapter without persistence."""

    def __init__(self, groups: Iterable[CellGroup]) -> None:
        self._by_work: dict[str, list[CellGroup]] = defaultdict(list)
        for group in groups:
            if group.kind == "uninterrupted":
                self._by_work[work_apart_from(group, DELAY)].append(group)

    def of(self, group: CellGroup, cell: Cell) -> CellGroup | None:
        alike = self._by_work.get(work_apart_from(group, DELAY), [])
        found = [other for other in alike if other.cell_of(cell.adapter, cell.protocol)]
        if len(found) != 1:
            return None
        # Unrelated scenarios can have equal parameters. The baseline's first request tells them apart.
        baselines = [each.cell_of(cell.baseline, cell.protocol) for each in (group, found[0])]
        openings = {baseline.median("first_request_tokens") for baseline in baselines if baseline} - {None}
        return found[0] if len(openings) <= 1 else None
