"""Runs functions in a second Python process, so that they do not hold up the event loop."""

import os
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import TypeVar, cast

from harness.errors import CannotMeasure, TareError

Result = TypeVar("Result")

# ProcessPoolExecutor would run the user's main module again, and its workers outlive a parent that is killed.
_SERVE = f"import sys; sys.path[:] = sys.argv[2:]; from {__name__} import serve; serve(int(sys.argv[1]))"


class WorkerProcess:
    def __init__(self) -> None:
        self._connection, theirs = Pipe()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-c", _SERVE, str(theirs.fileno()), *sys.path, Path(__file__).parents[2]],
                stdin=subprocess.PIPE,
                stdout=2,
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )
        self._lock = threading.Lock()

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def ended(self) -> bool:
        return self._process.poll() is not None

    def call(self, work: Callable[[], Result], wanted: Callable[[], bool] = lambda: True) -> Result:
        """Run `work`, which must be picklable. The process is ended if the answer stops being wanted."""
        with self._lock:
            try:
                self._connection.send(work)
                while not self._connection.poll(0.5):
                    if not wanted():
                        self.close()
                result, error = self._connection.recv()
            except (OSError, EOFError):
                raise CannotMeasure("Tare's second process was ended from outside.") from None
        if error:
            raise error
        return cast(Result, result)

    def close(self) -> None:
        with self._process, self._connection:
            self._process.kill()


def serve(descriptor: int) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(ConnectionError), Connection(descriptor) as connection:
        while True:
            try:
                connection.send((connection.recv()(), None))
            except (TareError, OSError) as error:
                connection.send((None, error))
            except Exception:
                connection.send((None, RuntimeError(traceback.format_exc())))


def _end_with_parent() -> None:
    """Exit, even in the middle of work, when the parent's end of standard input closes."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)
