"""Decides how many trials run at once. Fewer do where their timings count."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.host.machine import usable_cores
from harness.runner.matrix import PlannedCell

_MOST_BY_DEFAULT = 4


@dataclass(frozen=True)
class Concurrency:
    timed: int
    """The run's `jobs`."""
    untimed: int

    def of(self, cell: PlannedCell) -> int:
        return 1 if cell.alone else self.timed if cell.timed else self.untimed

    def slowed(self, cells: Sequence[PlannedCell]) -> set[str]:
        """The names of the cells whose timings are left out of the report, because their trials compete."""
        room = min((self.of(cell) for cell in cells if cell.timed), default=self.timed)
        return {cell.name for cell in cells if not cell.timed and self.of(cell) > room}


def concurrency_for(jobs: int | None) -> Concurrency:
    """`--jobs` holds for all trials. Without it, timed trials leave a core to the gateway."""
    if jobs:
        return Concurrency(jobs, jobs)
    cores = usable_cores()
    return Concurrency(max(1, min(cores - 1, _MOST_BY_DEFAULT)), min(cores, _MOST_BY_DEFAULT))
