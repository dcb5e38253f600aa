"""Defines the tools and example calls that every kind of source is read into."""

from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

REPLACE = "REPLACE"
"""Marks all that was made up, so that one search finds it."""


@dataclass(frozen=True)
class ExampleCall:
    tool: str
    arguments: Any
    result: Any = None
    turn: int | None = None
    """For a recorded call, the model's reply that made it."""
    real_result: bool = False
    """The result is recorded, or is the source's own example."""


@dataclass(frozen=True)
class DraftTool:
    name: str
    description: str
    parameters: dict[str, Any]
    example: ExampleCall


@dataclass
class DraftSource:
    kind: str
    tools: list[DraftTool]
    instructions: str = ""
    task: str = ""
    answer: str = ""
    calls: list[ExampleCall] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def text(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""


def pointed_at(pointer: str, root: Any) -> Any:
    """What a `$ref` names inside the same document, or None."""
    start, *names = unquote(pointer).split("/")
    found = root if start == "#" else None
    for name in (name.replace("~1", "/").replace("~0", "~") for name in names):
        found = {str(n): item for n, item in enumerate(listed(found))}.get(name, mapping(found).get(name))
    return found
