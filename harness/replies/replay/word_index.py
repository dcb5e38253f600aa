"""Finds the item whose words overlap most with a request's, without looking at every item."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

from harness.cassette.match.request_key import overlap

Item = TypeVar("Item", bound=Hashable)

# Indexing an item costs more than comparing it a few times, and most leave again at the next request.
_MAX_UNINDEXED = 8


class WordIndex(Generic[Item]):
    def __init__(self, words_of: Callable[[Item], frozenset[str]], place_of: Callable[[Item], int]) -> None:
        self._words_of, self._place_of = words_of, place_of
        self._unindexed: set[Item] = set()
        self._indexed: set[Item] = set()
        self._holders: dict[str, set[Item]] = {}
        self._sizes: set[int] = set()

    def keep(self, item: Item, wanted: bool) -> None:
        if wanted:
            self._unindexed.update({item} - self._indexed)
        elif item in self._indexed:
            self._indexed.remove(item)
            for word in self._words_of(item):
                self._holders[word].remove(item)
        else:
            self._unindexed.discard(item)

    def best(
        self, words: frozenset[str], accepts: Callable[[Item, float], bool], least: float = 0
    ) -> Item | None:
        """The accepted item with the highest overlap, of at least `least`. The earliest wins a tie."""
        if len(self._unindexed) > _MAX_UNINDEXED:
            self._index()
        found: Item | None = None
        seen: set[Item] = set()

        def consider(items: Iterable[Item]) -> None:
            nonlocal found, least
            for item in items:
                seen.add(item)
                fit = overlap(self._words_of(item), words)
                ahead = fit > least or (
                    fit == least and (found is None or self._place_of(item) < self._place_of(found))
                )
                if ahead and accepts(item, fit):
                    found, least = item, fit

        consider(self._unindexed)
        if not self._indexed or max(self._sizes) / (len(words) or 1) < least:
            return found
        # Rare words go first. An item that has not come up can share only the words that are left.
        holders = sorted(filter(None, map(self._holders.get, words)), key=len)
        smallest = min(self._sizes)
        for left, items in zip(range(len(holders), 0, -1), holders, strict=True):
            if left / (len(words) + max(smallest - left, 0)) < least:
                return found
            consider(items - seen)
        if not least:
            consider(self._indexed - seen)
        return found

    def _index(self) -> None:
        for item in self._unindexed:
            words = self._words_of(item)
            self._sizes.add(len(words))
            for word in words:
                self._holders.setdefault(word, set()).add(item)
        self._indexed |= self._unindexed
        self._unindexed.clear()
