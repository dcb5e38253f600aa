"""Packs all that another machine needs for a trial. No key and no hidden file goes in."""

import io
import os
import secrets
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from harness import __version__
from harness.errors import BadInput, CannotMeasure
from harness.journal.events import Source
from harness.runner.adapter_manifest import Adapter
from harness.runner.executor import RunOptions
from harness.runner.matrix import PlannedCell
from harness.runner.override_releases import lock_of
from harness.runner.select_replies import Sources
from harness.tokens import COUNTER_VERSION

RELEASE = f"{__version__} (counter {COUNTER_VERSION})"

_MAX_BYTES = 64 * 2**20
_LOCK_FOLDER = "tare-lock"


@dataclass(frozen=True)
class TrialBundle:
    cell: PlannedCell
    number: int
    options: RunOptions
    replies: Source | None
    upstream: str | None
    adapter: bytes
    """Its folder, as a zip file."""
    cassette: bytes | None


class Bundler:
    def __init__(
        self, sources: Sources, options: RunOptions, out: Path, cells: Iterable[PlannedCell]
    ) -> None:
        self.run = secrets.token_hex(8)
        self.sources = sources
        self._options = options
        self._out = out.resolve()
        self._archives: dict[tuple[Path, Path | None], bytes | CannotMeasure] = {}
        for adapter in (cell.adapter for cell in cells):
            if (key := (adapter.folder, adapter.lock)) not in self._archives:
                try:
                    self._archives[key] = self._archive(adapter)
                except CannotMeasure as error:
                    self._archives[key] = error

    def pack(self, cell: PlannedCell, number: int) -> TrialBundle | CannotMeasure:
        """Bundle one trial, or return the error if its `--with` could not be locked."""
        archive = self._archives[cell.adapter.folder, cell.adapter.lock]
        if isinstance(archive, CannotMeasure):
            return archive
        cassette = self.sources.cassette_of(cell)
        if self._needs_own_lock(cell.adapter):
            locked = cell.adapter.model_copy(update={"lock_file": _sent_lock(cell.adapter), "releases": ()})
            cell = replace(cell, adapter=locked)
        replies, upstream = self.sources.wanted, self.sources.upstream
        recorded = cassette.read_bytes() if cassette else None
        return TrialBundle(cell, number, self._options, replies, upstream, archive, recorded)

    def _needs_own_lock(self, adapter: Adapter) -> bool:
        lock = adapter.lock
        return bool(lock and (adapter.releases or not lock.resolve().is_relative_to(adapter.folder)))

    def _archive(self, adapter: Adapter) -> bytes:
        files = {str(path.relative_to(adapter.folder)): path for path in self._files(adapter)}
        if self._needs_own_lock(adapter) and (lock := lock_of(adapter)):
            _, *beside = adapter.runtime.lock_files(lock)
            files |= {_sent_lock(adapter): lock} | {f"{_LOCK_FOLDER}/{path.name}": path for path in beside}
        if sum(path.stat().st_size for path in files.values()) > _MAX_BYTES:
            limit = f"{_MAX_BYTES // 2**20} MiB"
            raise BadInput(
                f"{adapter.folder}: --cluster sends an adapter's folder, and this one passes {limit}."
            )
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for name, path in files.items():
                archive.write(path, name)
        return packed.getvalue()

    def _files(self, adapter: Adapter) -> Iterator[Path]:
        def included(path: Path) -> bool:
            installed = path.name in adapter.runtime.installed_folders or (path / "pyvenv.cfg").exists()
            generated = installed or path.name == "__pycache__" or path == self._out
            return not generated and not path.name.startswith(".")

        for place, folders, names in os.walk(adapter.folder):
            folders[:] = sorted(name for name in folders if included(Path(place, name)))
            paths = (Path(place, name) for name in sorted(names))
            yield from (path for path in paths if path.is_file() and included(path))


def _sent_lock(adapter: Adapter) -> str:
    return f"{_LOCK_FOLDER}/{adapter.runtime.lock_name}"


def unpack(archive: bytes, folder: Path) -> None:
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        for entry in files.infolist():
            Path(files.extract(entry, folder)).chmod(entry.external_attr >> 16 & 0o777)
