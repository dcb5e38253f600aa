"""Finds known texts, whole or in fragments, among a prompt's words, however they were quoted or spaced."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

_ESCAPE = re.compile(
    r"\\+(?:u([dD][89abAB][0-9a-fA-F]{2})\\+u([dD][c-fC-F][0-9a-fA-F]{2})"
    r"|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|U(000[0-9a-fA-F]{5})|([nrtfb]))?"
)
# These scripts put no space between words, so each character stands for one.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u9fff"
# A ruler counts as a word, because frameworks put one between the texts that they join.
_WORD = re.compile(rf"[^\W{_UNSPACED}]+|[{_UNSPACED}]|[-=*~]{{4,}}")
_AS_IN_JSON = {"None": "null", "True": "true", "False": "false", "nan": "NaN", "inf": "Infinity"}
FRAGMENT = 5
"""This many words in a row are no coincidence. A shorter text is found only whole."""


class Words(NamedTuple):
    words: tuple[str, ...]
    spans: list[tuple[int, int]]
    """Where each word stands in the text as it was given."""


def split_words(text: str) -> Words:
    """Cut a text into words that stay the same however it was quoted, escaped or spaced."""
    plain, origins = _unescape(text)
    found = list(_WORD.finditer(plain))
    words = tuple([_AS_IN_JSON.get(each[0], each[0]) for each in found])
    if origins is None:
        return Words(words, [each.span() for each in found])
    return Words(words, [(origins[each.start()], origins[each.end()]) for each in found])


def words_of(text: str) -> list[str]:
    """The words of `split_words` without their positions, which is several times as quick."""
    return [_AS_IN_JSON.get(word, word) for word in _WORD.findall(without_escapes(text))]


def without_escapes(text: str) -> str:
    return _ESCAPE.sub(_unescaped, text) if "\\" in text else text


def _unescaped(escape: re.Match[str]) -> str:
    if escape[1]:
        return bytes.fromhex(escape[1] + escape[2]).decode("utf-16-be")
    code = escape[3] or escape[4] or escape[5]
    return chr(int(code, 16)) if code else " "


def _unescape(text: str) -> tuple[str, list[int] | None]:
    """The text with each escape as one character, and the place that each character came from."""
    if "\\" not in text:
        return text, None
    plain: list[str] = []
    origins: list[int] = []
    done = 0
    for escape in _ESCAPE.finditer(text):
        plain += (text[done : escape.start()], _unescaped(escape))
        origins.extend(range(done, escape.start() + 1))
        done = escape.end()
    origins.extend(range(done, len(text) + 1))
    return "".join([*plain, text[done:]]), origins


class Phrases:
    def __init__(self) -> None:
        self.texts: set[str] = set()
        self._words: set[str] = set()
        self._by_length: dict[int, set[tuple[str, ...]]] = defaultdict(set)
        self._unindexed: list[str] = []

    def add(self, text: str) -> None:
        if text.strip() not in self.texts:
            self.texts.add(text.strip())
            self._unindexed.append(text)

    @property
    def words(self) -> set[str]:
        self._index()
        return self._words

    def _index(self) -> None:
        """Split the new texts into words. It waits, because most prompts hold their texts whole."""
        for words in filter(None, (tuple(words_of(text)) for text in self._unindexed)):
            self._words.update(words)
            length = min(len(words), FRAGMENT)
            self._by_length[length].update(_windows(words, length))
        self._unindexed.clear()

    def runs(self, words: tuple[str, ...], shortest: int = 1) -> Iterator[range]:
        """The stretches of these words that known texts cover."""
        self._index()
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
