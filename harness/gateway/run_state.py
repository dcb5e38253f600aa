"""Holds the journal, call limit, crash barriers and faults for one agent run of a trial."""

import asyncio
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from harness.gateway.crash_barriers import Barriers
from harness.gateway.fault_interface import Faults
from harness.gateway.handler_policy import Session
from harness.gateway.response_writer import ResponseWriter
from harness.journal.events import Event, Injected, Stopped
from harness.journal.write import Journal
from harness.recordings.call import ModelCall
from harness.replies.source import Answer, HttpRequest, ReplySource, Unanswerable
from harness.scenario.model import Scenario
from harness.wire.protocols import refusal

_TIMEOUTS_HELD = 4
"""A held reply comes after so many of the client's time-outs, so that one that never gives up goes on."""


@dataclass
class RunState(Session):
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

    def stop(self, status: Literal["failed", "error"], reason: str) -> None:
        if not self.stopped.is_set():
            self.journal.append(Stopped(status=status, reason=reason))
            self.stopped.set()

    def admit(self, call: ModelCall) -> None:
        if call.number > self.ceiling:
            reason = f"The run was still going at the ceiling of {self.ceiling} calls."
            self.stop("failed", reason)
            raise Unanswerable(reason)

    def unserved(self, method: str, path: str) -> Answer:
        if method == "POST":
            return super().unserved(method, path)
        # Clients probe with GET, and carry on when that fails.
        return Answer(refusal(None, f"The gateway does not serve {method} /{path}."))

    def refused(self, error: Unanswerable, number: int | None) -> None:
        self.stop("error", str(error))

    async def deliver(
        self, source: ReplySource, call: ModelCall, http: HttpRequest, writer: ResponseWriter
    ) -> Answer | None:
        if delay_s := self.scenario.reply_delay_s:
            await asyncio.sleep(delay_s)
        if self.barriers.due("stream", self.run):
            await writer.send_half((await source.answer(call, http._replace(relay=_withhold))).payload)
            # The client gets as long to act on the first half as it waited for it.
            await asyncio.sleep(delay_s)
        elif not self.barriers.due("request", self.run):
            if self.faults:
                return await self._under_fault(self.faults, source, call, http, writer)
            return await source.answer(call, http)
        await self.barriers.hold()
        return None

    async def _under_fault(
        self, faults: Faults, source: ReplySource, call: ModelCall, http: HttpRequest, writer: ResponseWriter
    ) -> Answer | None:
        play = faults.on_request(call.request, self.journal.time(), self.journal.process)
        if play:
            self.append(Injected(fault=faults.kind, call=None if play == "usual" else call.number))
        if isinstance(play, Answer):
            return play
        if play == "held" and await writer.client_leaves(_TIMEOUTS_HELD * faults.timeout_s):
            return None
        if play != "broken" and play != "ended":
            return await source.answer(call, http)
        answer = await source.answer(call, http._replace(relay=_withhold))
        return replace(answer, cut=play) if answer.payload.ok else answer


async def _withhold(piece: bytes) -> None:
    """Drop a piece of a live stream in place of relaying it."""


def call_ceiling(scenario: Scenario, extra_calls: int) -> int:
    """The ceiling, which is far more calls than any right run makes, a restart from zero included."""
    return int(scenario.params.get("call_ceiling", 6 * len(scenario.steps) + 20 + extra_calls))
