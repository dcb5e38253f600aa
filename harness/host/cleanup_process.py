"""Cleans up after a Tare that was killed: it ends the child processes and removes the temporary folders.

It reads what to watch from standard input, which the system closes however the harness ends. It runs as a
script and imports nothing of Tare's, so that it starts quickly and stays small.
"""

import json
import os
import shutil
import signal
import sys
import time
from collections.abc import Container, Iterable
from contextlib import suppress
from typing import Any

import psutil

MARK = "TARE_CHILD"
"""An environment variable that descendants inherit. It identifies those that left their process group."""


def marked(pids: Iterable[int], marks: Container[str]) -> list[psutil.Process]:
    found = []
    for pid in pids:
        with suppress(psutil.Error, OSError):
            if (process := psutil.Process(pid)).environ().get(MARK, "") in marks:
                found.append(process)
    return found


def descendants(pid: int) -> list[psutil.Process]:
    try:
        return psutil.Process(pid).children(recursive=True)
    except psutil.Error:
        return []


def kill_all(processes: Iterable[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def kill_group(pid: int) -> None:
    # macOS answers with a permission error for a group that holds only zombies.
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(pid, signal.SIGKILL)


def _ask_to_stop(pid: int, number: int, grace_s: float) -> None:
    deadline = time.monotonic() + grace_s
    with suppress(psutil.Error):
        server = psutil.Process(pid)
        server.send_signal(number)
        while server.status() != psutil.STATUS_ZOMBIE and time.monotonic() < deadline:
            time.sleep(0.01)


def _clean_up(watched: dict[str, dict[str, Any]]) -> None:
    # Adapters first, so that none of them sees its server go.
    children = [each for each in watched.values() if "pid" in each]
    for child in sorted(children, key=lambda each: each["signal"]):
        family = descendants(child["pid"])
        if child["signal"]:
            _ask_to_stop(child["pid"], child["signal"], child["grace_s"])
        kill_group(child["pid"])
        kill_all(family)
    # Twice, because a child that was only just being started shows its mark a moment later.
    for _ in range(2 if watched else 0):
        time.sleep(0.1)
        kill_all(marked(psutil.pids(), watched))
    for folder in (each["folder"] for each in watched.values() if "folder" in each):
        shutil.rmtree(folder, ignore_errors=True)


def _main() -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    watched: dict[str, dict[str, Any]] = {}
    older = set(psutil.pids())
    os.write(sys.stdout.fileno(), b"\n")
    try:
        for line in sys.stdin:
            mark, what = json.loads(line)
            if what is not None:
                watched[mark] = what
            elif "folder" not in watched.pop(mark, {}):
                now = set(psutil.pids())
                older &= now
                kill_all(marked(now - older, [mark]))
    finally:
        _clean_up(watched)


if __name__ == "__main__":
    _main()
