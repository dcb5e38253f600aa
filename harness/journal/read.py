"""Reads a journal file back into events."""

import math
from pathlib import Path

from pydantic import ValidationError

from harness.errors import BadInput, refuse_newer
from harness.files.json import parse_lines
from harness.files.read import read_text
from harness.journal.events import FORMAT, Event, event_reader
from harness.journal.storage import COMPRESSED, DAMAGED, open_journal


def read_journal(path: Path) -> list[Event]:
    events = []
    for number, fields in parse_lines(_text(path), path):
        if isinstance(fields, dict):
            refuse_newer(path, fields.get("format"), FORMAT)
        refusal = f"{path}, line {number}: this is not a journal event"
        try:
            event = event_reader().validate_python(fields)
        except ValidationError as error:
            problem = error.errors()[0]
            field = ".".join(map(str, problem["loc"]))
            raise BadInput(f"{refusal}: {field + ': ' if field else ''}{problem['msg']}.") from None
        if not math.isfinite(event.t):
            raise BadInput(f"{refusal}: its time is {event.t}.")
        events.append(event)
    return events


def _text(path: Path) -> str:
    if path.suffix != COMPRESSED:
        return read_text(path)
    try:
        with open_journal(path, "rb") as journal:
            return journal.read().decode()
    except (OSError, ValueError, *DAMAGED) as error:
        raise BadInput(f"{path}: cannot be read: {error}.") from None
