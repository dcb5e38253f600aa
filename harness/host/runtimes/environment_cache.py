"""Lists the cached environments, and removes those that no run is using."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from harness.files.locations import cache
from harness.files.lock import try_lock
from harness.host.runtimes.environments import OWNER, USE_SUFFIX
from harness.host.runtimes.runtime import INVENTORY


@dataclass(frozen=True)
class CachedEnvironment:
    folder: Path
    built_for: str
    bytes: int
    complete: bool
    in_use: bool


def cached() -> list[CachedEnvironment]:
    found = []
    for folder in sorted(each for each in (cache() / "environments").glob("*") if each.is_dir()):
        owner = ""
        with suppress(OSError):
            owner = (folder / OWNER).read_text(encoding="utf-8", errors="replace")
        with _unused(folder) as unused:
            pass
        found.append(
            CachedEnvironment(folder, owner, _size(folder), (folder / INVENTORY).exists(), not unused)
        )
    return found


def remove(folder: Path) -> bool:
    """Remove an environment, or return False if a run uses it. A run that starts meanwhile rebuilds it."""
    with _unused(folder) as unused, suppress(FileNotFoundError):
        if unused:
            # First, so that an interrupted removal leaves nothing that looks complete.
            (folder / INVENTORY).unlink(missing_ok=True)
            shutil.rmtree(folder)
    return unused


@contextmanager
def _unused(folder: Path) -> Iterator[bool]:
    with folder.with_suffix(USE_SUFFIX).open("ab") as use:
        yield try_lock(use.fileno())


def _size(folder: Path | str) -> int:
    """The bytes in a folder. pathlib is several times slower over the many files of a framework."""
    total = 0
    with suppress(FileNotFoundError), os.scandir(folder) as entries:
        for entry in entries:
            inside = entry.is_dir(follow_symlinks=False)
            total += _size(entry.path) if inside else entry.stat(follow_symlinks=False).st_size
    return total
