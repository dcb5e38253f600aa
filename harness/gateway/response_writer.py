"""Sends a reply to the client: whole, or piece by piece as a live stream brings it."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property

from aiohttp import web

from harness.wire.protocols import EVENT_STREAM, Payload

_POLL_S = 0.02


class ResponseWriter:
    def __init__(self, request: web.Request) -> None:
        self.headers: Mapping[str, str] = {}
        """Sent with a whole reply, such as a provider's Retry-After."""
        self._request = request
        self._relayed = False

    @cached_property
    def _stream(self) -> web.StreamResponse:
        return web.StreamResponse(headers={"Content-Type": EVENT_STREAM})

    async def relay(self, piece: bytes) -> None:
        self._relayed = True
        # A client may hang up at the last event. The rest of the stream is still recorded.
        with suppress(ConnectionError):
            await self._stream.prepare(self._request)
            await self._stream.write(piece)

    async def send_half(self, payload: Payload) -> None:
        """The status, and the first half of the body. A reply that is not streamed is cut the same way."""
        body = payload.body.encode("utf-8", "surrogateescape")
        self._stream.headers["Content-Type"] = payload.content_type
        await self.relay(body[: len(body) // 2])

    def hang_up(self) -> None:
        if self._request.transport:
            self._request.transport.close()

    async def client_leaves(self, within_s: float) -> bool:
        """Send nothing for so long, and say whether the client gave up."""
        for _ in range(round(within_s / _POLL_S)):
            if self._request.transport is None or self._request.transport.is_closing():
                return True
            await asyncio.sleep(_POLL_S)
        return False

    def finish(self, payload: Payload, headers: Mapping[str, str] | None = None) -> web.StreamResponse:
        if not (self._relayed and self._stream.prepared):
            body = payload.body.encode("utf-8", "surrogateescape")
            sent = {"content-type": payload.content_type, **(headers or self.headers)}
            return web.Response(status=payload.status, body=body, headers=sent)
        if not payload.ok:
            # The status has gone out already, so only a broken connection can tell the client.
            self.hang_up()
        return self._stream
