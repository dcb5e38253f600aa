"""Tells the files that Tare wrote into a run's folder from those of its user."""

import re
from collections.abc import Container
from contextlib import suppress
from pathlib import Path

EVIDENCE = "evidence"
PAGES = "pages"

_FOLDERS = (Path("journals"), Path("logs"), Path("sources"))
_MARK = re.compile(rb"tare-evidence (\S+) (\S+)")
_MARK_WITHIN_BYTES = 240


def is_run_file(name: str) -> bool:
    """True if the name is that of a journal, log or source. Untrusted results must not name other files."""
    return "\0" not in name and Path(name).parent in _FOLDERS and Path(name).name != ".."


def find_in_run(folder: Path, name: str | None) -> Path | None:
    """Find a journal, log or source in the run's folder. Symbolic links are not followed."""
    if name and is_run_file(name):
        with suppress(OSError, ValueError, RuntimeError):
            path = folder.resolve() / name
            if path.resolve() == path and path.is_file():
                return path
    return None


def ownership_mark(name: str, tag: str = "-") -> str:
    """Build the mark at the top of each file in `evidence` and `pages`.

    It holds the file's name, so that a user's renamed copy is never deleted.
    """
    return f"tare-evidence {name} {tag}"


def ownership_tag(path: Path) -> str | None:
    """Read the tag in a file's ownership mark. None if Tare did not write it under this name."""
    with suppress(OSError, UnicodeError):
        if path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                found = _MARK.search(file.read(_MARK_WITHIN_BYTES))
            if found and found[1].decode() == path.name:
                return found[2].decode()
    return None


def remove_marked(folder: Path, but: Container[str] = ()) -> None:
    for path in folder.glob("*"):
        if path.name not in but and ownership_tag(path):
            path.unlink(missing_ok=True)
