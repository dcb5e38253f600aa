"""Holds a request's JSON in pieces, so that a message that many requests repeat is in memory once."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import Any

_STRING = r'"(?:[^"\\\x00-\x1f]++|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+"'
_SPACE = r"[ \t\r\n]*+"
_KEY = rf"{_SPACE}{_STRING}{_SPACE}:{_SPACE}(?P<list>\[{_SPACE}(?!\]))?"
_FIRST_FIELD = re.compile(rf"{_SPACE}\{{{_KEY}")
_AFTER_FIELD = re.compile(rf"{_SPACE}(?:,{_KEY}|(?P<end>\}}{_SPACE}\Z))")
_AFTER_ITEM = re.compile(rf"{_SPACE}(?:(?P<item>,{_SPACE})|\]{_AFTER_FIELD.pattern})")
_DECODER = json.JSONDecoder()
_MAX_CACHED_CHARACTERS = 16 * 2**20
_CHARACTERS_FOR_A_PIECE = 300


@dataclass(frozen=True, slots=True)
class SplitJson:
    pieces: tuple[str, ...]
    """The odd ones are the values of an object's fields, or the items of those that are lists.

    The even ones are the text around them. A text that is no JSON object is one piece.
    """

    def __str__(self) -> str:
        return "".join(self.pieces)

    def __len__(self) -> int:
        return sum(map(len, self.pieces))

    @property
    def is_object(self) -> bool:
        return len(self.pieces) > 1

    def fields(self, read: Callable[[str], Any]) -> list[tuple[str, Any]]:
        """The object's keys and values. `read` makes a value of a field's text, or of an item's."""
        outline: list[tuple[str, Any]] = json.loads("0".join(self.pieces[::2]), object_pairs_hook=list)
        values = map(read, self.pieces[1::2])
        return [(key, list(islice(values, len(held))) if held else next(values)) for key, held in outline]


class PieceCache(dict[str, Any]):
    """Caches a function's result for each piece. It empties itself once it holds too much text."""

    def __init__(self, make: Callable[[str], Any]) -> None:
        self._make, self._characters = make, 0

    def __missing__(self, piece: str) -> Any:
        if self._characters > _MAX_CACHED_CHARACTERS:
            self.clear()
            self._characters = 0
        self._characters += len(piece) + _CHARACTERS_FOR_A_PIECE
        made = self[piece] = self._make(piece)
        return made


# `sys.intern` would do, but Python 3.12 never frees what it is given.
shared_piece: Callable[[str], str] = PieceCache(str).__getitem__
_last = ("", SplitJson(("",)))


def split_json(text: str | SplitJson) -> SplitJson:
    """Split a JSON text into pieces. Equal texts give equal pieces, and the latest result is cached."""
    global _last
    if isinstance(text, SplitJson):
        return text
    last_text, split = _last
    if text is not last_text:
        try:
            split = SplitJson(_pieces(text, split.pieces))
        except (ValueError, RecursionError):
            return SplitJson((text,))
        _last = text, split
    return split


def _pieces(text: str, likely: tuple[str, ...]) -> tuple[str, ...]:
    """Split an object. A value that stands where it does in `likely` is compared, and not parsed."""
    pieces: list[str] = []
    between = _FIRST_FIELD.match(text)
    while between:
        pieces.append(shared_piece(between[0]))
        if between.lastgroup == "end":
            return tuple(pieces)
        start = between.end()
        value = likely[len(pieces)] if len(pieces) < len(likely) else ""
        # A number can be the start of a longer one.
        if not (value.endswith(("}", "]", '"')) and text.startswith(value, start)):
            value = shared_piece(text[start : _DECODER.raw_decode(text, start)[1]])
        pieces.append(value)
        between = (_AFTER_ITEM if between.lastgroup else _AFTER_FIELD).match(text, start + len(value))
    raise ValueError("not an object")
