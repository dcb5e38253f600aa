"""Serves the gateway from a thread, and hands each request to the route of the current test or fixture."""

import asyncio
import threading
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web

from harness.errors import BadInput
from harness.gateway.base_session import Session
from harness.gateway.listener import Listener, new_token
from harness.gateway.model_routes import ModelRoutes
from harness.gateway.response_writer import ResponseWriter
from harness.gateway.server import Gateway
from harness.guard.plugin.environment import Variables
from harness.journal.write import Journal
from harness.replies.live_for_programs import Passthrough
from harness.replies.source import Answer
from harness.wire.protocols import protocol_at, refusal
from harness.wire.providers import DUMMY_KEY, PROVIDERS

_BETWEEN_TESTS = (
    "Tare refused a call that was made outside any test, such as at import. Make it in a test, or in a "
    "function-scoped fixture."
)


@dataclass
class Route:
    """What serves the requests of one test or fixture."""

    models: ModelRoutes | None = None
    closed: str | None = None
    """Why model calls are refused. Without `models`, so is every other request."""
    upstreams: dict[str, str] | None = None
    """Where requests are sent on to, if they are."""
    refused: list[str] = field(default_factory=list)


class GatewayThread:
    def __init__(self, recorded_urls: set[str], providers: tuple[str, ...]) -> None:
        self._listener, self._token = Listener(), new_token()
        self.url = self._listener.url(self._token)
        self.variables = Variables(self.url, recorded_urls, providers)
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever, name="tare-gateway", daemon=True)
        self._routes = [Route(closed=_BETWEEN_TESTS)]
        self._passthrough = Passthrough({})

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
            self.run(self._passthrough.close())
            self.loop.call_soon_threadsafe(self.loop.stop)
            self.thread.join()
            self.loop.close()

    @contextmanager
    def connected(self, route: Route) -> Iterator[None]:
        self._routes.append(route)
        try:
            yield
        finally:
            self._routes = [each for each in self._routes if each is not route]

    def passing(self) -> Route:
        """A route that sends calls where they would have gone without Tare, and keeps nothing."""
        try:
            self._passthrough.upstreams = self.variables.upstreams()
        except BadInput as error:
            return Route(closed=str(error))
        return Route(
            ModelRoutes(Session(Journal(None, "unmarked", keep=False)), self._passthrough),
            upstreams=self._passthrough.upstreams,
        )

    def run(self, work: Coroutine[Any, Any, object]) -> None:
        asyncio.run_coroutine_threadsafe(work, self.loop).result()

    async def _handle(self, request: web.Request, path: str) -> web.StreamResponse:
        route = self._routes[-1]
        if route.models is None or (route.closed and request.method == "POST" and protocol_at(path)):
            return await _refuse(route, request, path, route.closed or _BETWEEN_TESTS)
        provider = path.partition("/")[0]
        if route.upstreams is None or provider not in PROVIDERS:
            return await route.models.handle_by_provider(request, path)
        headers = request.headers.copy()
        for name, value in request.headers.items():
            if DUMMY_KEY not in value:
                continue
            if key := self.variables.key(provider, name):
                headers[name] = value.replace(DUMMY_KEY, key)
            elif route.upstreams.get(provider) == PROVIDERS[provider].default_url:
                variable = PROVIDERS[provider].key_variables[0]
                reason = f"This call needs the real provider, and {variable} holds only Tare's stand-in."
                return await _refuse(route, request, path, reason)
        return await route.models.handle_by_provider(request.clone(headers=headers), path)


async def _refuse(route: Route, request: web.Request, path: str, reason: str) -> web.StreamResponse:
    route.refused.append(reason)
    return await ResponseWriter(request, None).finish(Answer(refusal(protocol_at(path), reason)))
