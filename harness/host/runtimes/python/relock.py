"""Makes a lock at current releases, or one in which only some packages are at other releases."""

import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from harness.errors import CannotMeasure
from harness.files.read import read_text
from harness.files.write import write_atomically
from harness.host.runtimes.python.package_index import Release, compile_requirements, newest_release
from harness.host.runtimes.python.requirements import Requirements, exact_version, name_of, read_requirements
from harness.host.runtimes.relocking import cached_lock, family, release_days
from harness.installer.process import NoSolution
from harness.installer.uv import run_uv

_LOCKING = ("--upgrade", "--universal", "--generate-hashes", "--python-version", "3.11", "--no-header")
_URL_OPTION = re.compile(r"^--[a-z-]+ \S+://.*\n", re.MULTILINE)


def upgrade(source: Path, lock: Path, adapter: Path) -> bool:
    """Lock the requirements in `source` at current releases. False if they name no package."""
    wanted = read_requirements(source) if source.is_file() else Requirements()
    if not (wanted.named or wanted.others):
        return False
    places = ["--emit-index-url", "--emit-find-links"] if wanted.options else []
    options = [*_LOCKING, *places, "--output-file", str(lock.relative_to(adapter))]
    run_uv("--directory", adapter, "pip", "compile", source, *options)
    write_atomically(lock, _with_own_urls(read_text(lock), wanted.options))
    return True


def _with_own_urls(lock: str, options: Sequence[str]) -> str:
    """Keep only the adapter's own index URLs. uv also writes this machine's index, with its password."""
    own = "".join(f"{each}\n" for each in dict.fromkeys(options) if "://" in each)
    return own + _URL_OPTION.sub("", lock)


def relock(wanted: Requirements, locked: Requirements, pins: Sequence[Requirement], dated: bool) -> Path:
    """Write a lock that holds the pins, and return its path. It is cached, so a request resolves only once.

    Exact versions in `wanted` and `locked` are kept where the pins allow. With `dated`, nothing is newer
    than the pins.
    """
    pins = [_exact(pin, wanted.options) for pin in pins]
    pinned = {name_of(pin) for pin in pins}
    lines = [
        *wanted.options,
        *map(str, pins),
        *(
            _loosened(each) if exact_version(each) or name_of(each) in pinned else str(each)
            for each in wanted.named
        ),
        *wanted.others,
    ]
    held = (*wanted.named, *locked.named)
    preferred = [str(each) for each in held if exact_version(each) and name_of(each) not in pinned]
    path = cached_lock((sys.version, lines, preferred, dated)).with_suffix(".txt")
    if not path.exists():
        write_atomically(path, _resolve(lines, preferred, pins, wanted.options, dated))
    return path


def _resolve(
    lines: list[str], preferred: list[str], pins: list[Requirement], options: Sequence[str], dated: bool
) -> str:
    def attempt(*cutoff: str) -> str:
        # Not `--emit-index-url`, which would add the machine's own index, with any password in its URL.
        return "\n".join([*options, compile_requirements(lines, *cutoff, preferred=preferred)])

    days = release_days((name_of(pin), _release(pin, options).published) for pin in pins)
    if dated and days:
        with suppress(NoSolution):
            return attempt(f"--exclude-newer={max(days.values()).isoformat()}")
    undated = attempt()
    # A framework's own packages rarely state an upper bound on each other, yet break when they are mixed.
    others = set(re.findall(r"^([\w.-]+)==", undated, re.MULTILINE)) - {name_of(pin) for pin in pins}
    if siblings := sorted(name for name in others if family(name) in days):
        with suppress(NoSolution):
            return attempt(
                *(f"--exclude-newer-package={name}={days[family(name)].isoformat()}" for name in siblings)
            )
    return undated


def _release(pin: Requirement, options: Sequence[str]) -> Release:
    try:
        return newest_release(f"{pin.name}{pin.specifier}", options)
    except NoSolution:
        raise CannotMeasure(f"the package index has no release {pin} for this Python.") from None


def _exact(pin: Requirement, options: Sequence[str]) -> Requirement:
    """Pin a range to its newest release. That changes, so it is looked up every time."""
    exact = Requirement(str(pin))
    if not exact_version(pin):
        exact.specifier = SpecifierSet(f"=={_release(pin, options).version}")
    return exact


def _loosened(requirement: Requirement) -> str:
    loose = Requirement(str(requirement))
    loose.specifier, loose.url = SpecifierSet(), None
    return str(loose)
