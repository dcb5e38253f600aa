"""Serves a program that has been started, from its first call to the cassette or the verdict."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping
from pathlib import Path
from typing import Any, TypeVar

from harness.gateway.listener import Listener
from harness.guard.judge import Judge
from harness.guard.program import Program
from harness.guard.recorder import Recorder
from harness.guard.replayer import Replayer
from harness.guard.run_program import failure, serving, watch
from harness.guard.save_cassette import accept, missing_rules, save_recording
from harness.guard.settings import Settings
from harness.guard.verdict import Verdict

Result = TypeVar("Result")


def record(
    program: Program,
    listener: Listener,
    token: str,
    path: Path,
    upstreams: Mapping[str, str],
    settings: Settings,
    tell: Callable[[str], None],
) -> None:
    recorder = Recorder(settings, upstreams)

    async def serve() -> int:
        async with serving(recorder, listener, token):
            return (await watch(program, recorder))[0]

    for line in save_recording(recorder, path, failure(program, _run(serve()), recorder)):
        tell(line)


def check(
    program: Program,
    listener: Listener,
    token: str,
    path: Path,
    settings: Settings,
    update: bool,
    kill_at: float | None,
    resume: Callable[[], Program],
    tell: Callable[[str], None],
) -> Verdict:
    run = Replayer(path, settings, kill_at)
    notes = missing_rules(run, path, update)
    # Before the first reply, so that bad settings stop the program before its tools have run.
    judge = Judge(run)

    async def serve() -> str | None:
        async with serving(run, listener, token):
            code, killed_at = await watch(program, run)
            if kill_at is None or run.runaway:
                return failure(program, code, run)
            if killed_at is None:
                return failure(program, code, run) or "The program ended before the kill was due."
            run.restart(killed_at)
            with resume() as resumed:
                return failure(resumed, (await watch(resumed, run))[0], run)

    verdict = judge.verdict(_run(serve()))
    if update:
        verdict, more = accept(judge, run, verdict, path)
        notes += more
    for line in notes:
        tell(line)
    return verdict


def _run(serving: Coroutine[Any, Any, Result]) -> Result:
    try:
        return asyncio.run(serving)
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None
