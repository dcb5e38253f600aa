"""Holds a trial at the place where it is to be killed, until the runner has killed it."""

import asyncio
from contextlib import suppress

from harness.scenario.model import Barrier, Scenario

# A framework that runs its branches one by one may start the held one first.
_BRANCH_PATIENCE_S = 30


class Barriers:
    def __init__(self, scenario: Scenario) -> None:
        self.kills = 0
        self.reached = asyncio.Event()
        self._killed = asyncio.Event()
        self._scenario = scenario
        self._results = 0
        self._unfinished = set(range(1, scenario.runs))
        self._others_finished = asyncio.Event()

    def result_returned(self, run: int) -> None:
        self._results += run == self._scenario.runs

    def finished(self, run: int) -> None:
        self._unfinished.discard(run)
        if not self._unfinished:
            self._others_finished.set()

    def due(self, barrier: Barrier, run: int) -> bool:
        scenario = self._scenario
        if scenario.crash_after is None or self.kills >= scenario.crashes or run != scenario.runs:
            return False
        return barrier == scenario.crash_barrier and self._results >= (
            1 if self.kills else scenario.crash_after
        )

    async def hold(self) -> None:
        killed = self._killed
        if self._scenario.runs:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._others_finished.wait(), _BRANCH_PATIENCE_S)
            await asyncio.sleep(self._scenario.reply_delay_s)
        if not killed.is_set():
            self.reached.set()
        await killed.wait()

    def release(self) -> None:
        """Release the held requests of a process that has ended, and reset for the next one."""
        self._killed.set()
        if self.reached.is_set():
            self.kills += 1
            self._results = 0
        self.reached, self._killed = asyncio.Event(), asyncio.Event()
