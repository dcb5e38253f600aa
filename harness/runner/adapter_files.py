"""Lists the files that an adapter's figures can depend on, and hashes them."""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from harness.files.own_outputs import is_command_output, is_report_file
from harness.host.runtimes import all_runtimes, installed_folders
from harness.results.finished_trials_log import PENDING
from harness.results.owned_files import ownership_tag
from harness.runner.adapter_manifest import MANIFEST, Adapter

# What a run, a recording or a shell may write into the adapter's folder, and what only describes it.
_NO_INPUT = re.compile(
    r"(?:^|/)(?:(?:journals|logs|sources)/[^/]+@[^/]+|[^/]+@[^/]*@[^/]+\.yaml|[^/]+\.(?:log|pyc)|nohup\.out"
    rf"|{re.escape(PENDING)}|tare-history\.\w+|README[^/]*)$"
)
_MAX_TEXT_BYTES = 2**24


def files_in(folder: Path) -> Iterator[Path]:
    """The files at any depth, without hidden ones, installed packages and what Tare wrote."""
    seen, installed = set(), {"__pycache__", *installed_folders()}
    for place, folders, names in os.walk(folder, followlinks=True):
        # A link can lead back to a folder above it.
        real = os.path.realpath(place)
        if real in seen or (place != str(folder) and Path(place, "pyvenv.cfg").exists()):
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if name[0] != "." and name not in installed)
        paths = (Path(place, name) for name in sorted(names) if name[0] != ".")
        yield from (path for path in paths if _is_input(path))


def folder_hashes(folder: Path) -> dict[str, str | None]:
    """A hash of each file. Manifests are left out, since a change to their descriptions moves no figure."""
    named = {path.relative_to(folder).as_posix(): path for path in files_in(folder)}
    manifest = re.compile(rf"{re.escape(MANIFEST)}|variants/[^/]+\.yaml")
    return {name: file_hash(path) for name, path in named.items() if not manifest.fullmatch(name)}


def named_outside(adapter: Adapter) -> tuple[list[Path], list[Path]]:
    """The scripts that its command names outside its folder, and the folders on its own search paths."""
    scripts = (adapter.folder / word for word in adapter.command[1:])
    paths = (adapter.env.get(runtime.search_path, "") for runtime in all_runtimes())
    searched = (each for path in paths for each in path.split(os.pathsep))
    return (
        [path for path in scripts if _is_outside(path, adapter.folder)],
        [Path(each) for each in searched if Path(each).is_absolute()],
    )


def file_hash(path: Path) -> str | None:
    """A hash that is the same for either kind of line ending. None if the file cannot be read."""
    with suppress(OSError), path.open("rb") as file:
        if path.stat().st_size > _MAX_TEXT_BYTES:
            return hashlib.file_digest(file, "sha256").hexdigest()
        return hashlib.sha256(file.read().replace(b"\r\n", b"\n")).hexdigest()
    return None


def _is_outside(path: Path, folder: Path) -> bool:
    # A long word, such as a script, is an error as a file's name.
    with suppress(OSError):
        return path.is_file() and not path.resolve().is_relative_to(folder)
    return False


def _is_input(path: Path) -> bool:
    if not path.is_file() or _NO_INPUT.search(path.as_posix()):
        return False
    with suppress(OSError):
        return not (is_report_file(path) or ownership_tag(path) or is_command_output(path))
    return True
