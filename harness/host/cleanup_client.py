"""Tells the cleanup process which children and folders to remove if Tare is killed."""

import atexit
import json
import secrets
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from harness.host import cleanup_process


class _Cleanup:
    """Starts the cleanup process when needed, and sends it each change to the watched things."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._watched: dict[str, dict[str, object]] = {}
        self._lock = threading.Lock()
        atexit.register(self._stop)

    def tell(self, mark: str, what: dict[str, object] | None) -> None:
        with self._lock:
            if self._process is None or self._process.poll() is not None:
                self._start()
            if what is None:
                del self._watched[mark]
            else:
                self._watched[mark] = what
            self._send(mark, what)

    def _start(self) -> None:
        # In a session of its own, a kill of our whole process group does not reach it.
        self._process = subprocess.Popen(
            [sys.executable, "-P", cleanup_process.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,
        )
        assert self._process.stdout
        # Waiting for it keeps its start-up out of every trial.
        with self._process.stdout as ready:
            ready.read(1)
        for mark, what in self._watched.items():
            self._send(mark, what)

    def _send(self, mark: str, what: dict[str, object] | None) -> None:
        assert self._process and self._process.stdin
        with suppress(BrokenPipeError):
            self._process.stdin.write(json.dumps([mark, what]).encode() + b"\n")

    def _stop(self) -> None:
        if self._process and self._process.stdin:
            self._process.stdin.close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(timeout=5)


_cleanup = _Cleanup()


def update_watch(mark: str, **what: object) -> None:
    """Replace what a watch covers: a `folder`, or a `pid` with its stop `signal` and `grace_s`."""
    _cleanup.tell(mark, what)


@contextmanager
def watched(**what: object) -> Iterator[str]:
    """Register a watch and yield its id. Processes with that id in the variable `MARK` end with the block."""
    mark = secrets.token_hex(8)
    _cleanup.tell(mark, what)
    try:
        yield mark
    finally:
        _cleanup.tell(mark, None)
