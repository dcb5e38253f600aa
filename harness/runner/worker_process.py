"""A second Python process that runs functions for this one, so that they never hold up its event loop."""

import os
import pickle
import queue
import select
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from harness.errors import CannotMeasure, TareError

Result = TypeVar("Result")

# multiprocessing would run the user's main module again, and its workers outlive a parent that is killed.
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class WorkerProcess:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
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
        """`work` must be fit to pickle. The process is ended if the answer stops being wanted."""
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        with self._lock:
            try:
                requests.write(pickle.dumps(pickle.dumps(work)))
                requests.flush()
                while not select.select([answers], [], [], 0.5)[0]:
                    if not wanted():
                        self.close()
                result, error = pickle.load(answers)
            except (OSError, EOFError, ValueError, pickle.UnpicklingError):
                raise CannotMeasure("Tare's second process was ended from outside.") from None
        if error:
            raise error
        return cast(Result, result)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()


def serve() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def listen() -> None:
        try:
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
        finally:
            # The parent is gone, so even work that is under way is of no use.
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        answer: tuple[Any, Exception | None]
        try:
            answer = pickle.loads(requests.get())(), None
        except (TareError, OSError) as error:
            answer = None, error
        except Exception:
            answer = None, RuntimeError(traceback.format_exc())
        answers.write(pickle.dumps(answer))
        answers.flush()
