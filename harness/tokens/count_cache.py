"""Remembers what has been counted, within a bound on the text that this keeps alive."""

from collections.abc import Hashable
from typing import Any, Generic, TypeVar
from weakref import WeakSet

Value = TypeVar("Value")

_CHARACTERS = 32_000_000
_CHARACTERS_FOR_AN_ENTRY = 500
_memos: "WeakSet[CountCache[Any]]" = WeakSet()


class CountCache(Generic[Value]):
    """Starts afresh when it is full. That costs one request's count, and a hit needs no bookkeeping."""

    def __init__(self, characters: int = _CHARACTERS) -> None:
        self._entries: dict[Hashable, Value] = {}
        self._capacity = self._room = characters
        self.get = self._entries.get
        _memos.add(self)

    def keep(self, key: Hashable, value: Value, characters: int) -> Value:
        size = characters + _CHARACTERS_FOR_AN_ENTRY
        if size <= self._capacity:
            if size > self._room:
                self.clear()
            self._room -= size
            self._entries[key] = value
        return value

    def clear(self) -> None:
        self._entries.clear()
        self._room = self._capacity


def forget_counts() -> None:
    """Drop all that is remembered. The vocabularies stay loaded."""
    for memo in _memos:
        memo.clear()
