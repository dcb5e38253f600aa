"""Compares two folders of cassettes, file by file."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

from harness.errors import BadInput
from harness.guard.compare.find_cassettes import cassettes_in
from harness.guard.compare.model import CassetteChange, FolderChange, sums
from harness.guard.compare.two_recordings import (
    Identity,
    NoModelCalls,
    Recorded,
    judge_recordings,
    only_growth,
    read_recorded,
)
from harness.guard.settings import Settings
from harness.guard.verdict import NOT_MEASURED, REGRESSION, Outcome


def compare_folders(old: Path, new: Path, settings_of: Callable[[Path], Settings]) -> FolderChange:
    """Judge each cassette of the new folder against its old version.

    `settings_of` gives the settings of a cassette, by its path in the new folder.
    """
    changes = sorted(_changes(old, new, settings_of), key=lambda each: each.cassette)
    if not changes:
        raise BadInput(f"Neither {old} nor {new} holds a cassette with a model call.")
    outcomes = [each.verdict for each in changes]
    paired = [each.change for each in changes if each.verdict not in ("new", "gone")]
    reasons = []
    if gone := outcomes.count("gone"):
        reasons.append(f"Cassettes that are gone, and whose cost is no longer checked: {gone}.")
    if not paired:
        reasons.append("No cassette is in both folders, so nothing could be compared.")
    regressed = gone or any(each.exit_code == REGRESSION for each in paired)
    measured = paired and all(each.exit_code != NOT_MEASURED for each in paired)
    exit_code = REGRESSION if regressed else 0 if measured else NOT_MEASURED
    verdict: Outcome = "better" if "better" in outcomes else "same"
    if exit_code:
        verdict = "worse" if "worse" in outcomes else "incomplete"
    recorded, now = sums(paired)
    return FolderChange(
        verdict=verdict,
        exit_code=exit_code,
        reasons=tuple(reasons),
        recorded=recorded,
        now=now,
        cassettes=tuple(changes),
    )


def _changes(old: Path, new: Path, settings_of: Callable[[Path], Settings]) -> Iterator[CassetteChange]:
    settings_of = cache(settings_of)

    def read(path: Path, name: str) -> Recorded | None:
        """None where there is no such file, or where it has only other traffic."""
        with suppress(NoModelCalls):
            return read_recorded(path, settings_of(new / name)) if path.exists() else None
        return None

    def paired(name: str, before: Recorded, after: Recorded, was: str | None) -> CassetteChange:
        change = judge_recordings(before, after, settings_of(new / name))
        return CassetteChange(cassette=name, verdict=change.verdict, renamed_from=was, change=change)

    def alone(folder: Path, name: str, verdict: Literal["new", "gone"]) -> CassetteChange:
        calls = read_recorded(folder / name, settings_of(new / name))
        change = judge_recordings(calls, calls, only_growth(settings_of(new / name)))
        return CassetteChange(cassette=name, verdict=verdict, change=change)

    gone: dict[str, Identity] = {}
    added: dict[str, Identity] = {}
    for name in sorted(cassettes_in(old) | cassettes_in(new)):
        before, after = read(old / name, name), read(new / name, name)
        if before and after:
            yield paired(name, before, after, None)
        elif before:
            gone[name] = Identity.of(name, (old / name).read_bytes(), before)
        elif after:
            added[name] = Identity.of(name, (new / name).read_bytes(), after)
    # Those that were only renamed go first, so that a new one with the same task cannot take their place.
    digests = {each.digest for each in gone.values()}
    for name in sorted(added, key=lambda name: added[name].digest not in digests):
        if was := added[name].former_name(gone):
            del gone[was]
            settings = settings_of(new / name)
            yield paired(name, read_recorded(old / was, settings), read_recorded(new / name, settings), was)
        else:
            yield alone(new, name, "new")
    yield from (alone(old, name, "gone") for name in gone)
