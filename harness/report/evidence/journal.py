"""Reads as much of a journal as a page shows, in memory that does not grow with its requests."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson

from harness.errors import BadInput, refuse_newer
from harness.journal.events import FORMAT, Event, Opened, Request, Response, event_reader
from harness.measure.trial_log import TrialLog

_MAX_BODY_BYTES = 2**25


@dataclass(frozen=True)
class Reading:
    events: list[Event]
    """All of them. The requests that `record` lacks, and their responses, have no body."""
    record: TrialLog
    """The trial with only its first requests for a generation."""


def read_opening(path: Path, requests: int) -> Reading:
    events: list[Event] = []
    kept: list[Event] = []
    calls: set[tuple[int, int]] = set()
    size = 0
    with path.open("rb") as journal:
        for number, line in enumerate(journal, 1):
            if not line.strip():
                continue
            event = _event(line, number)
            if isinstance(event, Request | Response):
                has_room = len(calls) < requests and size < _MAX_BODY_BYTES
                if isinstance(event, Request) and event.protocol != "embeddings" and has_room:
                    calls.add((event.run, event.call))
                    size += len(event.body)
                if (event.run, event.call) not in calls:
                    events.append(event.model_copy(update={"body": ""}))
                    continue
            events.append(event)
            kept.append(event)
    if sum(isinstance(event, Opened) for event in events) != 1:
        raise BadInput("it does not open with one trial's scenario")
    return Reading(events, TrialLog(kept))


def _event(line: bytes, number: int) -> Event:
    try:
        fields = _parsed(line)
        if isinstance(fields, dict):
            refuse_newer(f"line {number}", fields.get("format"), FORMAT)
        event = event_reader().validate_python(fields)
    except (ValueError, RecursionError):
        raise BadInput(f"line {number} is not a journal event") from None
    times = (getattr(event, name, None) or 0 for name in ("t", "began", "ended"))
    if not all(map(math.isfinite, times)):
        raise BadInput(f"line {number} has no finite time")
    return event


def _parsed(line: bytes) -> Any:
    try:
        return orjson.loads(line)
    except orjson.JSONDecodeError:
        # It refuses half a surrogate pair, which a prompt can hold.
        return json.loads(line)
