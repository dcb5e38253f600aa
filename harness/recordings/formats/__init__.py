"""Lists the file formats that hold model calls. Each is a module with `detect` and `read`."""

from pathlib import Path
from typing import Protocol

from harness.recordings.formats import journal, vcr
from harness.recordings.formats.model import Recording


class Format(Protocol):
    def detect(self, path: Path) -> bool: ...
    def read(self, path: Path) -> Recording: ...


FORMATS: tuple[Format, ...] = (journal, vcr)


def read_recording(path: Path) -> Recording:
    """Read a file in the first format that detects it."""
    return next(each for each in FORMATS if each.detect(path)).read(path)
