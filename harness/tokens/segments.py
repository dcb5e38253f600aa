"""Defines the segments of a prompt: its texts, tool schemas, attachments and framing."""

from dataclasses import dataclass
from typing import Literal

from harness.wire.conversation import Role

SegmentKind = Literal[
    "system text",
    "user text",
    "tool schemas",
    "output schema",
    "tool result",
    "earlier reply",
    "attachment",
    "framing",
]

KIND_OF_TEXT: dict[Role, SegmentKind] = {
    "system": "system text",
    "developer": "system text",
    "user": "user text",
    "assistant": "earlier reply",
    "tool": "tool result",
}


@dataclass(frozen=True, slots=True)
class Segment:
    kind: SegmentKind
    text: str
    """What the model reads. For framing and attachments, a label that differs when they differ."""
    tokens: int
    message: int | None = None
    """The index of its message in the conversation, if it belongs to one."""
