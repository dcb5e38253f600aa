"""Reads and writes server-sent events."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from harness.wire.conversation import WireError
from harness.wire.validate import an_object, parse_json

EVENT_STREAM = "text/event-stream"
_LINE_BREAK = re.compile(r"\r\n|\r|\n")


@dataclass(frozen=True, slots=True)
class Event:
    data: str
    name: str | None = None


def read_events(stream: str) -> list[Event]:
    """The events of a whole stream.

    A last event with no blank line after it counts. The SDKs drop it, but it was sent and billed.
    """
    events: list[Event] = []
    data: list[str] = []
    name = None
    for line in [*_LINE_BREAK.split(stream.removeprefix("\ufeff")), ""]:
        field, _, value = line.partition(":")
        if not line:
            if data:
                events.append(Event("\n".join(data), name))
            data, name = [], None
        elif field == "data":
            data.append(value.removeprefix(" "))
        elif field == "event":
            name = value.removeprefix(" ")
    return events


def is_done(event: Event) -> bool:
    """Whether this is the `[DONE]` event, past which OpenAI's SDK reads nothing."""
    return event.data.lstrip().startswith("[DONE]")


def read_data(events: Iterable[Event]) -> Iterator[dict[str, Any]]:
    """The JSON object in each event. A stream that was cut short may end in half of one, which is dropped."""
    sent = takewhile(lambda event: not is_done(event), events)
    texts = [event.data for event in sent if event.data.strip() and event.name != "ping"]
    for number, text in enumerate(texts, start=1):
        try:
            yield an_object(
                parse_json(text, f"event {number} of the stream"), f"event {number} of the stream"
            )
        except WireError:
            if number == 1 or number < len(texts):
                raise


def write_events(events: Iterable[Event]) -> str:
    lines: list[str] = []
    for event in events:
        if event.name:
            lines.append(f"event: {event.name}\n")
        lines.extend(f"data: {line}\n" for line in _LINE_BREAK.split(event.data))
        lines.append("\n")
    return "".join(lines)
