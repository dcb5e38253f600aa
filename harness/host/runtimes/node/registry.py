"""Asks the user's npm registry which releases there are."""

import json
import re
import tempfile
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from harness.errors import BadInput, CannotMeasure
from harness.host.runtimes.node.package_json import PACKAGE
from harness.host.runtimes.runtime import PROBE_PACKAGE, Pin
from harness.installer.npm import run_npm
from harness.installer.process import NoSolution

NAME = re.compile(r"(?:@\w[\w.-]*/)?[A-Za-z0-9][\w.-]*", re.ASCII)
# A version, a range or a tag. npm would also take a path, a URL or a repository there.
_PIN = re.compile(rf"({NAME.pattern})(?:\s*(?:@|==|(?=[<>]))\s*([\w*^~<>=][\w.*^~<>=|+, -]*))?", re.ASCII)
_ARCHIVES = (".tgz", ".tar", ".tar.gz")
_VERSION = re.compile(r"\d+\.\d+\.\d+(?:[-+][\w.+-]+)?")


@dataclass(frozen=True)
class Releases:
    versions: list[str]
    """Oldest first."""
    latest: str
    published: dict[str, datetime]
    """Empty where the registry serves no times."""

    def newest_by(self, day: datetime) -> str | None:
        early = (each for each in self.versions if each in self.published and self.published[each] <= day)
        return next(filter(_is_stable, reversed([*early])), None)


def read_pin(text: str) -> Pin | None:
    found = _PIN.fullmatch(text.strip())
    if not found or found[0].endswith(_ARCHIVES):
        return None
    name, wanted = found[1], (found[2] or "latest").replace(",", " ")
    return Pin(name, f"{name}@{wanted}", wanted if _VERSION.fullmatch(wanted) else None)


def releases_of(name: str) -> Releases:
    found = _view(name)
    versions, times = _as_list(found["versions"]), found.get("time", {})
    published = {each: datetime.fromisoformat(times[each]) for each in versions if each in times}
    return Releases(versions, found["version"], published)


def newest_release(pin: Pin, releases: Releases) -> str:
    """The newest release that meets a pin."""
    fitting = [pin.version] if pin.version else _as_list(_view(pin.text, "version"))
    for version in reversed(releases.versions):
        if version in fitting:
            return version
    raise NoSolution(f"the registry has no release {pin.text}.")


def release_range(name: str, old: str, new: str | None) -> list[str]:
    try:
        releases = releases_of(name)
    except NoSolution:
        raise BadInput(f"The npm registry has no package {name}.") from None
    new = new or releases.latest
    for version in (old, new):
        if version not in releases.versions:
            raise BadInput(f"The npm registry has no {name}@{version}. A version has three parts, as 1.2.0.")
    first, last = map(releases.versions.index, (old, new))
    if first >= last:
        raise BadInput(f"--old has to come before --new, but {name} {old} is not older than {new}.")
    return [old, *filter(_is_stable, releases.versions[first + 1 : last]), new]


def check_registry() -> str:
    try:
        version = _view(
            PROBE_PACKAGE, "version", "--prefer-online", "--fetch-retries=0", "--fetch-timeout=30000"
        )
    except CannotMeasure as error:
        raise CannotMeasure(f"npm's registry did not offer {PROBE_PACKAGE}. npm said: {error}") from None
    return f"npm's registry offers {PROBE_PACKAGE} {version}"


def _view(*arguments: str) -> Any:
    with tempfile.TemporaryDirectory(prefix="tare-") as folder:
        # Without it, npm would take the settings of a project in a folder above.
        Path(folder, PACKAGE).write_text("{}", encoding="utf-8")
        printed = run_npm(Path(folder), "view", "--json", *arguments)
    if not printed.strip():
        raise NoSolution(f"the registry has no release {arguments[0]}.")
    return json.loads(printed)


def _as_list(found: str | list[str]) -> list[str]:
    """A list in either case, since npm prints a list of one as its only item."""
    return [found] if isinstance(found, str) else found


def _is_stable(version: str) -> bool:
    return "-" not in version.partition("+")[0]
