"""Serves one trial: its model calls, its tools and the adapter's events, for each of its runs."""

import asyncio
import re
from collections.abc import Callable
from typing import Any

from aiohttp import web
from pydantic import ValidationError

from harness.errors import suggest
from harness.gateway.crash_barriers import Barriers
from harness.gateway.fault_interface import Faults
from harness.gateway.model_routes import ModelRoutes
from harness.gateway.run_state import RunState
from harness.gateway.tool_routes import ToolRoutes
from harness.journal.events import Answered, Observed, Paused, Ready, ReportedUsage, Saved
from harness.journal.write import Journal
from harness.replies.source import ReplySource
from harness.scenario.model import Scenario
from harness.wire.conversation import WireError
from harness.wire.validate import an_object, parse_json

_REPORTS: dict[str, type[Ready | Saved | Paused | Observed | ReportedUsage | Answered]] = {
    "ready": Ready,
    "save": Saved,
    "paused": Paused,
    "observed": Observed,
    "usage": ReportedUsage,
    "answer": Answered,
}
_RUN = re.compile(r"runs/(\d{1,4})/")


class TrialRoutes:
    def __init__(
        self,
        scenario: Scenario,
        journal: Journal,
        open_source: Callable[[Scenario], ReplySource],
        faults: Faults | None = None,
        extra_calls: int = 0,
    ) -> None:
        self.state = RunState(
            scenario, journal, Barriers(scenario), asyncio.Event(), faults=faults, extra_calls=extra_calls
        )
        self.before_exit: Callable[[], None] = lambda: None
        """Called while the adapter waits on its last event, when its process can still be inspected."""
        self.publishable: Callable[[str], str] = lambda text: text
        """Takes secrets and local paths out of what an adapter quotes, such as an error."""
        self._states = [self.state] + [
            RunState(scenario.for_run(run), journal, self.state.barriers, self.state.stopped, run)
            for run in range(1, scenario.runs + 1)
        ]
        self._models = [ModelRoutes(state, open_source(state.scenario)) for state in self._states]
        self._tools = [ToolRoutes(state) for state in self._states]

    @property
    def in_flight(self) -> int:
        return sum(models.in_flight for models in self._models)

    async def handle(self, request: web.Request, path: str) -> web.StreamResponse:
        run = 0
        if (named := _RUN.match(path)) and int(named[1]) < len(self._states):
            run, path = int(named[1]), path[named.end() :]
        if path != "events" and not path.startswith("tools/"):
            return await self._models[run].handle(request, path)
        began = self.state.journal.time()
        try:
            fields = an_object(parse_json(await request.read(), "its body"), "its body")
            if path == "events":
                await self.report(self._states[run], fields)
                return web.Response(status=204)
            return await self.call_tool(run, path.removeprefix("tools/"), fields, began)
        except WireError as error:
            reason = f"The adapter's request to /{path} breaks the contract: {error}"
            self.state.stop("error", reason)
            return web.Response(status=400, text=reason)

    async def call_tool(self, run: int, name: str, arguments: dict[str, Any], began: float) -> web.Response:
        return await self._tools[run].call(name, arguments, began)

    async def report(self, state: RunState, fields: dict[str, Any]) -> None:
        """Journal an event that the adapter reports."""
        kind = str(fields.get("event"))
        if kind not in _REPORTS:
            raise WireError(f"there is no event '{kind}'. {suggest(kind, _REPORTS)}")
        quoted = {"observed": "text", "answer": "warning"}.get(kind, "")
        if isinstance(fields.get(quoted), str):
            fields[quoted] = self.publishable(fields[quoted])
        try:
            event = _REPORTS[kind].model_validate(fields | {"run": 0, "trial": ""})
        except ValidationError as error:
            problem = error.errors()[0]
            raise WireError(f"{kind}.{problem['loc'][0]}: {problem['msg']}") from None
        if isinstance(event, Saved | Observed) and event.began is not None and event.ended is not None:
            span = {"began": state.journal.time(event.began), "ended": state.journal.time(event.ended)}
            event = event.model_copy(update=span)
        if isinstance(event, Paused | Answered):
            self.before_exit()
        state.append(event)
        if isinstance(event, Answered):
            state.barriers.finished(state.run)
        if isinstance(event, Paused) and state.barriers.due("gate", state.run):
            await state.barriers.hold()
