"""One HTTP server on loopback, which gives each trial an unguessable path."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from aiohttp import web

from harness.cassette.decompress_body import Damaged, decompress
from harness.gateway.listener import BACKLOG, Listener, new_token

if TYPE_CHECKING:
    from harness.gateway.proxy.server import ForwardProxy

MAX_BODY_BYTES = 256 * 2**20
_OPTIONS: dict[str, Any] = {
    "access_log": None,
    # A program's own requests can have long URLs and cookies.
    "max_line_size": 2**17,
    "max_field_size": 2**17,
    # The proxy passes a body on as it came. A signature can cover it, and a store keeps it so.
    "auto_decompress": False,
}

Handler = Callable[[web.Request, str], Awaitable[web.StreamResponse]]
"""Takes a request, and its path below the handler's own URL."""


async def read_body(request: web.Request) -> bytes:
    """The request's body, decompressed if it is compressed text."""
    body = await request.read()
    if "Content-Encoding" in request.headers:
        with suppress(Damaged):
            return decompress(body)
    return body


class Gateway:
    def __init__(self, listener: Listener | None = None, proxy: "ForwardProxy | None" = None) -> None:
        self._proxy = proxy
        self._accepting: asyncio.Task[None] | None = None
        self._listener = listener or Listener()
        self._handlers: dict[str, Handler] = {}

    async def __aenter__(self) -> Self:
        # aiohttp's low-level server, because its router would cost a tenth of a replayed request.
        new_request = partial(web.Request, loop=asyncio.get_running_loop(), client_max_size=MAX_BODY_BYTES)
        server = web.Server(self._dispatch, request_factory=new_request, **_OPTIONS)  # type: ignore[arg-type]
        self._runner = web.ServerRunner(server, shutdown_timeout=0.1)
        await self._runner.setup()
        if self._proxy:
            self._accepting = asyncio.create_task(self._proxy.accept_forever(server))
        else:
            await web.SockSite(self._runner, self._listener.socket, backlog=BACKLOG).start()
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._accepting:
            self._accepting.cancel()
            await asyncio.wait([self._accepting])
            self._listener.socket.close()
        await self._runner.cleanup()

    @contextmanager
    def mount(self, handler: Handler, token: str | None = None) -> Iterator[str]:
        """Serve the handler for the length of the block, at the URL that this gives."""
        token = token or new_token()
        self._handlers[token] = handler
        try:
            yield self._listener.url(token)
        finally:
            del self._handlers[token]

    async def _dispatch(self, request: web.Request) -> web.StreamResponse:
        token, slash, path = request.path[1:].partition("/")
        proxy = self._proxy if self._proxy and self._proxy.is_for_another_host(request) else None
        if not proxy and (token not in self._handlers or not slash):
            raise web.HTTPNotFound
        try:
            if request.headers.get("Expect", "").lower() == "100-continue" and request.transport:
                request.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
            return await (proxy.handle(request) if proxy else self._handlers[token](request, path))
        except ConnectionError:
            # The client was killed in mid-request, which is what some trials are for.
            return web.Response(status=400)
