"""Serves one gateway URL from a thread, and hands each request to whoever has the line at that moment."""

import asyncio
import sys
import threading
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web

from harness.errors import BadInput
from harness.gateway.listener import Listener, new_token
from harness.gateway.response_writer import ResponseWriter
from harness.gateway.server import Gateway
from harness.guard.plugin.environment import Variables
from harness.guard.settings import Settings
from harness.guard.tap import IncomingRequest, Tap
from harness.replies.source import Answer, Relay, Unanswerable
from harness.replies.upstream import Upstream
from harness.wire.protocols import protocol_at, refusal
from harness.wire.providers import PROVIDERS
from harness.wire.providers.provider import DUMMY_KEY

_BETWEEN_TESTS = (
    "Tare refused a call that was made outside any test, such as at import. Make it in a test, or in a "
    "function-scoped fixture."
)


@dataclass
class Route:
    """Who gets the requests."""

    tap: Tap | None = None
    closed: str | None = None
    """Why model calls are refused. Without a tap, so is every other request."""
    upstreams: dict[str, str] | None = None
    """Where the tap sends requests on to, if it does."""
    refused: list[str] = field(default_factory=list)


class Passthrough(Tap):
    """Sends an unmarked test's calls where they would have gone without Tare, and keeps nothing."""

    def __init__(self) -> None:
        super().__init__(Settings(), sys.maxsize)
        self.upstreams: dict[str, str] = {}
        self._upstream = Upstream()

    async def answer(self, sent: IncomingRequest, relay: Relay) -> Answer:
        try:
            return await self._upstream.send(
                sent.method, sent.url_at(self.upstreams), sent.headers, sent.body, relay
            )
        except Unanswerable as error:
            return sent.unreached(error)

    async def close(self, patient: bool = True) -> None:
        await self._upstream.close()


class GatewayThread:
    def __init__(self, recorded_urls: set[str], providers: tuple[str, ...]) -> None:
        self._listener, self._token = Listener(), new_token()
        self.url = self._listener.url(self._token)
        self.variables = Variables(self.url, recorded_urls, providers)
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever, name="tare-gateway", daemon=True)
        self._lines = [Route(closed=_BETWEEN_TESTS)]
        self._passer = Passthrough()

    @contextmanager
    def serving(self) -> Iterator[None]:
        self.thread.start()
        gateway = Gateway(self._listener)
        self.run(gateway.__aenter__())
        try:
            with gateway.mount(self._handle, self._token):
                yield
        finally:
            self.run(gateway.__aexit__())
            self.run(self._passer.close())
            self.loop.call_soon_threadsafe(self.loop.stop)
            self.thread.join()
            self.loop.close()

    @contextmanager
    def connected(self, line: Route) -> Iterator[None]:
        self._lines.append(line)
        try:
            yield
        finally:
            self._lines = [each for each in self._lines if each is not line]

    def passing(self) -> Route:
        try:
            self._passer.upstreams = self.variables.upstreams()
        except BadInput as error:
            return Route(closed=str(error))
        return Route(self._passer, upstreams=self._passer.upstreams)

    def run(self, work: Coroutine[Any, Any, object]) -> None:
        asyncio.run_coroutine_threadsafe(work, self.loop).result()

    async def _handle(self, request: web.Request, path: str) -> web.StreamResponse:
        line = self._lines[-1]
        if line.tap is None or (line.closed and request.method == "POST" and protocol_at(path)):
            return _refuse(line, request, path, line.closed or _BETWEEN_TESTS)
        provider = path.partition("/")[0]
        if line.upstreams is None or provider not in PROVIDERS:
            return await line.tap.handle(request, path)
        headers = request.headers.copy()
        for name, value in request.headers.items():
            if DUMMY_KEY not in value:
                continue
            if key := self.variables.key(provider, name):
                headers[name] = value.replace(DUMMY_KEY, key)
            elif line.upstreams.get(provider) == PROVIDERS[provider].default_url:
                variable = PROVIDERS[provider].key_variables[0]
                reason = f"This call needs the real provider, and {variable} holds only Tare's stand-in."
                return _refuse(line, request, path, reason)
        return await line.tap.handle(request.clone(headers=headers), path)


def _refuse(line: Route, request: web.Request, path: str, reason: str) -> web.StreamResponse:
    line.refused.append(reason)
    return ResponseWriter(request).finish(refusal(protocol_at(path) or "chat", reason))
