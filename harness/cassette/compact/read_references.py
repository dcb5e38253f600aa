"""Reads values, and follows their references. One can only name what stands above it, so none is circular."""

import json
import re
from collections.abc import Sequence
from typing import Any, TypeVar

from harness.cassette.compact.exact_json import (
    MAX_DEPTH,
    Container,
    Scalar,
    Value,
    Values,
    path_of,
    size_of,
    value_at,
    with_texts_replaced,
    with_value_at,
)
from harness.cassette.compact.write_references import EVERYWHERE, LINE, RESERVED
from harness.cassette.decompress_body import Damaged
from harness.cassette.limits import MAX_BODY_CHARACTERS, MAX_VALUES, Allowance

_RANGE = re.compile(r"(.*)\[(-?\d{1,9})?:(-?\d{1,9})?\]", re.DOTALL)
_BYTES_FOR_AN_ITEM = 8
TOO_LARGE = (
    f"has references that multiply: a body passes {MAX_BODY_CHARACTERS // 2**20} MiB, "
    f"{MAX_VALUES:,} items in a list or {MAX_DEPTH} levels"
)

_Path = tuple[str, ...]
_Item = TypeVar("_Item")


class ReferenceReader:
    """Reads one file's values in their order. What cannot be read raises `Damaged`."""

    def __init__(self, allowance: Allowance) -> None:
        self._allowance = allowance
        self._bodies: dict[_Path, Value] = {}
        self._parts: dict[_Path, Value] = {}
        """What has been read of the present body."""

    def read(self, written: Any, path: _Path) -> Value:
        if path in self._bodies:
            raise Damaged("has the number of an earlier one")
        self._parts = {}
        self._bodies[path] = self._value(written, path)
        return self._bodies[path]

    def _value(self, written: Any, path: _Path) -> Value:
        value: Value
        if isinstance(written, str):
            value = written
        elif isinstance(written, list):
            value = self._list(written, path)
        elif isinstance(written, dict):
            value = self._mapping(written, path)
        elif written is None or isinstance(written, int | float):
            return Scalar(json.dumps(written))
        else:
            raise Damaged("has a value that JSON lacks")
        if size_of(value) > MAX_BODY_CHARACTERS or (isinstance(value, Container) and value.depth > MAX_DEPTH):
            raise Damaged(TOO_LARGE)
        self._parts[path] = value
        return value

    def _mapping(self, written: dict[Any, Any], path: _Path) -> Value:
        if not all(isinstance(key, str) for key in written):
            raise Damaged("has a key that is not text")
        match written:
            case {"$same": str(place), **rest} if not rest:
                return self._at(place)
            case {"$like": str(place), **changes}:
                return self._changed(self._at(place), changes, path)
            case {"$text": list(parts), **rest} if not rest:
                return self._text(parts)
            case {"$json": str(text), **rest} if not rest:
                return _parsed(text)
        keys = tuple(key[1:] if RESERVED.fullmatch(key) else key for key in written)
        if misused := next((key for key in written if RESERVED.fullmatch(key) and key[1] != "$"), None):
            raise Damaged(f"has a `{misused}` that is not in its proper form or place")
        items = [self._value(item, (*path, key)) for key, item in zip(keys, written.values(), strict=True)]
        return Container(keys, tuple(items))

    def _list(self, written: list[Any], path: _Path) -> Container:
        items: list[Value] = []
        for each in written:
            match each:
                case {"$items": str(reference), **rest} if not rest:
                    source = self._at(_place(reference))
                    if not isinstance(source, Container) or source.keys is not None:
                        raise Damaged(f"takes items from `{reference}`, which is no list")
                    items += _in_range(source.items, reference)
                case _:
                    items.append(self._value(each, (*path, str(len(items)))))
            if len(items) > MAX_VALUES:
                raise Damaged(TOO_LARGE)
        self._allowance.hold(_BYTES_FOR_AN_ITEM * len(items))
        return Container(None, tuple(items))

    def _text(self, parts: list[Any]) -> str:
        texts, size = [], 0
        for part in parts:
            match part:
                case {"$lines": str(reference), **rest} if not rest:
                    if not isinstance(source := self._at(_place(reference)), str):
                        raise Damaged(f"takes lines from `{reference}`, which is no text")
                    texts.append("".join(_in_range(LINE.findall(source), reference)))
                case _ if isinstance(text := self._value(part, ()), str):
                    texts.append(text)
                case _:
                    raise Damaged("has a `$text` with a part that is no text")
            if (size := size + len(texts[-1])) > MAX_BODY_CHARACTERS:
                raise Damaged(TOO_LARGE)
        self._allowance.hold(size)
        return "".join(texts)

    def _changed(self, base: Value, changes: dict[str, Any], path: _Path) -> Value:
        everywhere: dict[str, Value] = {}
        single = []
        try:
            for key, written in changes.items():
                at = path_of(key.removeprefix(EVERYWHERE))
                old, new = value_at(base, at), self._value(written, (*path, *at))
                if key.startswith(EVERYWHERE) and isinstance(old, str):
                    everywhere[old] = new
                else:
                    single.append((key, at, new))
            base = with_texts_replaced(base, everywhere)
            for key, at, new in single:  # noqa: B007
                base = with_value_at(base, at, new)
        except Damaged:
            raise
        except (LookupError, ValueError):
            raise Damaged(f"changes `{key}`, which the value that it is like does not have") from None
        return base

    def _at(self, place: str) -> Value:
        path = path_of(f"/{place}")
        known = (path[:length] for length in range(min(len(path), MAX_DEPTH + 2), 1, -1))
        start = next((each for each in known if each in self._parts), path[:2])
        try:
            return value_at(
                (self._parts if start in self._parts else self._bodies)[start], path[len(start) :]
            )
        except (LookupError, ValueError):
            raise Damaged(f"refers to `{place[:200]}`, and nothing above it is there") from None


def _parsed(text: str) -> Value:
    try:
        return Values().parse(text)
    except ValueError as error:
        raise Damaged(f"has a `$json` that cannot be read: {error}") from None


def _place(reference: str) -> str:
    if not (found := _RANGE.fullmatch(reference)):
        raise Damaged(f"has the reference `{reference[:200]}` with no range, such as [:] or [2:]")
    return found[1]


def _in_range(items: Sequence[_Item], reference: str) -> Sequence[_Item]:
    start, end = (int(each) if each else None for each in reference.rpartition("[")[2][:-1].split(":"))
    taken = items[start:end]
    if not taken or max(abs(start or 0), abs(end or 0)) > len(items):
        raise Damaged(f"refers to `{reference[:200]}`, and there are only {len(items)}")
    return taken
