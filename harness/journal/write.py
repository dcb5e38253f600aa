"""Appends events to a journal, whose file has one JSON object a line."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import orjson

from harness.journal.events import Event, Request, Response
from harness.journal.lazy_bodies import to_keep, with_split_body
from harness.journal.shared_bodies import PartWriter
from harness.journal.storage import COMPRESSED, open_journal
from harness.wire.deduplicated_json import split_json


class Journal:
    """An open journal. Unless it is compressed, each event is on disk before `append` returns."""

    def __init__(self, path: Path | None, trial: str, keep: bool = True, share: bool = False) -> None:
        """With no `path` it is held in memory alone. Without `keep`, `events` stays empty.

        With `share`, a message that several requests repeat is held and written once.
        """
        self._parts = PartWriter() if share else None
        self.events: list[Event] = []
        self.process = 0
        self.discards = not (path or keep)
        self._trial, self._keep = trial, keep
        self._path, self._written = path and path.absolute(), 0
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
        self._file = open_journal(path, "wb") if path else None
        self._zero = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._file:
            self._file.close()

    def time(self, monotonic: float | None = None) -> float:
        """A reading of the machine's monotonic clock, by default the present one, in the journal's time."""
        return round((time.monotonic() if monotonic is None else monotonic) - self._zero, 6)

    def stamp(self, t: float | None = None) -> dict[str, Any]:
        return {"trial": self._trial, "process": self.process, "t": self.time() if t is None else t}

    def append(self, event: Event, t: float | None = None) -> None:
        """Add an event. One that was built with `stamp` is taken as it is, which saves a copy."""
        if self._file and self._file.closed:
            return
        if not event.trial:
            event = event.model_copy(update=self.stamp(t))
        if self._parts and isinstance(event, Request):
            event = with_split_body(event, split_json(event.sent))
        if self._keep:
            whole_on_disk = None if self._parts else self._path
            self.events.append(to_keep(event, whole_on_disk, self._written) if whole_on_disk else event)
        if self._file and self._path:
            plain = self._path.suffix != COMPRESSED
            self._written += self._file.write(self._line(event, only_ascii=plain))
            if plain:
                self._file.flush()

    def forget(self) -> None:
        """Drop all but the latest event from memory. The file keeps them."""
        del self.events[:-1]

    def _line(self, event: Event, only_ascii: bool) -> bytes:
        if not (self._parts and isinstance(event, Request)):
            return _line(event, only_ascii)
        fields = {"event": event.event, **vars(event), "parts": self._parts.parts(split_json(event.sent))}
        return json.dumps(fields, separators=(",", ":")).encode() + b"\n"


def _line(event: Event, only_ascii: bool) -> bytes:
    """The event as a line. In ASCII, no reader can take a character of a text for a line's end."""
    if isinstance(event, Request | Response):
        # Ten times as quick, but it escapes only ASCII, and cannot write all the numbers of other events.
        with suppress(orjson.JSONEncodeError):
            line = orjson.dumps({"event": event.event, **vars(event)}, option=orjson.OPT_APPEND_NEWLINE)
            if not only_ascii or line.isascii():
                return line
    return json.dumps({"event": event.event, **event.model_dump()}, separators=(",", ":")).encode() + b"\n"
