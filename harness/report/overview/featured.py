"""Picks the comparisons that the first screen draws on."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.report.comparison import Comparison, work_apart_from
from harness.results.model import Cell

_MOST_SENDING = 4


@dataclass(frozen=True)
class Featured:
    sending: list[Comparison]
    approvals: list[Comparison]
    crashes: list[Comparison]

    @property
    def all(self) -> list[Comparison]:
        return [*self.sending, *self.approvals, *self.crashes]

    @property
    def lead(self) -> Comparison | None:
        """The longest uninterrupted work that all took part in. Money and time are told of it."""

        def fitness(each: Comparison) -> tuple[int, float]:
            calls = [cell.median("roundtrips") or 0 for cell in each.cells if cell.adapter == cell.baseline]
            return len(contenders(each)), max(calls, default=0)

        return max(self.sending, key=fitness, default=None)


def feature(comparisons: Sequence[Comparison]) -> Featured:
    """Each scenario's first parameters, with both ways of batching and both decisions."""
    sending: list[Comparison] = []
    uninterrupted = [each for each in comparisons if each.kind == "uninterrupted"]
    for scenario in dict.fromkeys(each.first.scenario for each in uninterrupted):
        ways = _first_work([each for each in uninterrupted if each.first.scenario == scenario], "batch")
        if len(sending) + len(ways) > _MOST_SENDING:
            break
        sending += ways
    approvals = _first_work([each for each in comparisons if each.kind == "approval"], "decision")
    return Featured(sending, approvals, [each for each in comparisons if each.kind == "crash"][:1])


def contenders(comparison: Comparison) -> list[Cell]:
    """The frameworks' defaults. Where none ran, whatever did beside the baseline, and else the baseline."""
    others = [cell for cell in comparison.cells if cell.adapter != cell.baseline]
    return [cell for cell in others if ":" not in cell.adapter] or others or list(comparison.cells)


def _first_work(comparisons: list[Comparison], either_way: str) -> list[Comparison]:
    works = [(each.first.scenario, work_apart_from(each, either_way)) for each in comparisons]
    return [each for each, work in zip(comparisons, works, strict=True) if work == works[0]][:2]
