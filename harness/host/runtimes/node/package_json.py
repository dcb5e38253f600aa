"""Reads a package.json and its lock, and writes a lock with npm."""

from pathlib import Path
from typing import Any

from harness.errors import BadInput
from harness.files.json import parse_json
from harness.files.read import read_text
from harness.installer.npm import run_npm

PACKAGE = "package.json"
LOCK = "package-lock.json"
MODULES = "node_modules"


def read_package(path: Path) -> dict[str, Any]:
    package = _read_object(path)
    for field in ("dependencies", "devDependencies", "overrides"):
        if not isinstance(package.setdefault(field, {}), dict):
            raise BadInput(f"{path}: `{field}` must be an object, with a package's name as each key.")
    return package


def locked_packages(lock: Path) -> dict[str, dict[str, Any]]:
    """The entries of a lock that a run installs, by their place, such as `node_modules/a/node_modules/b`."""
    entries = _read_object(lock).get("packages")
    if not isinstance(entries, dict) or not all(isinstance(each, dict) for each in entries.values()):
        raise BadInput(f"{lock}: this is no lock of npm 7 or later. Remove it, and lock the packages again.")
    return {
        place: each for place, each in entries.items() if place.startswith(MODULES) and not each.get("dev")
    }


def name_at(place: str) -> str:
    return place.rpartition(f"{MODULES}/")[2]


def versions_of(entries: dict[str, dict[str, Any]]) -> dict[str, list[str]]:
    """The versions of each package. The first is the one nearest the top, which the adapter imports."""
    found: dict[str, dict[str, None]] = {}
    for place in sorted(entries, key=lambda place: place.count(MODULES)):
        found.setdefault(name_at(place), {})[str(entries[place].get("version", "unpinned"))] = None
    return {name: list(versions) for name, versions in found.items()}


def write_lock(folder: Path, *options: str) -> None:
    """Lock the folder's package.json. A lock that is there keeps the releases that still fit."""
    run_npm(folder, "install", "--package-lock-only", "--lockfile-version=3", *options)


def _read_object(path: Path) -> dict[str, Any]:
    found = parse_json(read_text(path), path)
    if not isinstance(found, dict):
        raise BadInput(f"{path}: this is not a JSON object.")
    return found
