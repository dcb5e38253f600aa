"""Replays a cassette at a fixed URL, with no journal and no ceiling."""

import asyncio
import signal
import sys
from collections.abc import Callable

from aiohttp import web

from harness.cassette.calls import request_at
from harness.cassette.match.player import Miss, Player
from harness.gateway.listener import Listener
from harness.gateway.response_writer import ResponseWriter
from harness.gateway.server import Gateway
from harness.replies.replay import in_requested_form
from harness.wire.conversation import WireError
from harness.wire.history import History
from harness.wire.protocols import protocol_at, refusal


async def serve_forever(player: Player, listener: Listener, announce: Callable[[str], None]) -> None:
    history = History()

    async def handle(request: web.Request, _: str) -> web.StreamResponse:
        protocol = protocol_at(request.path) if request.method == "POST" else None
        try:
            if protocol is None:
                raise Miss(f"The gateway does not serve {request.method} {request.raw_path}.")
            body = (await request.read()).decode("utf-8", "replace")
            asked = history.resolve(request_at(request.path, protocol, body))
            recorded = player.play(asked).recorded
            if recorded.reply:
                history.remember(asked, recorded.reply)
            payload = in_requested_form(recorded, asked)
        except (Miss, WireError) as error:
            print(error, file=sys.stderr)
            payload = refusal(protocol or "chat", str(error))
        return ResponseWriter(request).finish(payload)

    stopped = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    async with Gateway(listener) as gateway:
        # Azure's clients put /openai where the others put /v1.
        with gateway.mount(handle, "v1") as url, gateway.mount(handle, "openai"):
            announce(url)
            await stopped.wait()
