"""Writes values with a reference in place of whatever an earlier one holds.

A reference names a place and never a content. No choice depends on how long a prompt is, so an edit of one
changes the file only where the prompt is written out.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from harness.cassette.compact.exact_json import (
    Container,
    Path,
    Scalar,
    Value,
    Values,
    has_prose,
    pointer,
    size_of,
    with_texts_replaced,
)
from harness.cassette.compact.file_text import has_tiny_lines
from harness.cassette.compact.json_spacing import Speller, Style

RESERVED = re.compile(r"\$+(?:same|items|text|lines|like|json)")
"""A body's own key of this form is written with one more $."""
EVERYWHERE = "all "
LINE = re.compile(r".*\n|.+")
_SURROGATE = re.compile("[\ud800-\udfff]")
_PLAIN_SCALAR = re.compile(r"true|false|null|0|-?[1-9][0-9]{0,14}|-?[0-9]+\.[0-9]+")
_LONGEST_KEY = 100
_WORTH_A_REFERENCE = 100
_WORTH_A_RANGE = 300
_SHORTEST_FIRST_LINE = 8
_HOLDERS = 6
_FEWEST_LIKE_VALUES, _FEWEST_LIKE_KEYS = 8, 10


class _Holder(NamedTuple):
    """An earlier list or text that has an item or a line."""

    path: Path
    items: Sequence[Hashable]
    at: int


class _Ranges:
    """Finds the ranges of a list, or of a text's lines, that earlier ones have too."""

    def __init__(self) -> None:
        self._holders: dict[Hashable, tuple[_Holder, ...]] = {}

    def add(self, path: Path, items: Sequence[Any], can_begin: Callable[[Any], bool]) -> None:
        first_at = dict(zip(reversed(items), range(len(items) - 1, -1, -1), strict=True))
        for item, at in first_at.items():
            if can_begin(item):
                self._holders[item] = (_Holder(path, items, at), *self._holders.get(item, ())[: _HOLDERS - 1])

    def cover(
        self, items: Sequence[Any], is_worth: Callable[[Sequence[Any]], bool]
    ) -> Iterator[tuple[int, str | None]]:
        """The start of each range with its reference, and the index of each item that is in none."""
        start = 0
        while start < len(items):
            found = [(_shared(items, start, each), each) for each in self._holders.get(items[start], ())]
            length, holder = max(found, key=lambda pair: pair[0], default=(0, None))
            if holder and is_worth(items[start : start + length]):
                yield start, _place(holder.path) + _range(holder.at, holder.at + length, len(holder.items))
                start += length
            else:
                yield start, None
                start += 1


def _shared(items: Sequence[Any], start: int, holder: _Holder) -> int:
    most = min(len(items) - start, len(holder.items) - holder.at)
    return next((n for n in range(most) if items[start + n] != holder.items[holder.at + n]), most)


def _range(start: int, end: int, length: int) -> str:
    """A slice as in Python. Each bound counts from the nearer end, so that most edits leave it alone."""
    first, last = (each if each <= length / 2 else each - length for each in (start, end))
    return f"[{first or ''}:{last or ''}]"


def _place(path: Path) -> str:
    return pointer(path)[1:]


