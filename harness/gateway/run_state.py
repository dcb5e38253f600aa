"""What the routes of one run share: the journal, the barriers, and the means to stop the trial."""

import asyncio
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from harness.gateway.barriers import Barriers
from harness.gateway.faults import Faults
from harness.journal.events import Event, Request, Response, Stopped
from harness.journal.write import Journal
from harness.scenario.model import Scenario


@dataclass(frozen=True)
class RunState:
    scenario: Scenario
    journal: Journal
    barriers: Barriers
    stopped: asyncio.Event
    run: int = 0
    faults: Faults | None = None
    extra_calls: int = 0

    @cached_property
    def ceiling(self) -> int:
        return call_ceiling(self.scenario, self.extra_calls)

    def append(self, event: Event, t: float | None = None) -> None:
        self.journal.append(event.model_copy(update={"run": self.run}) if self.run else event, t)

    def append_new(self, kind: type[Request | Response], t: float | None = None, **fields: Any) -> None:
        self.journal.append(kind(run=self.run, **self.journal.stamp(t), **fields))

    def stop(self, status: Literal["failed", "error"], reason: str) -> None:
        if not self.stopped.is_set():
            self.journal.append(Stopped(status=status, reason=reason))
            self.stopped.set()


def call_ceiling(scenario: Scenario, extra_calls: int) -> int:
    """Far more calls than any right run makes, a restart from zero included."""
    return int(scenario.params.get("call_ceiling", 6 * len(scenario.steps) + 20 + extra_calls))
