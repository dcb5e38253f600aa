"""Compares a checked run with its cassette as a commit has it, so that recording again hides no growth."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from harness.errors import BadInput
from harness.guard.compare.find_cassettes import SUFFIXES
from harness.guard.compare.git import Commit
from harness.guard.compare.model import BaseChange, is_whole
from harness.guard.compare.two_recordings import (
    Identity,
    Recorded,
    judge_recordings,
    only_growth,
    read_recorded,
    read_recorded_bytes,
)
from harness.guard.cost.prompt_timestamps import Clocks
from harness.guard.pair_calls import as_deployed
from harness.guard.settings import Settings
from harness.guard.verdict import NOT_MEASURED, REGRESSION, Verdict
from harness.journal.events import Event, Killed, Stopped, Unanswered
from harness.recordings.formats.journal import read_calls

_LFS_POINTER = b"version https://git-lfs.github.com/spec/"


class Base:
    """A commit's cassettes."""

    def __init__(self, commit: Commit) -> None:
        self.commit = commit
        self._gone: dict[str, Identity] | None = None

    def find(self, path: Path, settings: Settings) -> tuple[str, bytes] | None:
        """The path and the content that this cassette had in the commit."""
        if not path.resolve().is_relative_to(self.commit.root):
            raise BadInput(f"it is outside the repository at {self.commit.root}.")
        name = path.resolve().relative_to(self.commit.root).as_posix()
        if self.commit.has(name):
            return name, self.commit.read(name)
        if not (gone := self._gone_cassettes(settings)):
            return None
        former = Identity.of(name, path.read_bytes(), read_recorded(path, settings)).former_name(gone)
        return (former, self.commit.read(former)) if former else None

    def _gone_cassettes(self, settings: Settings) -> dict[str, Identity]:
        if self._gone is None:
            self._gone = {}
            for name in self.commit.files_now_gone():
                # Most files that are gone are no cassettes.
                with suppress(BadInput):
                    if PurePosixPath(name).suffix in SUFFIXES:
                        data = self.commit.read(name)
                        self._gone[name] = Identity.of(name, data, read_recorded_bytes(data, name, settings))
        return self._gone


class BaseCassette:
    def __init__(self, base: Base, path: Path, settings: Settings) -> None:
        """Read the cassette from the commit. `settings` are those of its check."""
        commit, self._path, self._settings = base.commit, path, settings
        self._recorded: Recorded | None = None
        self._found = BaseChange(
            ref=commit.name, commit=commit.hash, status="new", max_growth_percent=settings.max_base_growth
        )
        try:
            if found := base.find(path, settings):
                name, data = found
                if data.startswith(_LFS_POINTER):
                    raise BadInput(
                        f"{name} is only a Git LFS pointer there. Run `git lfs install` and "
                        f"`git lfs fetch origin {commit.hash}`."
                    )
                self._recorded = read_recorded_bytes(data, name, settings)
                self._note(
                    status="unchanged" if data == path.read_bytes() else "changed",
                    renamed_from=None if commit.root / name == path.resolve() else name,
                )
        except BadInput as error:
            self._note(status="unreadable", problem=str(error))

    def compare(self, verdict: Verdict, events: Sequence[Event]) -> BaseChange:
        """The change to this run, or to today's cassette if the run's calls are not those of a whole run."""
        found, limit = self._found, self._settings.max_base_growth
        if self._recorded is None:
            return found
        whole = is_whole(verdict) and not any(
            isinstance(each, Killed | Stopped | Unanswered) for each in events
        )
        if found.status == "unchanged" and not whole:
            return found
        if found.status == "unchanged" and limit is None:
            return found.model_copy(update={"change": verdict})
        settings = only_growth(self._settings, limit or 0)
        if whole:
            now = Recorded(as_deployed(read_calls(events), settings), Clocks.of(events))
        else:
            now = read_recorded(self._path, settings)
        change = judge_recordings(self._recorded, now, settings)
        exceeded = limit is not None and any(each.exceeded for each in change.judged)
        return found.model_copy(update={"change": change, "exceeded": exceeded})

    def _note(self, **fields: object) -> None:
        self._found = self._found.model_copy(update=fields)


def held_to_base(verdict: Verdict, base: BaseChange | None) -> Verdict:
    """The verdict, made to fail if the run is past `max-base-growth`, or if that cannot be judged."""
    if base is None or base.max_growth_percent is None:
        return verdict
    failed: dict[str, object] = {}
    reasons = []
    if base.change and base.exceeded:
        reasons = [
            f"Since {base.ref}, {each.name} grew by {each.shown_growth()}, and max-base-growth allows "
            f"{base.max_growth_percent:g}%."
            for each in base.change.judged
            if each.exceeded
        ]
        failed = {"verdict": "worse", "exit_code": REGRESSION}
    elif base.problem:
        reasons = [f"max-base-growth cannot be judged without the cassette of {base.ref}."]
        failed = {"verdict": "incomplete", "exit_code": NOT_MEASURED}
    return verdict.model_copy(
        update={"reasons": (*verdict.reasons, *reasons)} | (failed if verdict.passed else {})
    )