class ReferenceWriter:
    def __init__(self, values: Values, lines_as_list: bool) -> None:
        """`lines_as_list` is for JSON, in which a string cannot have real lines."""
        self._values, self._lines_as_list = values, lines_as_list
        self._first: dict[Value, Path] = {}
        self._first_in_field: dict[tuple[Path, Value], Path] = {}
        self._items, self._lines = _Ranges(), _Ranges()
        self._outlines: dict[Container, tuple[int, int]] = {}
        self._latest: dict[Hashable, tuple[Path, Container]] = {}

    def write(self, value: Value, path: Path) -> Any:
        """The value for the file. Its path begins with the call and the side, as in (3, "request")."""
        if isinstance(value, Scalar) and len(value.text) < _WORTH_A_REFERENCE:
            return _scalar(value)
        # The first in the same field, because a reply that repeats the prompt keeps the old one in an update.
        field = (tuple([step for step in path[1:] if isinstance(step, str)]), value)
        earlier = self._first_in_field.get(field)
        if size_of(value) >= _WORTH_A_REFERENCE:
            earlier = earlier or self._first.get(value)
        elif not has_prose(value):
            return self._new(value, path)
        elif earlier and earlier[0] == path[0]:
            earlier = None
        written = {"$same": _place(earlier)} if earlier else self._new(value, path)
        self._first_in_field.setdefault(field, path)
        self._first.setdefault(value, path)
        return written

    def _new(self, value: Value, path: Path) -> Any:
        if isinstance(value, Scalar):
            return _scalar(value)
        if isinstance(value, str):
            return self._text(value, path)
        if path[1] == "request":
            return self._container(value, path)
        outline, count = self._outline(value)
        kinds: list[Hashable] = [outline] if count >= _FEWEST_LIKE_VALUES else []
        kinds += [value.keys] if len(value.keys or ()) >= _FEWEST_LIKE_KEYS else []
        like = next((self._latest[each] for each in kinds if each in self._latest), None)
        written = (like and self._like(*like, value, path)) or self._container(value, path)
        self._latest |= dict.fromkeys(kinds, (path, value))
        return written

    def _container(self, value: Container, path: Path) -> Any:
        if value.keys is None:
            return self._list(value.items, path)
        if not all(map(_is_plain_key, value.keys)):
            return {"$json": Speller(Style()).text(value)}
        return {
            f"${key}" if RESERVED.fullmatch(key) else key: self.write(item, (*path, key))
            for key, item in zip(value.keys, value.items, strict=True)
        }

    def _list(self, items: Sequence[Value], path: Path) -> list[Any]:
        def is_worth(run: Sequence[Value]) -> bool:
            are_messages = len(path) == 3 and path[1] == "request"
            if are_messages and (len(run) > 1 or has_prose(run[0])):
                return True
            return sum(map(size_of, run)) >= _WORTH_A_RANGE

        written = [
            {"$items": found} if found else self.write(items[at], (*path, at))
            for at, found in self._items.cover(items, is_worth)
        ]
        self._items.add(path, items, lambda item: not isinstance(item, Scalar))
        return written

    def _text(self, text: str, path: Path) -> Any:
        if "\n" not in text:
            return _string(text)
        lines = LINE.findall(text)
        parts: list[list[str] | str] = []
        for at, found in self._lines.cover(lines, lambda run: sum(map(len, run)) >= _WORTH_A_RANGE):
            if found:
                parts.append(found)
            elif parts and isinstance(parts[-1], list) and not self._lines_as_list:
                parts[-1].append(lines[at])
            else:
                parts.append([lines[at]])
        if len(text) >= _WORTH_A_RANGE:
            self._lines.add(path, lines, lambda line: len(line) >= _SHORTEST_FIRST_LINE)
        if all(isinstance(each, list) for each in parts) and (len(parts) == 1 or has_tiny_lines(text)):
            return _string(text)
        return {
            "$text": [{"$lines": each} if isinstance(each, str) else _string("".join(each)) for each in parts]
        }

    def _outline(self, value: Container) -> tuple[int, int]:
        """A hash of the value's keys at all depths, and how many strings and numbers it has."""
        if value not in self._outlines:
            inner = [self._outline(each) if isinstance(each, Container) else (0, 1) for each in value.items]
            self._outlines[value] = hash((value.keys, *inner)), sum(count for _, count in inner)
        return self._outlines[value]

    def _like(self, base_path: Path, base: Container, value: Container, path: Path) -> dict[str, Any] | None:
        """The value as an earlier one with changes, unless it has too many."""
        changes = list(self._changes(base, value, ()))
        times = Counter((old, new) for _, old, new in changes if isinstance(old, str) and old)
        everywhere: dict[str, Value] = {}
        listed: list[tuple[str, Path, Value]] = []
        for at, old, new in changes:
            if isinstance(old, str) and times[old, new] > 1 and old not in everywhere:
                everywhere[old] = new
                listed.append((EVERYWHERE, at, new))
        changed = with_texts_replaced(base, everywhere, self._values.container)
        listed += [("", at, new) for at, _, new in self._changes(changed, value, ())]
        keys = [mark + pointer(at) for mark, at, _ in listed]
        if len(listed) > self._outline(value)[1] * 2 / 3 or not all(map(_is_plain_key, keys)):
            return None
        return {"$like": _place(base_path)} | {
            key: self.write(new, (*path, *at)) for key, (_, at, new) in zip(keys, listed, strict=True)
        }

    def _changes(self, old: Value, new: Value, at: Path) -> Iterator[tuple[Path, Value, Value]]:
        if old == new:
            return
        if (
            isinstance(old, Container)
            and isinstance(new, Container)
            and (old.keys, len(old.items)) == (new.keys, len(new.items))
            and not (at and new.size >= _WORTH_A_RANGE and new in self._first)
        ):
            for before, (step, after) in zip(old.items, new.children(), strict=True):
                yield from self._changes(before, after, (*at, step))
        else:
            yield at, old, new


def _is_plain_key(key: str) -> bool:
    return len(key) <= _LONGEST_KEY and not _SURROGATE.search(key)


def _scalar(value: Scalar) -> Any:
    """A scalar for the file. A number that YAML or JSON would spell in another way is kept as text."""
    if _PLAIN_SCALAR.fullmatch(value.text) and json.dumps(plain := json.loads(value.text)) == value.text:
        return plain
    return {"$json": value.text}


def _string(text: str) -> Any:
    """A string for the file. One with a lone surrogate, which UTF-8 cannot hold, is kept as JSON text."""
    if text.isascii() or not _SURROGATE.search(text):
        return text
    return {"$json": Speller(Style()).string(text)}
