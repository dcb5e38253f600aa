"""What the gateway asks of a source of replies."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from harness.journal.events import Match
from harness.wire.conversation import Conversation
from harness.wire.protocols import Payload

Relay = Callable[[bytes], Awaitable[None]]
"""Passes a piece of a live event stream on to the client as it comes."""


@dataclass(frozen=True, slots=True)
class Call:
    conversation: Conversation
    body: str
    headers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Answer:
    payload: Payload
    match: Match | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    """A live provider's, which are for the client and are never stored."""
    played: tuple[int, int] | None = None
    """For a reply from a transcript: the range of its items."""


class Unanswerable(Exception):
    """The source has no reply. That is the harness's error, never the framework's failure."""


class ReplySource(Protocol):
    async def answer(self, call: Call, relay: Relay) -> Answer: ...
