"""Asks the user's package index which releases there are. uv asks, with its settings or pip's."""

import sys
import tempfile
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from packaging.version import Version

from harness.installer.uv import InstallFailed, run_uv


@dataclass(frozen=True)
class Release:
    version: Version
    published: datetime | None
    """None where the index serves no upload times."""


def newest_release(requirement: str, options: Sequence[str] = (), *, refresh: bool = False) -> Release:
    """`options` are lines of a requirements file, such as `--index-url`. `refresh` passes over uv's cache."""
    arguments = ["--no-deps", "--format", "pylock.toml", *["--no-cache"] * refresh]
    listing = compile_requirements([*options, requirement], *arguments)
    (package,) = tomllib.loads(listing)["packages"]
    files = [*package.get("wheels", ()), package.get("sdist", {})]
    times = [file["upload-time"] for file in files if "upload-time" in file]
    return Release(Version(package["version"]), min(times, default=None))


def releases_between(name: str, old: Version, new: Version, options: Sequence[str] = ()) -> Iterator[Version]:
    """Newest first, without the two ends. Yanked releases and pre-releases are left out."""
    # uv cannot list releases, but it can name the newest below a given one.
    while True:
        try:
            new = newest_release(f"{name}>={old},<{new}", options).version
        except InstallFailed as error:
            if has_no_solution(error):
                return
            raise
        if new <= old:
            return
        if not new.is_prerelease:
            yield new


def has_no_solution(error: InstallFailed) -> bool:
    """The index answered, as opposed to being out of reach."""
    return "No solution found" in error.output


def compile_requirements(lines: Sequence[str], *arguments: str, preferred: Sequence[str] = ()) -> str:
    """uv keeps each of the `preferred` pins that the requirements allow."""
    with tempfile.TemporaryDirectory(prefix="tare-") as name:
        folder = Path(name)
        (folder / "wanted.in").write_text("\n".join(lines), encoding="utf-8")
        if preferred:
            (folder / "lock.txt").write_text("\n".join(preferred), encoding="utf-8")
            arguments += ("--output-file", "lock.txt")
        plain = ("--python", sys.executable, "--no-header", "--no-annotate")
        return run_uv("--directory", folder, "pip", "compile", folder / "wanted.in", *plain, *arguments)
