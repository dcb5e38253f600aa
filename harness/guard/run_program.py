"""Serves a tap to a running program until that ends, or has to be ended."""

import asyncio
import signal
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from harness.gateway.listener import Listener
from harness.gateway.server import Gateway
from harness.guard.diagnose_no_calls import no_call
from harness.guard.program import Program
from harness.guard.tap import Tap

_FAILED_IN_SILENCE = (
    " No model call came through the gateway. If it failed to reach its provider, "
    "the likely cause is a client with a base URL of its own, which wins over OPENAI_BASE_URL."
)


@asynccontextmanager
async def serving(tap: Tap, listener: Listener, token: str) -> AsyncIterator[None]:
    """Ctrl-C, SIGTERM and SIGHUP cancel the block."""
    task = asyncio.current_task()
    assert task
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is not signal.SIG_IGN:
            asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    async with Gateway(listener) as gateway:
        with gateway.mount(tap.handle, token):
            try:
                yield
            finally:
                await tap.close(patient=not task.cancelling())


async def watch(program: Program, tap: Tap) -> tuple[int, float | None]:
    """The program's exit code, and when it was killed if the tap asked for that."""
    exited = asyncio.ensure_future(asyncio.to_thread(program.wait))
    halted = asyncio.ensure_future(tap.halted.wait())
    try:
        await asyncio.wait([exited, halted], return_when=asyncio.FIRST_COMPLETED)
    except asyncio.CancelledError:
        program.interrupt()
        raise
    finally:
        halted.cancel()
    if exited.done():
        return exited.result(), None
    program.kill()
    killed_at = time.monotonic()
    return await exited, killed_at


def failure(program: Program, code: int, tap: Tap) -> str | None:
    """What the program did wrong by itself, if anything."""
    if tap.runaway:
        return None
    if code:
        ending = (
            f"exited with code {code}" if code > 0 else f"was ended by a signal ({signal.strsignal(-code)})"
        )
        return f"The command {ending}.{'' if tap.model_requests else _FAILED_IN_SILENCE}"
    return None if tap.model_requests else no_call(program.command, tap.other_requests)
