"""Opens a journal's file, which is compressed if its name says so."""

import sys
from pathlib import Path
from typing import IO, Literal, cast

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

COMPRESSED = ".zst"
"""Each request repeats the one before it, so a long conversation's journal shrinks many times."""

DAMAGED = (zstd.ZstdError, EOFError)


def open_journal(path: Path, mode: Literal["rb", "wb"]) -> IO[bytes]:
    return cast(IO[bytes], zstd.open(path, mode)) if path.suffix == COMPRESSED else path.open(mode)
