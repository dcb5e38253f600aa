"""The parts that a request's tokens are split into."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from harness.wire.conversation import Tool

Part = Literal[
    "own_text",
    "framework_text",
    "system_text",
    "user_text",
    "tool_schemas",
    "output_schema",
    "tool_results",
    "earlier_replies",
    "attachments",
    "framing",
]

PART_TITLES: dict[Part, str] = {
    "own_text": "Instructions and task",
    "framework_text": "Framework text",
    "system_text": "System text",
    "user_text": "User text",
    "tool_schemas": "Tool schemas",
    "output_schema": "Output schema",
    "tool_results": "Tool results",
    "earlier_replies": "Earlier replies",
    "attachments": "Attachments",
    "framing": "Framing",
}


@dataclass(frozen=True)
class OwnText:
    """What the user wrote or supplied. The rest of a prompt was written by the model or the framework."""

    texts: tuple[str, ...]
    """Instructions and tasks."""
    tools: tuple[Tool, ...] = ()
    results: tuple[str, ...] = ()
    """All that the tools can return. Without them, a result is known only by its place."""


@dataclass(frozen=True, slots=True)
class Stretch:
    part: Part
    text: str
    tokens: int
    message: int | None = None
    """The index of its message in the request, if it belongs to one."""


def add_parts(amounts: Iterable[Mapping[Part, int]]) -> dict[Part, int]:
    """Sum tokens by part, in the order in which parts are shown. Parts with no tokens are left out."""
    sums: Counter[Part] = Counter()
    for each in amounts:
        sums.update(each)
    return {part: sums[part] for part in PART_TITLES if sums[part]}


def part_metric(part: Part) -> str:
    """The name under which results hold a run's sum of this part."""
    return f"part_{part}_tokens"
