"""Serves a cassette at a fixed URL for `serve`. It limits no calls and stores nothing."""

import asyncio
import signal
import sys
from collections.abc import Callable

from harness.cassette.model import Cassette
from harness.gateway.base_session import Session
from harness.gateway.listener import Listener
from harness.gateway.model_routes import ModelRoutes
from harness.gateway.server import Gateway, Handler
from harness.journal.write import Journal
from harness.recordings.formats.vcr import read_calls
from harness.replies.replay import Replay
from harness.replies.replay.player import Player
from harness.replies.source import Unanswerable


class _ServeSession(Session):
    def refused(self, error: Unanswerable, number: int | None) -> None:
        print(error, file=sys.stderr)


def replay_handler(cassette: Cassette) -> Handler:
    player = Player(read_calls(cassette.interactions), max_repeats=None)
    routes = ModelRoutes(
        _ServeSession(Journal(None, "serve", keep=False)), Replay(player, cassette.interactions)
    )
    # The first part of the path is no token here, and can belong to the protocol.
    return lambda request, _: routes.handle(request, request.rel_url.raw_path[1:])


async def serve_forever(handler: Handler, listener: Listener, announce: Callable[[str], None]) -> None:
    stopped = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    async with Gateway(listener) as gateway:
        # Azure's clients put /openai where the others put /v1.
        with gateway.mount(handler, "v1") as url, gateway.mount(handler, "openai"):
            announce(url)
            await stopped.wait()
