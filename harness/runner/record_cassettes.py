"""Writes trials as cassettes. Only one that passed replaces a cassette, and no paid call is dropped."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from harness.cassette.model import FORMAT, Cassette, CassetteMetadata, Interaction
from harness.cassette.read import read_cassette
from harness.cassette.write import write_cassette
from harness.errors import BadInput, refuse_newer
from harness.files.own_outputs import holds_nothing
from harness.files.write import partial_beside
from harness.journal.events import Observed
from harness.journal.lazy_bodies import read_own_journal
from harness.recordings.formats import journal as journal_format
from harness.replies.live_for_trials import LiveProvider
from harness.results.redaction.run_redactor import PLACE, RunRedactor
from harness.runner.matrix import PlannedCell
from harness.runner.store_journal import SECRETS_AT

_OWN_METADATA = re.compile(rb"^  tare:\r?\n(?:.*\n)*?    format: (\d+)", re.MULTILINE)


@dataclass(frozen=True)
class Recorder:
    """Writes a run's cassettes. Its methods can run in another process."""

    folder: Path
    upstream: str | None
    live: bool

    def refuse_losses(self, cells: Iterable[PlannedCell]) -> None:
        """Refuse to record over a file that Tare did not write, or scripted replies over a live model's."""
        for path in {self.folder / cell.cassette_name for cell in cells if not cell.scenario.conversations}:
            if holds_nothing(path):
                continue
            content = path.read_bytes() if path.is_file() else b""
            # Not parsed, because a cassette with a merge conflict is mended by recording it again.
            if own := _OWN_METADATA.search(content):
                refuse_newer(path, int(own[1]), FORMAT)
                from_live = re.search(rb"^    recorded_from: live\b", content, re.MULTILINE) is not None
            elif metadata := _metadata(path):
                from_live = metadata.recorded_from == "live"
            else:
                raise BadInput(
                    f"{path}: --record would replace this file, which is no whole cassette of Tare's. "
                    "Delete it, or name another folder with --cassettes."
                )
            if from_live and not self.live:
                raise BadInput(
                    f"{path} was recorded from a live model, and --record would put scripted replies in its "
                    "place. Add --replies live, delete it, or name another folder with --cassettes."
                )

    def record(self, cell: PlannedCell, packages: dict[str, str], journal: Path, status: str) -> str | None:
        """Store a trial that ended with this status. Return a message if it did not become the cassette."""
        path = self.folder / cell.cassette_name
        if status == "ok" or (status != "error" and holds_nothing(path)):
            write_cassette(path, self._cassette(cell, packages, journal))
            return None
        if not self.live:
            kept = f"{path} is left as it was, because the trial did not pass. Delete it to record a failure."
            return kept if status != "error" else None
        cassette = self._cassette(cell, packages, journal)
        if not (paid := sum(each.response.ok for each in cassette.interactions)):
            return None
        beside = partial_beside(path)
        write_cassette(beside, cassette)
        return f"The trial did not pass, so it is no cassette. Its paid calls ({paid}) are kept in {beside}."

    def _cassette(self, cell: PlannedCell, packages: dict[str, str], journal: Path) -> Cassette:
        events, provider = list(read_own_journal(journal)), LiveProvider(self.upstream)
        redactor, last = RunRedactor(), events[-1]
        interactions = tuple(
            Interaction(
                redactor.url(provider.url(call.request), PLACE),
                call.body,
                call.response,
            )
            for call in journal_format.read_calls(events)
            if call.response and not call.injected
        )
        metadata = CassetteMetadata(
            recorded_from="live" if self.live else "scripted",
            model=cell.model,
            scenario=cell.scenario.name,
            scenario_hash=cell.scenario.hash,
            adapter=cell.adapter.label,
            packages=packages,
            secrets_at=json.loads(last.text)
            if isinstance(last, Observed) and last.name == SECRETS_AT
            else {},
        )
        return Cassette(interactions, metadata)


def _metadata(path: Path) -> CassetteMetadata | None:
    try:
        return read_cassette(path).metadata
    except BadInput:
        return None
