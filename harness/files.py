"""Reads text files as people save them, and writes files whole."""

import codecs
import os
import re
import secrets
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from harness.errors import BadInput, CannotMeasure

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OURS, _THEIRS = (re.compile(mark, re.MULTILINE) for mark in (r"^<{7} ", r"^={7}$"))

MAX_FILE_BYTES = 2**31


def read_text(path: Path, max_bytes: int = MAX_FILE_BYTES) -> str:
    """The text of a user's file, whatever its byte order mark and line endings."""
    try:
        if path.stat().st_size > max_bytes:
            raise BadInput(f"{path}: the file is larger than the limit of {max_bytes // 2**20:,} MiB.")
        return decode(path.read_bytes(), path)
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}.") from None


def decode(data: bytes, source: object) -> str:
    """The text in a file's bytes. `source` names the file in a message."""
    if data.startswith((b"\x1f\x8b", b"PK\x03\x04")):
        raise BadInput(f"{source}: this is a compressed archive. Unpack it first.")
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{source}, line {line}: this is not UTF-8 text. Save the file as UTF-8.") from None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.startswith("version https://git-lfs.github.com/spec/"):
        raise BadInput(f"{source}: this is a Git LFS pointer, not the file itself. Run `git lfs pull`.")
    if "<<<<<<< " in text and (conflict := _OURS.search(text)) and _THEIRS.search(text, conflict.end()):
        line = text.count("\n", 0, conflict.start()) + 1
        raise BadInput(f"{source}, line {line}: the file holds an unresolved merge conflict.")
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if len(data) >= 4 and not any(data[1:4:2]) and all(data[0:4:2]):
        return "utf-16-le"
    if len(data) >= 4 and not any(data[0:4:2]) and all(data[1:4:2]):
        return "utf-16-be"
    return "utf-8-sig"


def require_writable(folder: Path, option: str) -> None:
    """Refuse a folder that could not take files, before any time is spent on making them."""
    try:
        nearest = next(place for place in (folder, *folder.parents) if place.exists())
        if not nearest.is_dir():
            raise BadInput(f"{option} {folder}: a file is in the way of this folder.")
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise BadInput(f"{option} {folder}: this folder cannot be written: {error.strerror}.") from None


def write_whole(path: Path, content: str | bytes) -> None:
    """Write beside the file and rename, so that a reader never finds half of it. A stream is appended to."""
    data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    try:
        if _is_stream(path):
            with path.open("ab") as stream:
                stream.write(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise CannotMeasure(f"{path}: cannot be written: {error.strerror}.") from None


def _is_stream(path: Path) -> bool:
    """/dev/stdout may lead to a plain file, which still belongs to the shell that opened it."""
    return path.parent in (Path("/dev"), Path("/dev/fd")) or path.is_fifo() or path.is_char_device()


def _replace(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.parent / f".{secrets.token_hex(6)}.partial"
    try:
        with partial.open("xb") as opened:
            # The file may be new, or on a file system that has no modes.
            with suppress(OSError):
                shutil.copymode(file, partial)
            opened.write(data)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
