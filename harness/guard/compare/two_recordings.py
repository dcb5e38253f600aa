"""Reads a cassette as one side of a comparison, and judges one such side against another."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from harness.cassette.match.mask import mask
from harness.cassette.model import CassetteMetadata
from harness.cassette.read import read_cassette
from harness.cassette.redact.existing_cassette import ready_to_replay
from harness.errors import BadInput
from harness.guard.cost.prompt_timestamps import Clocks
from harness.guard.judge import judge
from harness.guard.pair_calls import as_deployed
from harness.guard.session import new_redactor
from harness.guard.settings import Settings
from harness.guard.verdict import Verdict
from harness.recordings.call import ModelCall
from harness.recordings.formats.vcr import read_calls
from harness.wire.conversation import WireError


class NoModelCalls(BadInput):
    """The file is a cassette, but only of other traffic or of calls that failed."""


@dataclass(frozen=True)
class Recorded:
    calls: Sequence[ModelCall]
    clocks: Clocks


def read_recorded(path: Path, settings: Settings) -> Recorded:
    """The calls that succeeded, under today's redaction rules, with models in place of deployments."""
    cassette = read_cassette(path)
    metadata = cassette.metadata or CassetteMetadata(recorded_from="live")
    try:
        interactions = ready_to_replay(cassette, new_redactor(settings)).interactions
        calls = read_calls(interactions, metadata)
    except WireError as error:
        raise BadInput(f"{path}: {error}.") from None
    # The cassette's own win, because a deployment may have served another model when it was recorded.
    deployments = {**settings.deployments, **metadata.deployments}
    if not (answered := as_deployed(calls, replace(settings, deployments=deployments))):
        raise NoModelCalls(f"{path}: the cassette holds no model call that succeeded.")
    return Recorded(answered, Clocks(fixed=frozenset(metadata.fixed_clocks)))


def read_recorded_bytes(data: bytes, name: str, settings: Settings) -> Recorded:
    """Read a cassette that is not on disk, as `read_recorded` does. Messages call it `name`."""
    with TemporaryDirectory(prefix="tare-") as folder:
        path = Path(folder, "cassette")
        path.write_bytes(data)
        try:
            return read_recorded(path, settings)
        except BadInput as error:
            raise BadInput(str(error).replace(str(path), name)) from None


def judge_recordings(old: Recorded, new: Recorded, settings: Settings) -> Verdict:
    return judge(
        old.calls,
        new.calls,
        replace(settings, deployments={}),
        new.clocks.as_events(),
        replayed=False,
        fixed_clocks=sorted(old.clocks.fixed),
    )


def only_growth(settings: Settings, allowance: float = 0) -> Settings:
    """The settings with one allowance for everything, and with no budget or other limit."""
    return replace(
        settings,
        max_growth=allowance,
        max_tool_growth=None,
        max_calls=None,
        max_tokens=None,
        max_cost=None,
        strict=False,
    )


@dataclass(frozen=True)
class Identity:
    """What a cassette is known by after it was renamed, and perhaps recorded again."""

    task: tuple[str, ...]
    """What the user says in its first call."""
    digest: bytes
    file_name: str

    @classmethod
    def of(cls, name: str, data: bytes, recorded: Recorded) -> "Identity":
        task = tuple(mask(each.text) for each in recorded.calls[0].request.messages if each.role == "user")
        return cls(task, hashlib.sha256(data).digest(), PurePath(name).name)

    def former_name(self, gone: Mapping[str, "Identity"]) -> str | None:
        """The one cassette that this was, among those that are gone: by its bytes, or else by its task."""
        equal = [name for name, each in gone.items() if each.digest == self.digest]
        alike = [name for name, each in gone.items() if self.task and each.task == self.task]
        moved = [name for name in alike if gone[name].file_name == self.file_name]
        return next((names[0] for names in (equal[:1], moved, alike) if len(names) == 1), None)


def change_from(old: bytes, path: Path, settings: Settings) -> Verdict | str:
    """Compare a new recording with the cassette that it replaced, or say why that is not possible.

    The recording is saved by now, so this must not fail it.
    """
    try:
        before = read_recorded_bytes(old, "the old cassette", settings)
        return judge_recordings(before, read_recorded(path, settings), only_growth(settings))
    except BadInput as error:
        return f"There is no comparison with what it replaced: {error}"
