"""Locks that keep two commands from writing the same files. Each ends with its process."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.errors import BadInput


def try_lock(descriptor: int) -> bool:
    """Lock an open file or folder until it is closed. False if someone else holds a lock on it."""
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    except OSError:
        pass  # Some network file systems have no locks, or none on folders.
    return True


@contextmanager
def locked_output(out: Path) -> Iterator[None]:
    """Lock a run's folder. The lock leaves no file in it."""
    out.mkdir(parents=True, exist_ok=True)
    folder = os.open(out, os.O_RDONLY)
    try:
        if not try_lock(folder):
            raise BadInput(
                f"--out {out}: another run is writing there. Wait for it, or choose another folder."
            )
        yield
    finally:
        os.close(folder)
