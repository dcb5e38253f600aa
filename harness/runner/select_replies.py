"""Chooses who answers a cell's model calls."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from harness.cassette.match.mask import PLACEHOLDER
from harness.cassette.model import Cassette, CassetteMetadata, Interaction
from harness.cassette.read import read_cassette
from harness.errors import BadInput, CannotMeasure
from harness.files.locations import bundled
from harness.files.write import require_writable
from harness.journal.events import Origin, Source
from harness.recordings.call import ModelCall
from harness.recordings.formats.vcr import read_calls
from harness.replies.live_for_trials import LiveProvider
from harness.replies.replay import Replay
from harness.replies.replay.player import Player
from harness.replies.scripted.scripted_llm import ScriptedModel
from harness.replies.source import ReplySource, Unanswerable
from harness.results.redaction.scenario_secrets import restored, values_of
from harness.runner.matrix import PlannedCell
from harness.runner.record_cassettes import Recorder
from harness.scenario.model import Scenario
from harness.tokens.layouts.json_text import rewrite_json
from harness.wire.conversation import Reply, WireError
from harness.workloads.registry import workload_of


@dataclass(frozen=True)
class Replies:
    """A cell's source of replies. `open` gives a fresh one for each trial, or each run in it."""

    source: Source
    origin: Origin
    open: Callable[[Scenario], ReplySource]
    passed_over: str | None = None
    """Why a cassette that was there is not used."""
    edited: bool = False
    """The cassette says that it is scripted, and holds a reply that the scripted model does not give."""


class Sources:
    """The sources of replies that a run's options allow: cassettes, the scripted model or a provider."""

    def __init__(
        self,
        wanted: Source | None,
        upstream: str | None,
        cassettes: Path | None,
        record: bool,
        remote: bool = False,
    ) -> None:
        """Check the options. With `remote` the trials run on other machines, which have their own keys."""
        if upstream and wanted not in (None, "live"):
            raise BadInput(f"--upstream goes with live replies, not with --replies {wanted}.")
        if record and wanted == "cassette":
            raise BadInput("--record needs --replies scripted or live.")
        if cassettes and not record and not cassettes.is_dir():
            raise BadInput(f"--cassettes {cassettes}: there is no such folder.")
        self.upstream = upstream
        self.wanted = wanted or ("live" if upstream else "scripted" if record else None)
        self._folder = cassettes or (Path("cassettes") if record else bundled("cassettes"))
        if record:
            require_writable(self._folder, "--cassettes")
        self.recorder = Recorder(self._folder, upstream, self.wanted == "live") if record else None
        self._provider = LiveProvider(upstream)
        if self.wanted == "live" and (upstream or not remote):
            self._provider.check()
        if remote and upstream and re.search(r"//[^/]*@|[?&][\w-]*(key|token|sig|secret)", upstream, re.I):
            raise BadInput("--upstream holds a credential, which --cluster would send to the workers.")

    def cassette_of(self, cell: PlannedCell) -> Path | None:
        path = self._folder / cell.cassette_name
        return (
            path
            if self.wanted in (None, "cassette") and not cell.scenario.conversations and path.exists()
            else None
        )

    def choose(self, cell: PlannedCell, packages: dict[str, str]) -> Replies:
        if cell.scenario.conversations:
            # Its replies are part of the work. The scripted model answers only a call that they lack.
            source: Origin = "recording" if cell.scenario.file else "scripted"
            return Replies(source, source, ScriptedModel)
        if self.wanted == "live":
            return Replies("live", "live", lambda _: self._provider)
        path = self._folder / cell.cassette_name
        unfit = None
        if self.cassette_of(cell):
            cassette = read_cassette(path)
            unfit = self._unfit(cassette.metadata, cell, packages)
            if cassette.metadata and not unfit:
                if replies := self._replay(path, cassette, cassette.metadata, cell):
                    return replies
                unfit = "has a redacted value in a reply that the scenario cannot restore"
        if self.wanted == "cassette":
            raise CannotMeasure(f"The cassette {path.name} {unfit or 'does not exist'}. --record makes it.")
        workload = workload_of(cell.scenario)
        workload.prepare()
        return Replies("scripted", "scripted", workload.scripted_model, unfit)

    async def close(self) -> None:
        await self._provider.close()

    def _replay(
        self, path: Path, cassette: Cassette, metadata: CassetteMetadata, cell: PlannedCell
    ) -> Replies | None:
        """The replies of a cassette. None if they are scripted, and redaction has changed them."""
        calls, origin = _calls(path, cassette.interactions, metadata, cell.scenario), metadata.recorded_from
        redacted = metadata.secrets_at or any(
            PLACEHOLDER.search(e.response.body) for e in cassette.interactions
        )
        may_run = cell.adapter.runs_model_code and self._folder != bundled("cassettes")
        edited = origin == "scripted" and bool(redacted or may_run) and not _is_scripted(calls, cell.scenario)
        if edited and redacted:
            return None
        return Replies("cassette", origin, lambda _: Replay(Player(calls)), edited=edited)

    def _unfit(
        self, metadata: CassetteMetadata | None, cell: PlannedCell, packages: dict[str, str]
    ) -> str | None:
        if metadata is None or metadata.scenario_hash != cell.scenario.hash:
            return "was recorded for another scenario"
        if metadata.model != cell.model:
            return f"was recorded with --model {metadata.model}"
        if metadata.packages != cell.adapter.framework_versions(packages) and self.wanted != "cassette":
            return "was recorded with another release of the framework"
        return None


def _calls(
    path: Path, interactions: tuple[Interaction, ...], metadata: CassetteMetadata, scenario: Scenario
) -> list[ModelCall]:
    """The recorded calls, with the scenario's secrets back in place."""
    try:
        if metadata.secrets_at:
            values = values_of(scenario)
            interactions = tuple(restored(each, metadata.secrets_at, values) for each in interactions)
        return read_calls(interactions)
    except WireError as error:
        raise BadInput(f"{path}: {error}.") from None


def _is_scripted(calls: list[ModelCall], scenario: Scenario) -> bool:
    """Whether the scripted model gives each of these replies, so that they hold no code but its own."""
    works = [scenario.for_run(run) for run in range(1, scenario.runs + 1)] or [scenario]
    models = list(map(workload_of(scenario).scripted_model, works))

    def gives(model: ScriptedModel, call: ModelCall) -> bool:
        with suppress(Unanswerable, WireError):
            return call.reply is not None and _said(model.reply(call.request)) == _said(call.reply)
        return False

    return all(call.embeds or call.failed or any(gives(model, call) for model in models) for call in calls)


def _said(reply: Reply) -> list[str]:
    """Its text, and its calls with their arguments in one spelling, as protocols differ in that."""
    calls = (f"{call.name} {rewrite_json(call.arguments) or call.arguments}" for call in reply.calls)
    return [reply.text, *calls]
