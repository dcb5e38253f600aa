"""Writes JSON again, as a provider does before the model reads it."""

import json
from collections.abc import Mapping

from harness.wire.conversation import Json

_COMPACT = (",", ":")
_SPACED = (", ", ": ")


def write_json(value: Json, *, spaced: bool = False, indent: int | None = None) -> str:
    """JSON text, or nothing for a value that is too deep to write."""
    try:
        separators = None if indent else _SPACED if spaced else _COMPACT
        return json.dumps(value, separators=separators, indent=indent, ensure_ascii=False, default=str)
    except (ValueError, TypeError, RecursionError):
        return ""


def rewrite_json(text: str, *, spaced: bool = False) -> str | None:
    """The same value with regular spacing, or None if the text is not JSON."""
    try:
        return write_json(json.loads(text), spaced=spaced) or None
    except (ValueError, RecursionError):
        return None


def read_object(text: str) -> dict[str, Json] | None:
    """The JSON object that the text holds, or None if it holds anything else."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def as_mapping(value: Json) -> Mapping[str, Json]:
    return value if isinstance(value, Mapping) else {}
