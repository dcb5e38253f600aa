"""Finds references and facts in texts, however they were quoted or wrapped."""

import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import chain

from harness.scenario.model import REFERENCE, Fact

_ESCAPE = re.compile(r"\\+(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|U(000[0-9a-fA-F]{5}))")
_WORD = re.compile(r"\w+")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")


class VisibleText:
    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = list(texts)

    @cached_property
    def references(self) -> frozenset[str]:
        return frozenset(map(sys.intern, chain.from_iterable(map(REFERENCE.findall, self._texts))))

    def shows(self, phrase: str) -> bool:
        """Whether the phrase stands in one of the texts, as whole words."""
        return any(_stands_in(self._readable, reading) for reading in _readings(phrase))

    def shows_fact(self, fact: Fact) -> bool:
        return self.shows(fact.text) or (bool(fact.evidence) and all(map(self.shows, fact.evidence)))

    def lacks(self, text: str) -> int:
        """Count the letters in those of the text's words that are not shown, in any order or notation."""
        shown = Counter(word for each in self._texts for word in _WORD.findall(_readings(each)[0]))
        missing = Counter(_WORD.findall(_readings(text)[0])) - shown
        # Python prints JSON's null as None.
        return sum(len(word) * times for word, times in missing.items() if word != "null")

    @cached_property
    def _readable(self) -> str:
        return "\0".join(reading for text in self._texts for reading in _readings(text))


@lru_cache(maxsize=4096)
def _readings(text: str) -> tuple[str, ...]:
    """Normalise a text's escapes, case and spacing, with and without thousands separators."""
    text = _ESCAPE.sub(lambda escape: chr(int(escape[escape.lastindex or 0], 16)), text)
    text = unicodedata.normalize("NFC", text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
    text = " ".join(re.sub(r"\\+[nrt]", " ", text).replace("\\", "").casefold().split())
    return tuple(dict.fromkeys((text, _THOUSANDS.sub("", text))))


def _stands_in(text: str, phrase: str) -> bool:
    start = text.find(phrase)
    while start >= 0:
        end = start + len(phrase)
        before, after = text[max(0, start - 2) : start], text[end : end + 20]
        if not (
            _one_word(before[-1:], phrase[:1])
            or _one_word(phrase[-1:], after[:1])
            or _cuts_a_number(before, phrase, after)
        ):
            return True
        start = text.find(phrase, start + 1)
    return False


def _cuts_a_number(before: str, phrase: str, after: str) -> bool:
    """Whether the match is only part of a number: 12 matches 12.00, but neither 12.5 nor 3.12."""
    return bool(
        (phrase[:1].isdigit() and re.fullmatch(r"\d\.", before))
        or (re.match(r"\.\d*[1-9]", after) and re.search(r"(?<![\d.])\d+$", phrase))
    )


def _one_word(left: str, right: str) -> bool:
    # Only ASCII, because many other scripts put no space between words.
    pair = left + right
    return len(pair) == 2 and pair.isascii() and (pair.isdigit() or pair.isalpha())
