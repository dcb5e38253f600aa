"""Starts a child in a process group of its own, and ends it with all that it started."""

import asyncio
import os
import re
import signal
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from harness.host.cleanup_client import update_watch, watched
from harness.host.cleanup_process import MARK, descendants, kill_all, kill_group


class Child:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.peak_rss_mb: float | None = None
        self._process = process

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def ended(self) -> bool:
        return self._process.returncode is not None

    async def wait(self) -> int:
        return await self._process.wait()

    def read_peak_memory(self) -> None:
        """Update `peak_rss_mb`, on Linux only. `ru_maxrss` would include the parent's peak."""
        # A program that the child started may have ended by the last reading.
        if peak := round(_peak_kb(self.pid) / 1024, 1):
            self.peak_rss_mb = max(self.peak_rss_mb or 0, peak)

    def kill(self) -> None:
        kill_group(self.pid)

    async def stop(self, number: signal.Signals, grace_s: float) -> None:
        """Ask it to end. Then kill its descendants, which in a server may have groups of their own."""
        family = descendants(self.pid)
        try:
            with suppress(ProcessLookupError, TimeoutError):
                os.kill(self.pid, number)
                await asyncio.wait_for(self.wait(), grace_s)
        finally:
            kill_all(family)


def _peak_kb(pid: int) -> int:
    """The peak memory of a process and its living descendants, read without a scan of all processes."""
    total = 0
    with suppress(OSError):
        peak = re.search(rb"VmHWM:\s+(\d+) kB", Path(f"/proc/{pid}/status").read_bytes())
        total += int(peak[1]) if peak else 0
        for listed in Path(f"/proc/{pid}/task").glob("*/children"):
            total += sum(_peak_kb(int(child)) for child in listed.read_bytes().split())
    return total


@asynccontextmanager
async def spawn(
    command: Sequence[str],
    folder: Path,
    variables: Mapping[str, str],
    log: Path,
    *,
    stop_signal: signal.Signals | None = None,
    grace_s: float = 2,
    user: int | None = None,
    group: int | None = None,
) -> AsyncIterator[Child]:
    """Run a command for the length of the block, and kill all that it started, even if Tare is killed.

    With `stop_signal`, a server gets that first, and `grace_s` to end by itself. Only root can name a `user`.
    """
    with watched() as mark:
        with log.open("ab") as output:
            process = await asyncio.create_subprocess_exec(
                *command,
                cwd=folder,
                env={**variables, MARK: mark},
                stdin=asyncio.subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                **({} if user is None else {"user": user, "group": group, "extra_groups": []}),  # type: ignore[arg-type]
            )
        child = Child(process)
        try:
            update_watch(mark, pid=child.pid, signal=stop_signal or 0, grace_s=grace_s)
            yield child
        finally:
            try:
                if stop_signal and not child.ended:
                    await child.stop(stop_signal, grace_s)
            finally:
                child.kill()
                await child.wait()
