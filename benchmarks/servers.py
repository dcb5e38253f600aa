"""The Python servers of the gateway's benchmark: python -m benchmarks.servers tare|bare FOLDER."""

import asyncio
import gc
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from aiohttp import web

from benchmarks.traffic import conversation
from harness.gateway.listener import Listener
from harness.gateway.trial_routes import TrialRoutes
from harness.journal.events import Opened
from harness.journal.write import Journal
from harness.measure.trial_log import TrialLog
from harness.recordings.formats.vcr import read_calls
from harness.replies.replay import Replay
from harness.replies.replay.player import Player
from harness.runner.executor import TrialGateway
from tests.running import scenario


def bare() -> None:
    reply = conversation(0)[0].response.body.encode()

    async def answer(request: web.Request) -> web.Response:
        await request.json()
        return web.Response(body=reply, content_type="application/json")

    application, listener = web.Application(), Listener()
    application.router.add_post("/v1/chat/completions", answer)
    print(listener.url("v1"), flush=True)
    web.run_app(application, sock=listener.socket, access_log=None, print=None)


class Trials:
    """Sets up a trial as `run` does. The benchmark takes the place of the adapter."""

    def __init__(self, gateway: TrialGateway, folder: Path) -> None:
        self._gateway, self._folder = gateway, folder
        self._scenario = scenario("three-endpoints")
        self._stack = ExitStack()

    async def handle(self, request: web.Request, action: str) -> web.Response:
        """Gives the action's result and its processor time."""
        fields, began = await request.json(), time.process_time()
        return web.json_response([getattr(self, action)(**fields), time.process_time() - began])

    def make(self, seed: int, ids: bool) -> None:
        self._stack.close()
        self._cassette = conversation(seed, ids=ids)

    def load(self) -> None:
        self._source = Replay(Player(read_calls(self._cassette)))

    def mount(self) -> str:
        self._journal = self._stack.enter_context(Journal(self._folder / "journal.jsonl", "benchmark"))
        stored = self._scenario.model_dump(mode="json")
        self._journal.append(
            Opened(scenario=stored, adapter="none", model="gpt-4o", replies="cassette", origin="scripted")
        )
        routes = TrialRoutes(self._scenario, self._journal, lambda _: self._source)
        return self._stack.enter_context(self._gateway.mount(routes.handle))

    def count(self) -> list[int]:
        """As `run --jobs 1` does when the trial is over. With more jobs, a second process does it."""
        return [call.count.total for call in TrialLog(self._journal.events).calls]

    def matches(self) -> list[str]:
        return [event.match for event in self._journal.events if event.event == "response"]


async def tare(folder: Path) -> None:
    # As the `tare` command sets it.
    gc.set_threshold(20_000)
    async with TrialGateway() as gateway:
        with gateway.mount(Trials(gateway, folder).handle) as url:
            print(url, flush=True)
            await asyncio.Event().wait()


if __name__ == "__main__":
    bare() if sys.argv[1] == "bare" else asyncio.run(tare(Path(sys.argv[2])))
