"""Serves a cassette at a fixed URL for `serve`. It limits no calls and stores nothing."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from harness.cassette.model import Cassette
from harness.cassette.redact.existing_cassette import ready_to_replay
from harness.cassette.redact.redactor import Redactor
from harness.cassette.redact.rules import Rule, secret_rules
from harness.cassette.retries import without_retried
from harness.gateway.handler_policy import Session
from harness.gateway.listener import Listener
from harness.gateway.model_routes import ModelRoutes
from harness.gateway.server import Gateway, Handler
from harness.journal.write import Journal
from harness.recordings.formats.vcr import read_calls
from harness.replies.replay import RenamingReplay, Replay
from harness.replies.replay.player import Player
from harness.replies.source import HttpRequest, Unanswerable
from harness.wire.model_paths import FIRST_SEGMENTS


class _ServeSession(Session):
    def refused(self, error: Unanswerable, number: int | None) -> None:
        print(error, file=sys.stderr)


class _RedactingSession(_ServeSession):
    def __init__(self, journal: Journal, redactor: Redactor) -> None:
        super().__init__(journal)
        self._redactor = redactor

    def receive(self, http: HttpRequest, number: int) -> tuple[str, str]:
        path, body = super().receive(http, number)
        self._redactor.learn(http.headers)
        path = path if http.protocol else self._redactor.path(path)
        return path, self._redactor.request(http.protocol, body, "")


def replay_handler(cassette: Cassette, rules: Sequence[Rule] = ()) -> Handler:
    """`rules` are the user's. They are needed to match the requests of a cassette that they redacted."""
    journal, redactor = Journal(None, "serve", keep=False), Redactor([*rules, *secret_rules(os.environ)])
    redacted = any("<redacted:" in each.request for each in cassette.interactions)
    interactions = (
        ready_to_replay(cassette, redactor) if redacted else without_retried(cassette)
    ).interactions
    player = Player(read_calls(interactions), max_repeats=None)
    if redacted:
        routes = ModelRoutes(
            _RedactingSession(journal, redactor), RenamingReplay(player, interactions, redactor)
        )
    else:
        routes = ModelRoutes(_ServeSession(journal), Replay(player, interactions))
    # The first part of the path is no token here, and can belong to the protocol.
    return lambda request, _: routes.handle(request, request.rel_url.raw_path[1:])


async def serve_forever(handler: Handler, listener: Listener, announce: Callable[[str], None]) -> None:
    stopped = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    async with Gateway(listener) as gateway:
        with ExitStack() as mounted:
            urls = [mounted.enter_context(gateway.mount(handler, each)) for each in FIRST_SEGMENTS]
            announce(urls[0])
            await stopped.wait()
