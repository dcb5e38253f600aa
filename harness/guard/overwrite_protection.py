"""Keeps a recording from destroying the user's own files, another recording, or calls that were paid for."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.errors import BadInput
from harness.files.lock import try_lock
from harness.files.write import require_writable

_ENDS = 2**16
_LIST = re.compile(rb'(?m)^interactions:|"interactions"\s*:')
_TARES = re.compile(rb'\brecorded_from"?\s*:')
_FORMAT_2 = re.compile(rb'(?m)^metadata:\s+tare:|\A\s*\{\s*"metadata":\s*\{\s*"tare":')
_CLOSED = re.compile(rb"(?m)^version:|^\}|\}\s*\Z")


@contextmanager
def claimed(cassette: Path) -> Iterator[None]:
    """Hold the right to write a cassette. Raises BadInput before a call is paid for, if that is refused."""
    if cassette.is_dir():
        raise BadInput(f"--cassette {cassette}: a file cannot be written there.")
    require_writable(cassette.parent, "--cassette")
    real = cassette.resolve()
    real.parent.mkdir(parents=True, exist_ok=True)
    lock = real.with_name(f".{real.name[:200]}.lock")
    with lock.open("ab") as held:
        try:
            # The last holder may have removed this file since it was opened.
            taken = not (try_lock(held.fileno()) and os.path.samestat(os.fstat(held.fileno()), lock.stat()))
        except FileNotFoundError:
            taken = True
        if taken:
            raise BadInput(
                f"{cassette}: another recording is writing it. Wait for that, or name another file."
            )
        try:
            yield
        finally:
            lock.unlink(missing_ok=True)


def refuse_foreign(cassette: Path) -> None:
    """Raise BadInput unless the file is new, empty, or a cassette of Tare's, even one that was cut short."""
    if not cassette.is_file() or not (size := cassette.stat().st_size):
        return
    with cassette.open("rb") as file:
        head = file.read(_ENDS)
        file.seek(max(size - _ENDS, 0))
        # Without the zero bytes, UTF-16 reads as ASCII does.
        head, tail = (
            each.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe") for each in (head, file.read())
        )
    is_format_2 = _FORMAT_2.search(head)
    cut_short = is_format_2 or head.startswith(
        (b"interactions:\n- request:", b'{\n    "version": 1,\n    "interactions": [')
    )
    if not ((is_format_2 or _LIST.search(head)) and _TARES.search(head + tail)) and not (
        cut_short and not _CLOSED.search(tail)
    ):
        raise BadInput(
            f"--cassette {cassette}: Tare did not write this file, and will not replace it. "
            "Name another file, or remove this one."
        )
