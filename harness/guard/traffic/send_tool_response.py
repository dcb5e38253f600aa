"""Sends a tool its recorded response, which ends as it did in the recording."""

import asyncio
import json
import re
from contextlib import suppress
from urllib.parse import urlsplit

from aiohttp import web

from harness.cassette.tool_requests import ToolExchange, ToolRequest, as_bytes
from harness.gateway.proxy.forward import drop_connection

_POLL_S = 0.02
_EVENT_END = re.compile(r"(?<=\n\n)|(?<=\r\n\r\n)")


class ResponseSender:
    def __init__(self) -> None:
        self._asked: dict[str, list[object]] = {}
        """The ids of the JSON-RPC requests to each server, once it has had a stream."""

    async def send(
        self, request: web.Request, sent: ToolRequest, exchange: ToolExchange
    ) -> web.StreamResponse:
        server = urlsplit(sent.url).netloc
        if server in self._asked:
            self._asked[server].append(_rpc_id(sent.body, "method"))
        headers = [(name, value) for name, values in exchange.headers.items() for value in values]
        if exchange.ending == "complete":
            return web.Response(status=exchange.status, headers=headers, body=as_bytes(exchange.body) or None)
        if exchange.ending == "open" or exchange.body:
            response = web.StreamResponse(status=exchange.status, headers=headers)
            await response.prepare(request)
            asked = self._asked.setdefault(server, [])
            began = len(asked)
            for event in _EVENT_END.split(exchange.body):
                # An MCP server of the older kind answers POSTs here, and its client drops an early answer.
                answered = _rpc_id(event.partition("data:")[2], "result", "error")
                while sent.method == "GET" and answered not in (None, *asked[began:]) and request.transport:
                    await asyncio.sleep(_POLL_S)
                await response.write(as_bytes(event))
        # A stream that never ended would be asked for again if it ended now.
        while exchange.ending == "open" and request.transport:
            await asyncio.sleep(_POLL_S)
        return drop_connection(request)


def _rpc_id(text: str, *keys: str) -> object:
    """The id of a JSON-RPC message that has one of these keys."""
    with suppress(ValueError, RecursionError):
        message = json.loads(text)
        if isinstance(message, dict) and "jsonrpc" in message and message.keys() & keys:
            return message.get("id")
    return None
