"""Caches token counts, with a limit on the text that the cache keeps in memory."""

from collections.abc import Hashable
from typing import Any, Generic, TypeVar
from weakref import WeakSet

Value = TypeVar("Value")

_CHARACTERS = 32_000_000
_CHARACTERS_FOR_AN_ENTRY = 500
_caches: "WeakSet[CountCache[Any]]" = WeakSet()


class CountCache(Generic[Value]):
    """A cache that empties itself when full. That costs one request's count, and hits need no bookkeeping."""

    def __init__(self, characters: int = _CHARACTERS) -> None:
        self._entries: dict[Hashable, Value] = {}
        self._capacity = self._remaining = characters
        self.get = self._entries.get
        _caches.add(self)

    def keep(self, key: Hashable, value: Value, characters: int) -> Value:
        size = characters + _CHARACTERS_FOR_AN_ENTRY
        if size <= self._capacity:
            if size > self._remaining:
                self.clear()
            self._remaining -= size
            self._entries[key] = value
        return value

    def clear(self) -> None:
        self._entries.clear()
        self._remaining = self._capacity


def forget_counts() -> None:
    """Empty every cache of counts. The vocabularies stay loaded."""
    for cache in _caches:
        cache.clear()
