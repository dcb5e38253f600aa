"""Reads requirements files, far enough to put another release of a package into one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from harness.errors import BadInput
from harness.files.read import read_text

_NOT_NEEDED = re.compile(r"(^|\s)#.*|--hash[= ]\S+|^--require-hashes")
_OPTION = re.compile(r"(-[a-z]|--[a-z-]+)[= ]*(.*)")


@dataclass(frozen=True)
class Requirements:
    named: tuple[Requirement, ...] = ()
    options: tuple[str, ...] = ()
    """Lines that say where packages come from."""
    others: tuple[str, ...] = ()
    """Folders, archives and constraints, which go to uv as they are."""

    def __add__(self, more: "Requirements") -> "Requirements":
        return Requirements(self.named + more.named, self.options + more.options, self.others + more.others)


def name_of(requirement: Requirement) -> str:
    return canonicalize_name(requirement.name)


def exact_version(requirement: Requirement) -> str | None:
    exact = (each for each in requirement.specifier if each.operator == "==" and "*" not in each.version)
    return next((each.version for each in exact), None)


def read_requirements(path: Path, within: Sequence[Path] = ()) -> Requirements:
    if path.resolve() in within:
        raise BadInput(f"{path}: this file includes itself.")
    found = Requirements()
    for number, line in _lines(read_text(path)):
        flag, value = option.groups() if (option := _OPTION.fullmatch(line)) else ("", line)
        if flag in ("-r", "--requirement"):
            found += read_requirements(path.parent / value, [*within, path.resolve()])
        elif flag in ("-c", "--constraint"):
            found += Requirements(others=(f"-c {(path.parent / value).resolve()}",))
        elif flag in ("-e", "--editable") or (not flag and re.match(r"[./]|[\w+]+://|\S+\.whl$", line)):
            found += Requirements(others=(f"{flag} {_absolute(value)}".strip(),))
        elif flag:
            found += Requirements(options=(f"{flag} {_absolute(value)}".strip(),))
        else:
            try:
                found += Requirements(named=(Requirement(line),))
            except InvalidRequirement:
                raise BadInput(f"{path}, line {number}: '{line}' is not a requirement.") from None
    return found


def _lines(text: str) -> Iterator[tuple[int, str]]:
    joined = ""
    for number, line in enumerate([*text.splitlines(), ""], start=1):
        joined += _NOT_NEEDED.sub("", line).rstrip()
        if joined.endswith("\\"):
            joined = joined[:-1]
        elif joined := joined.strip():
            yield number, joined
            joined = ""


def _absolute(place: str) -> str:
    """Make a local path absolute, because uv runs in another folder than the user's."""
    path, bracket, extras = place.partition("[")
    return f"{Path(path).resolve()}{bracket}{extras}" if path and Path(path).exists() else place
