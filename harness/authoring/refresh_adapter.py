"""Moves an adapter's locks to current releases and records its cassettes again, all or nothing."""

import shutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from harness.cassette.read import read_cassette
from harness.errors import BadInput, CannotMeasure
from harness.files.write import require_writable, write_atomically
from harness.host.runtimes import installed_folders
from harness.host.runtimes.runtime import Runtime
from harness.host.workspace import temporary_folder
from harness.installer.process import InstallFailed
from harness.results.compare.model import Comparison
from harness.results.compare.runs import Rules, compare
from harness.runner.adapter_manifest import Adapter, read_adapters
from harness.runner.matrix import PlannedCell
from harness.runner.run_scripted import Progress, own_cells, run_scripted
from harness.scenario.catalog import CORE

_Note = Callable[[str], None]

_NOT_STAGED = (".*", "venv", "cassettes", "reports", "__pycache__")


@dataclass(frozen=True)
class VersionChange:
    lock: str
    package: str
    old: str | None
    new: str | None


@dataclass(frozen=True)
class Refreshed:
    versions: list[VersionChange]
    comparison: Comparison | None
    """None where no release moved, or there was no lock before."""
    files: dict[Path, bytes]
    """The files that change, with their new content."""
    notes: list[str]


def prepare(folder: Path, cassettes: Path, timeout_s: float, progress: Progress, note: _Note) -> Refreshed:
    """Lock, run and record on copies, and return the new files. No file of the user's is changed."""
    family = read_adapters(folder)
    folder, runtime = family[0].folder, family[0].runtime
    variants = [each.on(protocol) for each in family for protocol in (each.protocol, *each.protocols)]
    require_writable(folder, "adapter refresh")
    require_writable(cassettes, "--cassettes")
    cells, recorded, notes = _cells(variants, cassettes)
    with temporary_folder() as scratch:
        locks = _new_locks(runtime, folder, variants, scratch / "locks", note)
        changes = [
            change for lock, new in locks.items() for change in _version_changes(runtime, folder, lock, new)
        ]
        moved = {folder / change.lock for change in changes}
        notes += [
            f"No core scenario runs on {lock.name}." for lock in moved - {_lock(c.adapter) for c in cells}
        ]
        note("Measuring with the new locks.")
        renewed = [replace(cell, adapter=_with_lock(cell.adapter, locks)) for cell in cells]
        after = run_scripted(renewed, scratch / "new", timeout_s, progress, record_in=scratch / "cassettes")
        for cell in (cell for cell in after.cells if cell.status == "error"):
            raise CannotMeasure(f"{cell.scenario} on {cell.adapter}: {cell.reason} Nothing was changed.")
        comparison = None
        if earlier := [
            cell for cell in cells if _lock(cell.adapter) in moved and _lock(cell.adapter).exists()
        ]:
            note("Measuring with the old locks.")
            before = run_scripted(earlier, scratch / "old", timeout_s, progress)
            both = tuple(cell for cell in after.cells if cell.name in {each.name for each in earlier})
            alike = after.model_copy(update={"cells": both, "plan": before.plan})
            comparison = compare(before, alike, Rules(counts_only=True))
        failed = {cell.name for cell in after.cells if cell.status != "ok"}
        for name in (cell.cassette_name for cell in cells if cell.name in failed):
            if name in recorded and (cassettes / name).exists():
                recorded.remove(name)
                notes.append(f"{name} is kept, because its cell does not pass now.")
        made = locks | {cassettes / name: scratch / "cassettes" / name for name in recorded}
        files = {path: new.read_bytes() for path, new in made.items() if new.exists()}
    return Refreshed(
        changes, comparison, {path: new for path, new in files.items() if new != _content(path)}, notes
    )


def write_all(files: Mapping[Path, bytes]) -> None:
    """Write all the files, or restore the old ones if a write fails or Ctrl-C comes."""
    before = {path: _content(path) for path in files}
    try:
        for path, content in files.items():
            write_atomically(path, content)
    except BaseException:
        for path, old in before.items():
            if old is None and path.is_file():
                path.unlink()
            elif old is not None and old != _content(path):
                write_atomically(path, old)
        raise


def _cells(variants: list[Adapter], cassettes: Path) -> tuple[list[PlannedCell], list[str], list[str]]:
    """The cells to run, the cassettes to record again, and notes for the user.

    These are the default variant's core cells, all that have a cassette, and one for each remaining lock.
    """
    cells: list[PlannedCell] = []
    recorded, notes = [], []
    for cell in (cell for variant in variants for name in CORE for cell in own_cells(variant, name)):
        path = cassettes / cell.cassette_name
        metadata = read_cassette(path).metadata if path.is_file() else None
        if metadata and metadata.recorded_from == "live":
            notes.append(f"{path.name} is from a live model, and is kept. `run --record` records it again.")
        elif path.exists() and not metadata:
            notes.append(f"{path.name} is kept, because Tare did not record it.")
        elif metadata or cell.adapter is variants[0]:
            recorded.append(cell.cassette_name)
        if (
            metadata
            or cell.adapter is variants[0]
            or all(_lock(cell.adapter) != _lock(c.adapter) for c in cells)
        ):
            cells.append(cell)
    return cells, recorded, notes


def _new_locks(
    runtime: Runtime, folder: Path, variants: list[Adapter], staging: Path, note: _Note
) -> dict[Path, Path]:
    """Map each lock to its upgraded copy. The default lock is first, because it constrains the others."""
    staged = staging / folder.name
    ignore = shutil.ignore_patterns(*_NOT_STAGED, *installed_folders())
    shutil.copytree(folder, staged, ignore=ignore, ignore_dangling_symlinks=True)
    # For a requirement that names a file beside the adapter's folder.
    for sibling in set(folder.parent.iterdir()) - {folder}:
        (staging / sibling.name).symlink_to(sibling)
    locks = {}
    for lock in dict.fromkeys([folder / runtime.lock_name, *map(_lock, variants)]):
        source, is_own = runtime.wanted_for(lock), lock.resolve().is_relative_to(folder)
        new = staged / lock.relative_to(folder) if is_own else None
        try:
            if new and runtime.upgrade(new, staged):
                note(f"Locked {new.relative_to(staged)}.")
                locks[lock] = new
            elif lock.exists():
                note(f"{lock.name} stays as it is: no {source.name} of this adapter names a package.")
        except InstallFailed as error:
            raise CannotMeasure(f"{source}: cannot be locked: {error} Nothing was changed.") from None
        except BadInput as error:
            raise BadInput(str(error).replace(str(staged), str(folder))) from None
    return locks


def _version_changes(runtime: Runtime, folder: Path, lock: Path, successor: Path) -> list[VersionChange]:
    old, new = _versions(runtime, lock), _versions(runtime, successor)
    return [
        VersionChange(str(lock.relative_to(folder)), name, old.get(name), new.get(name))
        for name in sorted(old.keys() | new.keys())
        if old.get(name) != new.get(name)
    ]


def _versions(runtime: Runtime, lock: Path) -> dict[str, str]:
    held = runtime.locked_versions(lock) if lock.exists() else {}
    return {name: " and ".join(versions) for name, versions in held.items()}


def _lock(adapter: Adapter) -> Path:
    return adapter.lock or adapter.folder / adapter.runtime.lock_name


def _with_lock(adapter: Adapter, locks: Mapping[Path, Path]) -> Adapter:
    new = locks.get(_lock(adapter))
    return adapter.model_copy(update={"lock_file": str(new)}) if new else adapter


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
