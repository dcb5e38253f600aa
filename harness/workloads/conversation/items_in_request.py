"""Says which items of a conversation a request shows, however a framework has quoted or wrapped them."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from harness.scenario.conversation_transcript import Item
from harness.scenario.model import bare_name
from harness.tokens.attribution.known_text import without_escapes, words_of
from harness.wire.conversation import Conversation

_USED = " \0 "
_SIGN = re.compile(r"(?<![\w-])-(?=\d)")


class ShownItems:
    """Finds a conversation's items in a request. What was said twice must be there twice."""

    def __init__(self, items: Sequence[Item], instructions: str) -> None:
        self._items = items
        self._instructions = instructions

    def missing(self, request: Conversation, expected: Iterable[int]) -> list[int]:
        """Those of the expected items that the request lacks, by their index and in order."""
        texts = Counter(request.texts())
        texts[self._instructions] -= bool(texts[self._instructions])
        reworded = []
        # Of two items with the same text, the earlier is the one that was dropped.
        for index in sorted(expected, reverse=True):
            text = self._items[index].text
            if texts[text] > 0:
                texts[text] -= 1
            elif text.strip():
                reworded.append(index)
        if not reworded:
            return []
        names = [call.name for message in request.messages for call in message.calls]
        return sorted(self._not_in(list(filter(None, texts.elements())), names, reworded))

    def _not_in(self, texts: list[str], called: list[str], wanted: list[int]) -> Iterator[int]:
        rest = _USED.join(map(_spaced_words, texts))
        if instructions := _spaced_words(self._instructions).strip():
            rest = rest.replace(f" {instructions} ", _USED, 1)
        reordered = []
        # The longest go first, because a short item may also stand inside a long one.
        for index in sorted(wanted, key=lambda index: -len(self._items[index].text)):
            item = self._items[index]
            readings = _readings(item.text, item.kind in ("call", "result"))
            if not readings[0].strip():
                if item.kind == "call" and item.call:
                    # A call with no arguments shows only by its tool's name.
                    if bare_name(item.call.tool) not in bare_name(" ".join([*called, rest])):
                        yield index
                elif not any(_holds_symbols(text, item.text) for text in texts):
                    yield index
            elif found := next((reading for reading in readings if reading in rest), None):
                rest = rest.replace(found, _USED, 1)
            else:
                reordered.append(index)
        stretches = [Counter(each.split()) for each in rest.split(_USED.strip())] if reordered else []
        for index in reordered:
            if not _take_fields(stretches, self._items[index]):
                yield index


def shows(text: str, phrase: str) -> bool:
    """Whether the phrase's words stand in the text, in their order."""
    if phrase.strip() in text:
        return True
    words = _spaced_words(phrase)
    return words in _spaced_words(text) if words.strip() else _holds_symbols(text, phrase)


def _take_fields(stretches: list[Counter[str]], item: Item) -> bool:
    """Find and use up a JSON item's words. Fields may be reordered, defaults added or nulls dropped."""
    if item.kind not in ("call", "result") or not isinstance(value := _json(item.text), dict | list):
        return False
    needed = Counter(_words(json.dumps(_without_nulls(value), ensure_ascii=False)))
    for words in stretches:
        if needed <= words:
            words.subtract(needed)
            return True
    return not needed


def _holds_symbols(text: str, symbols: str) -> bool:
    """Whether the text holds a message that has no word in it, such as an emoji or `[]`."""
    symbols = symbols.strip()
    return any(form in text for form in (symbols, json.dumps(symbols)[1:-1], "".join(symbols.split())))


@lru_cache(maxsize=512)
def _spaced_words(text: str) -> str:
    return f" {' '.join(_words(text))} "


def _words(text: str) -> list[str]:
    """A minus sign counts as a word, so that -5 does not pass for 5."""
    return words_of(_SIGN.sub(" minus ", without_escapes(text)) if "-" in text else text)


@lru_cache(maxsize=512)
def _readings(text: str, is_data: bool) -> tuple[str, ...]:
    """List a text's spellings. JSON that was parsed and written again may spell numbers differently."""
    value = _json(text) if is_data else None
    again = [] if value is None else [json.dumps(value, ensure_ascii=False)]
    return tuple(dict.fromkeys(map(_spaced_words, [text, *again])))


def _json(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return None


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None}
    return list(map(_without_nulls, value)) if isinstance(value, list) else value
