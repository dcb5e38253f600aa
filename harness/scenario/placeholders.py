"""Fills `${name}` placeholders, and makes the stable keys, numbers and prose that steps can ask for."""

import hashlib
import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

_PLACEHOLDER = re.compile(r"\$\{(\w+)\}")
# No vowel, so that a key never spells a word, and no hex digit, so that replay never masks one.
_LETTERS = "GHJKLMNPQRSTVWXZ"

STEP_NAMES = ("n", "key", "next_key", "number", "filler")


def fill(value: Any, values: Mapping[str, Any]) -> Any:
    """Fill in the known placeholders. One that is the whole text keeps its value's type."""
    if isinstance(value, dict):
        return {key: fill(item, values) for key, item in value.items()}
    if isinstance(value, list):
        return [fill(item, values) for item in value]
    if not isinstance(value, str):
        return value
    if (whole := _PLACEHOLDER.fullmatch(value)) and whole[1] in values:
        return values[whole[1]]
    return _PLACEHOLDER.sub(
        lambda found: _as_text(values[found[1]]) if found[1] in values else found[0], value
    )


def placeholders(
    value: Any, location: tuple[str | int, ...] = ()
) -> Iterator[tuple[str, tuple[str | int, ...]]]:
    """Each placeholder's name, and where it stands."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from placeholders(item, (*location, key))
    elif isinstance(value, str):
        yield from ((name, location) for name in _PLACEHOLDER.findall(value))


def step_values(step_id: str, n: int, total: int) -> dict[str, Any]:
    return {
        "n": n,
        "key": key(n),
        "next_key": key(n + 1) if n < total else None,
        "number": 100 + _draw(f"number {step_id}") % 900,
    }


def key(n: int) -> str:
    return _letters(f"key {n}", 4) + f"-{n}"


def reference(owner: str) -> str:
    return "ref-" + _letters(f"reference {owner}", 7)


def prose(sentences: Sequence[str], seed: str, size: Callable[[str], int], tokens: int) -> str:
    """The shortest run of shuffled sentences, cut at a word, whose `size` reaches `tokens`."""
    words: list[str] = []
    while len(words) < tokens:
        turn = f"{seed} {len(words)}"
        for sentence in sorted(sentences, key=lambda sentence: _draw(f"{turn} {sentence}")):
            words.extend(sentence.split())
    length = bisect_left(range(tokens), tokens, key=lambda length: size(" ".join(words[:length])))
    return " ".join(words[:length])


def _as_text(value: Any) -> str:
    return "none" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _draw(seed: str) -> int:
    # A hash and not `random`, whose sequences may change between Python releases and void the cassettes.
    return int.from_bytes(hashlib.sha256(seed.encode("utf-8", "surrogatepass")).digest()[:8])


def _letters(seed: str, length: int) -> str:
    drawn = _draw(seed)
    return "".join(_LETTERS[drawn >> 4 * place & 15] for place in range(length))
