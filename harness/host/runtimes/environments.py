"""Builds each adapter's locked environment on first use, and caches it."""

import fcntl
import hashlib
import json
import os
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import psutil
from filelock import FileLock

from harness.errors import CannotMeasure
from harness.files.locations import cache
from harness.files.write import write_atomically
from harness.host.runtimes.runtime import INVENTORY, UNTIMED, EnvironmentSpec, Runtime

OWNER = "tare-owner.txt"
USE_SUFFIX = ".use"

_in_use: dict[Path, IO[bytes]] = {}


@dataclass(frozen=True)
class Environment:
    folder: Path
    packages: dict[str, str]
    runtime: Runtime

    @property
    def program(self) -> Path:
        return self.folder / "bin" / self.runtime.program

    @property
    def search_path(self) -> str:
        """The user's PATH with this environment's programs first."""
        return os.pathsep.join([str(self.program.parent), os.environ.get("PATH", os.defpath)])

    def versions(self, names: Iterable[str]) -> dict[str, str]:
        """The versions of those named packages that are installed, by normalized name."""
        names = [*names, *self.runtime.always_recorded]
        held = {self.runtime.normalize(name): version for name, version in self.packages.items()}
        return {name: held[name] for name in map(self.runtime.normalize, names) if name in held}


def cached_environment(spec: EnvironmentSpec) -> Environment | None:
    folder = folder_for(spec)
    try:
        packages = json.loads((folder / INVENTORY).read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return None
    environment = Environment(folder, packages, spec.runtime)
    return environment if environment.program.exists() else None


def ensure_environment(spec: EnvironmentSpec, owner: str = "") -> Environment:
    """Build or reuse the environment with exactly the locked packages."""
    folder = folder_for(spec)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        _mark_in_use(folder)
        with FileLock(folder.with_suffix(".lock")):
            return cached_environment(spec) or _build(spec, folder, owner or str(spec.lock or ""))
    except OSError as error:
        raise CannotMeasure(
            f"the cache cannot be written: {error.strerror}. TARE_CACHE_DIR moves it."
        ) from None


def folder_for(spec: EnvironmentSpec) -> Path:
    digest = hashlib.sha256(spec.runtime.cache_key(spec).encode()).hexdigest()[:16]
    return cache() / "environments" / (digest if spec.timed else digest + UNTIMED)


def _mark_in_use(folder: Path) -> None:
    """Take a shared lock, which keeps `cache --clear` away until this process ends, however it ends."""
    if folder not in _in_use:
        _in_use[folder] = folder.with_suffix(USE_SUFFIX).open("ab")
        fcntl.flock(_in_use[folder], fcntl.LOCK_SH)


def _await_orphaned_build(folder: Path, installer: str) -> None:
    """Wait for the installer of a killed run, which may still be writing in the folder."""
    for process in psutil.process_iter(["name"]):
        with suppress(psutil.Error):
            # npm puts its command after its name.
            is_installer = (process.info["name"] or "").partition(" ")[0] == installer
            if is_installer and str(folder) in (*process.cmdline(), process.cwd()):
                while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                    time.sleep(0.1)


def _build(spec: EnvironmentSpec, folder: Path, owner: str) -> Environment:
    if folder.exists():
        _await_orphaned_build(folder, spec.runtime.installer)
    shutil.rmtree(folder, ignore_errors=True)
    packages = spec.runtime.build(spec, folder)
    write_atomically(folder / OWNER, owner)
    write_atomically(folder / INVENTORY, json.dumps(packages))
    return Environment(folder, packages, spec.runtime)
