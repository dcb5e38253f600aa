"""Reads text files in any usual encoding, and names the cause if a file is not usable text."""

import codecs
import io
import json
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO

from harness.errors import BadInput

_OURS, _THEIRS = "\n<<<<<<< ", "\n=======\n"
_PIECE_BYTES = 2**20

MAX_FILE_BYTES = 256 * 2**20
"""Python holds a text in up to four bytes a character, and a file is held as text, parsed and counted."""
MAX_RESULTS_BYTES = 128 * 2**20
"""For results and histories, whose many small values take far more memory than their text."""
MAX_WRITTEN_BYTES = 16 * 2**20
"""For the files that people write."""


def read_text(path: Path, max_bytes: int = MAX_FILE_BYTES) -> str:
    """The text of a user's file, whatever its byte order mark and line endings."""
    return "".join(read_pieces(path, max_bytes))


def read_pieces(path: Path, max_bytes: int, piece_bytes: int = _PIECE_BYTES) -> Iterator[str]:
    """The text of a file that is too large to hold, a piece at a time. No piece is empty."""
    try:
        check_size(path, path.stat().st_size, max_bytes)
        with path.open("rb") as file:
            yield from _decoded(_blocks(file, path, max_bytes, piece_bytes), path)
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}.") from None


def read_stream(stream: IO[bytes], source: object, max_bytes: int = MAX_FILE_BYTES) -> str:
    """The text of an open file or a pipe, whose size shows only as it is read."""
    return "".join(_decoded(_blocks(stream, source, max_bytes, _PIECE_BYTES), source))


def _blocks(stream: IO[bytes], source: object, max_bytes: int, piece_bytes: int) -> Iterator[bytes]:
    size = 0
    for block in iter(partial(stream.read, piece_bytes), b""):
        check_size(source, size := size + len(block), max_bytes)
        yield block


def check_size(source: object, size: int, max_bytes: int) -> None:
    if size > max_bytes:
        raise BadInput(f"{source}: the file is larger than the limit of {max_bytes // 2**20:,} MiB.")


def _decoded(blocks: Iterator[bytes], source: object) -> Iterator[str]:
    first = next(blocks, b"")
    if first.startswith((b"\x1f\x8b", b"PK\x03\x04")):
        raise BadInput(f"{source}: this is a compressed archive. Unpack it first.")
    if first.removeprefix(codecs.BOM_UTF8).startswith(b"version https://git-lfs.github.com/spec/"):
        raise BadInput(f"{source}: this is a Git LFS pointer, not the file itself. Run `git lfs pull`.")
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(json.detect_encoding(first))(), True)
    line, conflict, before = 1, 0, "\n"
    for block in chain([first], blocks, [b""]):
        try:
            text = decoder.decode(block, final=not block)
        except UnicodeDecodeError as error:
            line += error.object.count(b"\n", 0, error.start)
            raise BadInput(
                f"{source}, line {line}: this is not UTF-8 text. Save the file as UTF-8."
            ) from None
        # A mark can begin in the piece before.
        searched, start = before + (text if block else f"{text}\n"), 0
        if not conflict and (start := searched.find(_OURS) + 1):
            conflict = line + searched.count("\n", 0, start) - before.count("\n")
        if conflict and searched.find(_THEIRS, start) >= 0:
            raise BadInput(f"{source}, line {conflict}: the file holds an unresolved merge conflict.")
        line, before = line + text.count("\n"), searched[-len(_OURS) :]
        if text:
            yield text
