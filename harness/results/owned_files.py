"""Tells the files that Tare wrote into a run's folder from those of its user."""

import re
from collections.abc import Container
from contextlib import suppress
from pathlib import Path

EVIDENCE = "evidence"

_FOLDERS = (Path("journals"), Path("logs"), Path("sources"))
_STAMP = re.compile(rb"tare-evidence (\S+) (\S+)")
_STAMP_WITHIN = 240


def is_run_file(name: str) -> bool:
    """Results may come from a stranger, and must not be able to name a file elsewhere."""
    return "\0" not in name and Path(name).parent in _FOLDERS and Path(name).name != ".."


def find_in_run(folder: Path, name: str | None) -> Path | None:
    """The journal, log or source of this name, if it is in the folder and no link leads out of there."""
    if name and is_run_file(name):
        with suppress(OSError, ValueError, RuntimeError):
            path = folder.resolve() / name
            if path.resolve() == path and path.is_file():
                return path
    return None


def ownership_mark(name: str, word: str = "-") -> str:
    """Opens each file of the evidence. It holds the file's name, so that a user's copy is theirs."""
    return f"tare-evidence {name} {word}"


def stamped_word(path: Path) -> str | None:
    """None for a file that Tare did not write under this name."""
    with suppress(OSError, UnicodeError):
        if path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                found = _STAMP.search(file.read(_STAMP_WITHIN))
            if found and found[1].decode() == path.name:
                return found[2].decode()
    return None


def remove_evidence(folder: Path, but: Container[str] = ()) -> None:
    for path in folder.glob(f"{EVIDENCE}/*"):
        if path.name not in but and stamped_word(path):
            path.unlink(missing_ok=True)
