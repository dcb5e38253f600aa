"""What `record` and `check` share: they redact a program's requests, and stop one that runs away."""

import asyncio
import math
import os
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from urllib.parse import parse_qs

from aiohttp import web

from harness.cassette.redact.redactor import Redactor
from harness.cassette.redact.rules import secret_rules
from harness.errors import quote
from harness.gateway.handler_policy import Session
from harness.gateway.model_routes import ModelRoutes
from harness.gateway.response_writer import ResponseWriter
from harness.guard.cost.prompt_timestamps import ClockWatch
from harness.guard.rules.budget import UNCOUNTED_CALL
from harness.guard.settings import Settings
from harness.guard.traffic.router import ModelHandler, Router
from harness.guard.traffic.tool_player import ToolPlayer
from harness.guard.traffic.tool_recorder import ToolRecorder
from harness.journal.events import Killed, Observed, Stopped
from harness.journal.write import Journal
from harness.pricing.cache_rules import cache_rule
from harness.recordings.call import ModelCall
from harness.recordings.formats.journal import read_calls
from harness.replies.source import Answer, HttpRequest, MustStop, ReplySource, Unanswerable
from harness.replies.upstream import Upstream
from harness.wire.model_paths import is_uncounted_model_call
from harness.wire.providers import without_accounts


def new_redactor(settings: Settings) -> Redactor:
    return Redactor([*settings.redact, *secret_rules(os.environ)])


class ProgramSession(Session):
    """The session of a user's program. Its journal holds only redacted text."""

    routes: ModelRoutes
    tools: ToolRecorder | ToolPlayer
    model_hosts: Collection[str] = ()
    longest_prompt: float = math.inf
    """In tokens, where that is known. No clock matters in a run that is too short to be cached."""
    base_urls: Collection[str] = ()

    def __init__(self, settings: Settings, default_ceiling: int, journal: Journal | None = None) -> None:
        super().__init__(journal or Journal(None, "program", share=True))
        self.journal.process = 1
        self.settings = settings
        self.redactor = new_redactor(settings)
        self.upstream = Upstream()
        self._clocks = ClockWatch(self.journal)
        self.other_requests = 0
        self.kill_due = asyncio.Event()
        self.stopped_because: str | None = None
        self._ceiling = int(settings.ceiling or default_ceiling)

    def router(self, models: ModelHandler | None = None) -> Router:
        """The proxy's policy for this program. `models` stands between it and the session's own routes."""
        handler = models or self.routes.handle
        return Router(
            handler,
            self.upstream,
            self.settings,
            self.tools,
            self.model_hosts,
            self.base_urls,
            self.uncounted_call,
        )

    def uncounted_call(self, request: web.Request) -> None:
        """Take note of a call to a model in a protocol that Tare cannot count."""
        self.other_requests += 1
        self.append_new(Observed, name=UNCOUNTED_CALL)

    def receive(self, http: HttpRequest, number: int) -> tuple[str, str]:
        if self.stopped_because:
            raise Unanswerable(self.stopped_because)
        self.redactor.learn(http.headers)
        for key in parse_qs(http.query).get("key", ()):
            self.redactor.hide(key, "the value of the parameter key")
        path, body = super().receive(http, number)
        if not http.protocol:
            self.other_requests += 1
            if is_uncounted_model_call(http.method, f"/{path}", names_model=True):
                self.append_new(Observed, name=UNCOUNTED_CALL)
        # A model call's path holds nothing else of the user's.
        path = without_accounts(path)
        path = path if http.protocol else self.redactor.path(path)
        place = f"call {number}" if http.protocol else f"a request to /{path}"
        return path, self.redactor.request(http.protocol, body, place)

    async def deliver(
        self, source: ReplySource, call: ModelCall, http: HttpRequest, writer: ResponseWriter
    ) -> Answer | None:
        if request := call.parsed:
            rule = cache_rule(replace(request, model=self.settings.deployments.get(call.model, call.model)))
            # A recording watches every model, since only a reply tells which one a deployment runs.
            if self.longest_prompt >= (rule.minimum if rule else math.inf):
                await self._clocks.before_reply(request)
        return await source.answer(call, http)

    def admit(self, call: ModelCall) -> None:
        if call.number > self._ceiling:
            raise MustStop(
                f"The program was stopped at the ceiling of {self._ceiling} calls, which `ceiling` raises."
            )

    def refused(self, error: Unanswerable, number: int | None) -> None:
        if self.stopped_because:
            return
        if isinstance(error, MustStop):
            self.stopped_because = f"{error}{_repeated_ending(read_calls(self.journal.events))}"
            self.append_new(Stopped, status="failed", reason=self.stopped_because)
            self.kill_due.set()
        else:
            super().refused(error, number)

    def restart(self, killed_at: float) -> None:
        """Take note that the program was killed, and that another process is about to resume its work."""
        self.append_new(Killed, self.journal.time(killed_at))
        self.journal.process += 1
        self.kill_due.clear()

    async def close(self, wait: bool = True) -> None:
        """Finish up on the gateway's loop after the program has ended. An interrupted run does not wait."""
        await self.upstream.close()

    def secret_notes(self) -> list[str]:
        return [
            f"A likely secret was not saved: {found}. The cassette has {placeholder} there."
            for placeholder, found in self.redactor.secrets.items()
        ]


def _repeated_ending(calls: Iterable[ModelCall]) -> str:
    """A sentence that names what the most requests end with, if several end alike."""
    endings: Counter[str] = Counter()
    for messages in (call.parsed.messages for call in calls if call.parsed and call.parsed.messages):
        last = messages[-1]
        asked = [each for message in messages for each in message.calls if each.id == last.call_id]
        if asked:
            endings[f"answer the tool call {asked[-1].name}({quote(asked[-1].arguments)[1:-1]})"] += 1
        else:
            endings[f"end with the {last.role} message {quote(last.text)}"] += 1
    ending, times = next(iter(endings.most_common(1)), ("", 0))
    return f" {times} of its calls {ending}." if times > 1 else ""
