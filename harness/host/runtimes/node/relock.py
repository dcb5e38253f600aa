"""Makes a lock in which some packages are at other releases, and as little else as possible moves."""

import json
import tempfile
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from harness.errors import CannotMeasure
from harness.files.read import read_text
from harness.files.write import write_atomically
from harness.host.runtimes.node.package_json import (
    LOCK,
    PACKAGE,
    locked_packages,
    name_at,
    read_package,
    versions_of,
    write_lock,
)
from harness.host.runtimes.node.registry import newest_release, releases_of
from harness.host.runtimes.relocking import cached_lock, family, release_days
from harness.host.runtimes.runtime import Pin
from harness.installer.process import NoSolution


def relock(wanted: Path | None, lock: Path | None, pins: Sequence[Pin], dated: bool) -> Path:
    """Write a package.json and a lock that hold the pins, and return the lock's path."""
    package = read_package(wanted) if wanted else {"dependencies": {}, "overrides": {}}
    locked = read_text(lock) if lock else ""
    # A range is looked up every time, because its newest release changes.
    exact = {pin.name: pin.version or _release(pin)[0] for pin in pins}
    folder = cached_lock((package, locked, exact, dated))
    if not (folder / LOCK).exists():
        held = versions_of(locked_packages(lock)) if lock else {}
        # npm gives a package a copy of its own if the pin is outside its range, unless that is overridden.
        direct = {name: exact[name] for name in exact if name in package["dependencies"] or name not in held}
        pinned = {
            "private": True,
            "optionalDependencies": package.get("optionalDependencies", {}),
            "dependencies": package["dependencies"] | direct,
            "overrides": package["overrides"] | exact,
        }
        files = _resolve(pinned, _without(locked, exact), exact, dated)
        for name in (PACKAGE, LOCK):
            write_atomically(folder / name, files[name])
    return folder / LOCK


def _resolve(package: dict[str, Any], locked: str, exact: dict[str, str], dated: bool) -> dict[str, str]:
    def attempt(versions: dict[str, str], start: str, *options: str) -> dict[str, str]:
        with tempfile.TemporaryDirectory(prefix="tare-") as name:
            folder, changed = Path(name), package | {"dependencies": package["dependencies"] | versions}
            write_atomically(folder / PACKAGE, json.dumps({"name": "relocked"} | changed, indent=2))
            if start:
                write_atomically(folder / LOCK, start)
            write_lock(folder, *options)
            held = versions_of(locked_packages(folder / LOCK))
            if missed := [pin for pin, version in exact.items() if held.get(pin) != [version]]:
                raise NoSolution(f"npm cannot give every package {missed[0]}@{exact[missed[0]]}.")
            return {file: read_text(folder / file) for file in (PACKAGE, LOCK)}

    days = release_days((name, _release(Pin(name, f"{name}@{at}", at))[1]) for name, at in exact.items())
    # One from a URL or under another name has no releases to choose from.
    others = [
        name
        for name, wanted in package["dependencies"].items()
        if name not in package["overrides"] and not {":", "/"} & set(str(wanted))
    ]
    if dated and days:
        with suppress(NoSolution):
            return attempt(dict.fromkeys(others, "*"), "", f"--before={max(days.values()).isoformat()}")
    # A framework's own packages rarely state an upper bound on each other, yet break when they are mixed.
    siblings = {
        name: version
        for name in others
        if family(name) in days and (version := releases_of(name).newest_by(days[family(name)]) or "")
    }
    if siblings:
        with suppress(NoSolution):
            return attempt(siblings, locked)
    return attempt({}, locked)


def _without(locked: str, names: Collection[str]) -> str:
    """The lock without these packages, because npm does not apply a new override to a locked one."""
    if not locked:
        return locked
    lock = json.loads(locked)
    kept = {place: entry for place, entry in lock["packages"].items() if name_at(place) not in names}
    return json.dumps(lock | {"packages": kept})


def _release(pin: Pin) -> tuple[str, datetime | None]:
    """The newest version that meets a pin, and when it was published."""
    try:
        releases = releases_of(pin.name)
        version = newest_release(pin, releases)
    except NoSolution:
        raise CannotMeasure(f"the npm registry has no release {pin.text}.") from None
    return version, releases.published.get(version)
