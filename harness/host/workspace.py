"""The temporary folders and the few environment variables that an adapter's processes get."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from harness.errors import CannotMeasure
from harness.host.cleanup_client import update_watch, watched

if TYPE_CHECKING:
    from harness.host.runtimes.environments import Environment

_INHERITED = ("PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
_MIN_FREE_BYTES = 2**20


def search_paths() -> dict[str, str]:
    """The search paths, which are the only variables of the user's that a child inherits."""
    return {name: os.environ[name] for name in _INHERITED if name in os.environ}


@dataclass(frozen=True)
class Workspace:
    root: Path

    @property
    def home(self) -> Path:
        return self.root / "home"

    @property
    def state(self) -> Path:
        return self.root / "state"

    @property
    def log(self) -> Path:
        return self.root / "output.log"

    def variables(self, environment: "Environment") -> dict[str, str]:
        return search_paths() | {
            "PATH": environment.search_path,
            "HOME": str(self.home),
            "TMPDIR": str(self.root / "tmp"),
            "LANG": "C.UTF-8",
            **environment.runtime.variables(),
            "NO_PROXY": "127.0.0.1",
            "DO_NOT_TRACK": "1",
            "OTEL_SDK_DISABLED": "true",
        }


def folder_bytes(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """A temporary folder that is removed even if this process is killed."""
    with (
        watched(folder="") as mark,
        tempfile.TemporaryDirectory("", "tare-", ignore_cleanup_errors=True) as name,
    ):
        update_watch(mark, folder=name)
        yield Path(name).resolve()


@contextmanager
def workspace() -> Iterator[Workspace]:
    with temporary_folder() as root:
        for name in ("home", "state", "tmp"):
            (root / name).mkdir()
        yield Workspace(root)
        # An adapter that had no room to save would be blamed for losing its work.
        if shutil.disk_usage(root.parent).free < _MIN_FREE_BYTES:
            raise CannotMeasure(f"{root.parent}: the disk for temporary files is full. TMPDIR moves them.")
