"""Shows a run's progress on standard error: a bar in a terminal, and otherwise one line per trial."""

import time
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from harness.measure.outcome import Outcome
from harness.runner.matrix import PlannedCell
from harness.runner.run import Observer

_QUIET_S = 30


class RunProgress(Observer):
    def __init__(self, trials: int) -> None:
        self._console = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)
        self._bar = Progress(
            BarColumn(),
            MofNCompleteColumn(),
            TimeElapsedColumn(),
            TextColumn("{task.description}", markup=False),
            console=self._console,
            # Drawing takes the processor from the gateway, so it is done rarely.
            refresh_per_second=1,
            transient=True,
            disable=not self._console.is_terminal,
        )
        self._task = self._bar.add_task("preparing", total=trials)
        self._total = trials
        self._done = 0
        self._shares: dict[str, float] = {}
        """How far each running trial has come, by its cell."""
        self._last_note = time.monotonic()

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.stop()

    def expect(self, trials: int) -> None:
        self._total = trials
        self._bar.update(self._task, total=trials)

    def note(self, message: str) -> None:
        self._console.print(message)
        self._last_note = time.monotonic()

    def started(self, cell: PlannedCell) -> None:
        self._bar.update(
            self._task, description=f"{cell.scenario.name} on {cell.adapter.label}", refresh=True
        )

    def progressed(self, cell: PlannedCell, done: int, total: int) -> None:
        """Advance the bar by a conversation. Without a terminal, print a line now and then."""
        self._shares[cell.name] = min(done / total, 0.99)
        text = f"{cell.scenario.name} on {cell.adapter.label}: {done:,} of {total:,} conversations"
        self._bar.update(self._task, completed=self._done + sum(self._shares.values()), description=text)
        if not self._console.is_terminal and time.monotonic() - self._last_note > _QUIET_S:
            self.note(text)

    def finished(self, cell: PlannedCell, outcome: Outcome, trials: int) -> None:
        self._shares.pop(cell.name, None)
        self._done += trials
        self._bar.update(self._task, completed=self._done + sum(self._shares.values()))
        if outcome.status != "ok" or not self._console.is_terminal:
            ending = f"{outcome.status}. {outcome.reason}" if outcome.reason else outcome.status
            self.note(f"[{self._done}/{self._total}] {cell.scenario.name} on {cell.adapter.label}: {ending}")
