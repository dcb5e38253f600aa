"""Serves the gateway from a thread, and hands each request to the route of the current test or fixture."""

import asyncio
import os
import sys
import threading
from collections.abc import Coroutine, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies

from aiohttp import web

from harness.errors import BadInput
from harness.gateway.handler_policy import Session
from harness.gateway.model_routes import ModelRoutes, Target, target_below
from harness.gateway.proxy.server import ForwardProxy
from harness.gateway.response_writer import ResponseWriter
from harness.gateway.server import Gateway
from harness.guard.plugin.environment import Variables, overlaid
from harness.guard.session import ProgramSession
from harness.guard.settings import Settings
from harness.guard.traffic.client_hooks import tare_http_hooks
from harness.guard.traffic.proxy_variables import ProxyAddress, Reach
from harness.guard.traffic.router import Router
from harness.guard.traffic.tool_player import ToolPlayer
from harness.journal.write import Journal
from harness.replies.live_for_programs import Passthrough
from harness.replies.source import Answer
from harness.replies.upstream import Upstream
from harness.wire.protocols import protocol_at, refusal
from harness.wire.providers import DUMMY_KEY, default_hosts

# Under `tare check -- pytest`, a copy of the hooks is installed already.
_HOOKS = sys.modules.get("tare_http_hooks", tare_http_hooks)
_BETWEEN_TESTS = (
    "Tare refused a call that was made outside any test, such as at import. Make it in a test, or in a "
    "function-scoped fixture."
)


@dataclass
class Route:
    """What serves the requests of one test or fixture."""

    models: ModelRoutes | None = None
    closed: str | None = None
    """Why model calls are refused. Without `models`, so is every other request to a provider."""
    upstreams: dict[str, str] | None = None
    """Where requests are sent on to, if they are."""
    refused: list[str] = field(default_factory=list)
    reach: Reach = "model calls"
    settings: Settings = field(default_factory=Settings)
    session: ProgramSession | None = None


class GatewayThread:
    def __init__(self, address: ProxyAddress, variables: Variables, settings: Settings) -> None:
        self.address, self.variables, self.settings = address, variables, settings
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="tare-gateway", daemon=True)
        self._routes: list[Route] = []
        self._passthrough, self._upstream = Passthrough({}), Upstream()
        self._routing = ExitStack()
        self._router = self._router_of(Route())

    @contextmanager
    def serving(self) -> Iterator[None]:
        self._thread.start()
        address = self.address
        proxy = ForwardProxy(
            address.listener, address.token, address.certificates, lambda: self._router, self._with_own_keys
        )
        gateway = Gateway(address.listener, proxy)
        self.run(gateway.__aenter__())
        _HOOKS.install()
        try:
            with (
                gateway.mount(self._handle_by_provider, address.token),
                self.connected(Route(closed=_BETWEEN_TESTS, settings=self.settings)),
            ):
                yield
        finally:
            for closing in (gateway.__aexit__(), self._passthrough.close(), self._upstream.close()):
                self.run(closing)
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    @contextmanager
    def connected(self, route: Route) -> Iterator[None]:
        self._switch([*self._routes, route])
        try:
            yield
        finally:
            self._switch([each for each in self._routes if each is not route])

    def passing(self) -> Route:
        """A route that sends calls where they would have gone without Tare, and keeps nothing."""
        try:
            self._passthrough.upstreams = self.variables.upstreams()
        except BadInput as error:
            return Route(closed=str(error), reach="dummy keys")
        models = ModelRoutes(Session(Journal(None, "unmarked", keep=False)), self._passthrough)
        return Route(models, upstreams=self._passthrough.upstreams, reach="dummy keys")

    def run(self, work: Coroutine[Any, Any, object]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _switch(self, routes: list[Route]) -> None:
        self._routing.close()
        if routes:
            self._routes, self._router = routes, self._router_of(routes[-1])
            self._routing.enter_context(self._routed(routes[-1]))

    def _router_of(self, route: Route) -> Router:
        if route.session:
            return route.session.router(self._handle)
        if route.reach != "everything":
            return Router(self._handle, self._upstream, route.settings)
        # A marked test that cannot be run still has its fixtures, and their tools must not reach a server.
        return Router(self._handle, self._upstream, route.settings, ToolPlayer.empty(route.settings))

    @contextmanager
    def _routed(self, route: Route) -> Iterator[None]:
        """Send this process's requests, and those of the children that it starts, to the gateway."""
        own_proxies = [url for scheme, url in getproxies().items() if scheme != "no"]
        base_urls = route.session.base_urls if route.session else ()
        settings = self.address.routing(route.settings, base_urls, route.reach, own_proxies)
        routing = _HOOKS.Routing(settings, self._thread)
        _HOOKS.routings.insert(0, routing)
        for_children = routing.for_child(os.environ)
        try:
            with overlaid(self.address.trust if for_children else {}):
                # Not in os.environ, where a client that outlives the test would find the proxy and keep it.
                for name, value in for_children.items():
                    os.putenv(name, value)
                yield
        finally:
            _HOOKS.routings.remove(routing)
            for name in for_children:
                if name in os.environ:
                    os.putenv(name, os.environ[name])
                else:
                    os.unsetenv(name)

    async def _handle_by_provider(self, request: web.Request, _: str) -> web.StreamResponse:
        return await self._handle(self._with_own_keys(request), target_below(request))

    def _with_own_keys(self, request: web.Request) -> web.Request:
        """Put the user's keys in place of their dummies, unless a test is being checked."""
        if self._routes[-1].upstreams is None or not _has_dummy_key(request):
            return request
        own = [(name, self.variables.with_own_key(value)) for name, value in request.headers.items()]
        return request.clone(headers=own)

    async def _handle(self, request: web.Request, target: Target) -> web.StreamResponse:
        route, path = self._routes[-1], target.path
        if route.models is None or (route.closed and request.method == "POST" and protocol_at(path)):
            return await _refuse(route, request, path, route.closed or _BETWEEN_TESTS)
        if route.upstreams is None:
            return await route.models.handle(request, target)
        url = target.url or route.upstreams.get(target.provider.name, "")
        if urlsplit(url).hostname in default_hosts() and _has_dummy_key(request):
            variable = target.provider.key_variables[0]
            reason = f"This call needs the real provider, and {variable} holds only Tare's stand-in."
            return await _refuse(route, request, path, reason)
        return await route.models.handle(request, target)


def _has_dummy_key(request: web.Request) -> bool:
    return any(DUMMY_KEY in each for each in request.headers.values())


async def _refuse(route: Route, request: web.Request, path: str, reason: str) -> web.StreamResponse:
    route.refused.append(reason)
    return await ResponseWriter(request, None).finish(Answer(refusal(protocol_at(path), reason)))
