"""Tells the warden, a process of its own, what to clear away if this one is killed."""

import atexit
import json
import secrets
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from harness.host import cleanup_process


class _Warden:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._watched: dict[str, dict[str, object]] = {}
        self._lock = threading.Lock()
        atexit.register(self._dismiss)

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

    def _dismiss(self) -> None:
        if self._process and self._process.stdin:
            self._process.stdin.close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(timeout=5)


_warden = _Warden()


def amend(mark: str, **what: object) -> None:
    _warden.tell(mark, what)


@contextmanager
def watched(**what: object) -> Iterator[str]:
    """Gives the watch's mark. A process that carries it in `warden_process.MARK` ends with the block."""
    mark = secrets.token_hex(8)
    _warden.tell(mark, what)
    try:
        yield mark
    finally:
        _warden.tell(mark, None)
