"""Writes JSON again, as a provider does before the model reads it."""

import json

from harness.wire.conversation import Json

_COMPACT = (",", ":")
_SPACED = (", ", ": ")


def write_json(value: Json, *, spaced: bool = False) -> str:
    """JSON text, or nothing for a value that is too deep to write."""
    try:
        return json.dumps(value, separators=_SPACED if spaced else _COMPACT, ensure_ascii=False, default=str)
    except (ValueError, TypeError, RecursionError):
        return ""


def rewrite_json(text: str, *, spaced: bool = False) -> str | None:
    """The same value with regular spacing, or None if the text is not JSON."""
    try:
        return write_json(json.loads(text), spaced=spaced) or None
    except (ValueError, RecursionError):
        return None
