"""An adapter's side of a conversation: get each turn from the gateway, and report the answer."""

import json
import sysconfig
import threading
import traceback
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tare_adapter import Job, post

_STDLIB = Path(sysconfig.get_path("stdlib"))


class Turn(Job):
    """The job of one turn. `task` is the user's message.

    `instructions`, `tools`, `model` and `state_dir` are its conversation's. The first two may be empty.
    """

    def __init__(self, job: Job, given: dict[str, Any]) -> None:
        scenario = {"instructions": given["instructions"], "task": given["text"], "tools": given["tools"]}
        own = {name: given[name] for name in ("model", "state_dir", "max_calls")}
        super().__init__(job.fields | own | {"scenario": job.fields["scenario"] | scenario})
        self.conversation: int = given["conversation"]
        self.number: int = given["turn"]
        """Within its conversation, from 1."""
        self._store_spans: list[tuple[float, float]] = []
        self._lock = threading.Lock()

    def saved(self, began: float, ended: float) -> None:
        """Count this time towards the store's. `with turn.saving():` calls it, for loads too."""
        with self._lock:
            self._store_spans.append((began, ended))

    def answer(self, text: str, warning: str | None = None) -> None:
        self.report("answer", text=text, warning=warning, store_ms=self._store_ms())

    def _store_ms(self) -> float | None:
        """Spans that overlap count once."""
        total, reached = 0.0, 0.0
        for began, ended in sorted(self._store_spans):
            total += max(0.0, ended - max(began, reached))
            reached = max(reached, ended)
        return 1000 * total if self._store_spans else None


def converse(job: Job, respond: Callable[[Turn], str]) -> None:
    """Answer each turn with `respond`, which returns what the user gets to read."""
    for turn in _turns(job):
        with _reporting_errors(turn):
            turn.answer(respond(turn))


async def converse_async(job: Job, respond: Callable[[Turn], Awaitable[str]]) -> None:
    for turn in _turns(job):
        with _reporting_errors(turn):
            turn.answer(await respond(turn))


def _turns(job: Job) -> Iterator[Turn]:
    while given := json.loads(post(job.fields["turns_url"], {})):
        yield Turn(job, given)


@contextmanager
def _reporting_errors(turn: Turn) -> Iterator[None]:
    """An error inside an installed package fails the conversation. The adapter's own ends the trial."""
    try:
        yield
    except Exception as error:
        # The standard library may raise on behalf of either.
        files = [Path(frame.filename) for frame in traceback.extract_tb(error.__traceback__)]
        outside = [
            file for file in files if "site-packages" in file.parts or not file.is_relative_to(_STDLIB)
        ]
        if "site-packages" not in [file for file in outside if file.is_absolute()][-1].parts:
            raise
        traceback.print_exc()
        turn.report("raised", text=f"{type(error).__name__}: {error}")
