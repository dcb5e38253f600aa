"""Turns the two ends that a user names into the releases that a bisection searches."""

from collections.abc import Sequence

from packaging.requirements import InvalidRequirement, Requirement
from packaging.version import InvalidVersion, Version

from harness.errors import BadInput
from harness.host.runtimes.python.package_index import has_no_solution, newest_release, releases_between
from harness.host.runtimes.python.requirements import name_of
from harness.installer.uv import InstallFailed


def package_name(text: str) -> str:
    """Extras are allowed, as in `name[tools]`."""
    try:
        wanted = Requirement(text)
    except InvalidRequirement:
        wanted = None
    if wanted is None or wanted.specifier or wanted.url or wanted.marker:
        raise BadInput(f"'{text}' is not a package's name. Give the releases with --old and --new.")
    return name_of(wanted)


def release_range(name: str, old: str, new: str | None, options: Sequence[str] = ()) -> list[str]:
    """Oldest first, with both ends."""
    first, last = _find(name, old, options), _find(name, new, options)
    if first >= last:
        raise BadInput(f"--old has to come before --new, but {name} {first} is not older than {last}.")
    return [str(version) for version in (first, *sorted(releases_between(name, first, last, options)), last)]


def _find(name: str, version: str | None, options: Sequence[str]) -> Version:
    try:
        wanted = name if version is None else f"{name}=={Version(version)}"
        return newest_release(wanted, options).version
    except InvalidVersion:
        raise BadInput(f"'{version}' is not a version.") from None
    except InstallFailed as error:
        if has_no_solution(error):
            raise BadInput(f"The package index has no {wanted} for this Python.") from None
        raise
