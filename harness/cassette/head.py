"""Reads what a cassette says of itself without parsing it. `check` does so before it has loaded the rest."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from harness.cassette.limits import MAX_FILE_BYTES
from harness.errors import BadInput
from harness.files.read import read_pieces

_PIECE_BYTES = 2**16
_METADATA_FIRST = re.compile(r'(?:#.*\n|---\n|\s)*+(?:metadata:\s+tare:|\{\s*"metadata":\s*\{\s*"tare":)')
_LIST = re.compile(
    r'^(?:http_)?interactions:|^\s*(?:\{\s*(?:"version": \d+,\s*)?)?"(?:http_)?interactions":', re.M
)
_SALT = re.compile(r"""salt"?: ["']?([0-9a-f]{16})\b""")


def begins_as_cassette(start: str) -> bool:
    """Whether a file's start shows that it is a cassette."""
    return bool(_METADATA_FIRST.match(start) or _LIST.match(start.removeprefix("---\n")))


def head_or_all(path: Path) -> Iterator[str]:
    """The metadata if it comes first, as in format 2. Or else all the text, in pieces of whole lines."""
    pieces = read_pieces(path, MAX_FILE_BYTES, _PIECE_BYTES)
    held = [next(pieces, "")]
    if _METADATA_FIRST.match(held[0]):
        while not (found := _LIST.search(text := "".join(held))) and (piece := next(pieces, "")):
            held.append(piece)
        yield text[: found.start()] if found else text
        return
    for piece in chain(pieces, [""]):
        # The metadata is at the end, and the last pieces stay together so that it is in one.
        if len(held) > 32 and "\n" in held[-16]:
            lines, _, held[-16] = held[-16].rpartition("\n")
            yield "".join([*held[:-16], lines])
            del held[:-16]
        held.append(piece)
    yield "".join(held)


def stored_salt(path: Path) -> str | None:
    """The salt of the fingerprints in a cassette that is about to be replaced, if it has one."""
    with suppress(BadInput):
        before = ""
        for piece in read_pieces(path, MAX_FILE_BYTES) if path.is_file() else ():
            if found := _SALT.search(before + piece):
                return found[1]
            before = piece[-32:]
    return None
