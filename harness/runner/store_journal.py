"""Copies a trial's journal into the run's folder without its secrets, and measures the original."""

import asyncio
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

from harness.journal.events import Observed
from harness.journal.storage import COMPRESSED, open_journal
from harness.measure.outcome import Outcome
from harness.results.redaction.journal_lines import JournalRedactor, parse_line
from harness.results.redaction.run_redactor import RunRedactor
from harness.results.redaction.scenario_secrets import Value, places_of
from harness.results.redaction.stored_results import redact_agents, redact_break
from harness.workloads.registry import measure_journal

SECRETS_AT = "secrets_at"
"""The name of the last event of a journal in which a value of the scenario is redacted."""

_LIVE_POLL_S = 0.1
_QUIET_S = 1


@dataclass(frozen=True)
class JournalFiles:
    """Where a trial's journal is, and how to redact it. It can be sent to another process."""

    original: Path
    """In a temporary folder, which is removed even if Tare is killed."""
    stored: Path
    new_redactor: Callable[[], RunRedactor]
    scenario_values: Callable[[], list[Value]]

    def store_and_measure(self, output: str) -> tuple[Outcome, str]:
        return JournalCopy(self).finish_and_measure(output)


class JournalCopy:
    def __init__(self, files: JournalFiles) -> None:
        self._files = files
        self._lines = JournalRedactor(files.new_redactor)
        self._copied = 0
        self._last = b"{}"

    async def follow(self, live: bool) -> None:
        """Keep the copy up to date, so that a kill loses no paid call and a hung trial can be looked at.

        Scripted replies are copied only while nothing happens, since the work would show in the timings.
        """
        size = 0
        # The last copy meets the error again, and reports it.
        with suppress(OSError):
            while self._files.original.suffix != COMPRESSED:
                await asyncio.sleep(_LIVE_POLL_S if live else _QUIET_S)
                before, size = size, self._files.original.stat().st_size
                if size > self._copied and (live or size == before):
                    with self._open() as stored:
                        for line in self._new_lines():
                            stored.write(line)
                            await asyncio.sleep(0)

    def finish(self) -> None:
        with self._open() as stored:
            stored.writelines(self._new_lines())
            redactor = self._lines.redactor
            if places := redactor.secrets and places_of(redactor, self._files.scenario_values()):
                stamp = {name: parse_line(self._last)[name] for name in ("trial", "process", "t")}
                event = Observed(name=SECRETS_AT, text=json.dumps(places), **stamp)
                stored.write(event.model_dump_json().encode() + b"\n")

    def finish_and_measure(self, output: str) -> tuple[Outcome, str]:
        """The trial's outcome, and for one that did not pass its `output`. Both are redacted."""
        self.finish()
        outcome, redactor = measure_journal(self._files.original), self._lines.redactor
        weight, hide = outcome.weight, redactor.message
        if weight and redactor.secrets:
            breaks = tuple(redact_break(each, redactor) for each in weight.prefix_breaks)
            agents = redact_agents(weight.agents, redactor)
            weight = weight.model_copy(update={"agents": agents, "prefix_breaks": breaks})
        redacted = replace(
            outcome,
            weight=weight,
            reason=outcome.reason and hide(outcome.reason),
            findings={name: hide(text) for name, text in outcome.findings.items()},
        )
        return redacted, "" if outcome.status == "ok" else hide(output)

    def _open(self) -> IO[bytes]:
        self._files.stored.parent.mkdir(parents=True, exist_ok=True)
        return self._files.stored.open("ab") if self._copied else open_journal(self._files.stored, "wb")

    def _new_lines(self) -> Iterator[bytes]:
        with open_journal(self._files.original, "rb") as original:
            original.seek(self._copied)
            for line in original:
                # A full disk can cut the last line.
                if line.endswith(b"\n"):
                    self._copied, self._last = self._copied + len(line), line
                    yield self._lines.line(line)
