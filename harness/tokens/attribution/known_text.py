"""Finds known texts, whole or in fragments, among the words of a prompt."""

from collections import defaultdict
from collections.abc import Iterator

from harness.tokens.attribution.words import split_words

FRAGMENT = 5
"""This many words in a row are no coincidence. A shorter text is found only whole."""


class Phrases:
    def __init__(self) -> None:
        self.texts: set[str] = set()
        self.words: set[str] = set()
        self._by_length: dict[int, set[tuple[str, ...]]] = defaultdict(set)

    def add(self, text: str) -> None:
        if text.strip() in self.texts:
            return
        self.texts.add(text.strip())
        if words := split_words(text).words:
            self.words.update(words)
            length = min(len(words), FRAGMENT)
            self._by_length[length].update(_windows(words, length))

    def runs(self, words: tuple[str, ...], shortest: int = 1) -> Iterator[range]:
        """The stretches of these words that known texts cover."""
        for length, known in self._by_length.items():
            if length < shortest:
                continue
            run = range(0)
            for start, window in enumerate(_windows(words, length)):
                if window not in known:
                    continue
                if run and start > run.stop:
                    yield run
                    run = range(0)
                run = range(run.start if run else start, start + length)
            if run:
                yield run


def _windows(words: tuple[str, ...], length: int) -> Iterator[tuple[str, ...]]:
    return zip(*(words[offset:] for offset in range(length)), strict=False)
