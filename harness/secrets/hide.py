"""Replaces the likely secrets in a text, and leaves every other character as it is."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

from harness.secrets.assignments import assigned_secrets
from harness.secrets.find_by_pattern import formed_secrets
from harness.secrets.names import kind_of
from harness.secrets.prefixed_keys import prefixed_keys
from harness.secrets.secret_part import PLACEHOLDER, Found, looks_random, secrets_in_value

Replace = Callable[[str, Found], str]
"""Gives what stands in a secret's place."""
Finder = Callable[[str], Iterable[Found]]

_SCALAR = re.compile(r'"(?:[^"\\]++|\\.)*+"|-?\d[\d.eE+-]*')
# In a repr or a URL, the letter or digit that ends an escape would hide where a key begins.
_ESCAPE = re.compile(r"\\[nrt]|%(?:20|22|2C|3A|3D)")
_OBJECT = re.compile(r'\{\s{0,80}"')
# Each can cost a pass over the text. After them it is still searched as text.
_MAX_BROKEN_OBJECTS = 10
_SHORTEST_NUMBER = 4
_NAME_FIELDS = ("name", "key", "header", "parameterkey")
_VALUE_FIELDS = ("value", "parametervalue", "default", "plaintext")


class _Number(str):
    """A JSON number, as it was written."""


class _Object(list[tuple[str, Any]]):
    """A JSON object's fields in their order, with those that are there twice."""


def hide_secrets(text: str, replace: Replace, known: Finder = lambda _: (), name: str = "") -> str:
    """Replace each likely secret in the text.

    `known` finds further secrets. `name` is that of the field whose value the text is.
    """
    if found := list(secrets_in_value(name, text)) if name and not _is_object(text) else []:
        return _replaced(text, found, replace)
    if text.lstrip()[:1] in ("{", "[", '"'):
        with suppress(ValueError, RecursionError):
            return _in_json(text, replace, known)
    text = _in_embedded_json(text, replace, known)
    # Some letters outside ASCII change their length with their case.
    lowered = text.encode("ascii", "replace").lower().decode()
    spaced = _ESCAPE.sub(lambda escape: " " * len(escape[0]), text) if "\\" in text or "%" in text else text
    found = [*assigned_secrets(text, lowered), *formed_secrets(text, lowered), *prefixed_keys(text, lowered)]
    if spaced != text:
        lowered = spaced.encode("ascii", "replace").lower().decode()
        found += [*formed_secrets(spaced, lowered), *prefixed_keys(spaced, lowered)]
    return _replaced(text, [*found, *known(text)], replace)


def _is_object(text: str) -> bool:
    return text.startswith(('{"', "{\n", "{'"))


def _replaced(text: str, found: list[Found], replace: Replace) -> str:
    """Replace what was found. Secrets that overlap become one, and a placeholder is never cut."""
    if not found:
        return text
    taken = [Found(*each.span(), "") for each in PLACEHOLDER.finditer(text)]
    merged: list[Found] = []
    for each in sorted(found + taken, key=lambda each: (each.start, -each.end)):
        if merged and each.start < merged[-1].end:
            last = merged.pop()
            each = (last if last.what else each)._replace(start=last.start, end=max(last.end, each.end))
        merged.append(each)
    pieces, position = [], 0
    for each in merged:
        value = text[each.start : each.end]
        if each.what and re.search(r"\w", PLACEHOLDER.sub("", value)):
            pieces += [text[position : each.start], replace(value, each)]
            position = each.end
    return "".join(pieces) + text[position:]


def _in_embedded_json(text: str, replace: Replace, known: Finder) -> str:
    """Redact the JSON objects that stand within other text."""
    pieces, position, search_from, failures = [], 0, 0, 0
    while failures < _MAX_BROKEN_OBJECTS and (opening := _OBJECT.search(text, search_from)):
        try:
            _, end = json.JSONDecoder().raw_decode(text, opening.start())
            pieces += [
                text[position : opening.start()],
                _in_json(text[opening.start() : end], replace, known),
            ]
            position = search_from = end
        except (ValueError, RecursionError):
            search_from, failures = opening.end(), failures + 1
    return "".join(pieces) + text[position:]


def _in_json(text: str, replace: Replace, known: Finder) -> str:
    """Redact each string without its escapes, and with the name of its field."""
    content = json.loads(text, object_pairs_hook=_Object, parse_int=_Number, parse_float=_Number)
    scalars = list(_scalars(content, ""))
    hidden = {
        (name, value): hide_secrets(value, replace, known, name)
        for name, value in dict.fromkeys(scalars)
        if name or len(value) >= _SHORTEST_NUMBER
    }
    if all(new == old for (_, old), new in hidden.items()):
        return text
    in_order = iter(scalars)

    def rewritten(written: re.Match[str]) -> str:
        name, value = next(in_order)
        new = hidden.get((name, value), value)
        return written[0] if new == value else json.dumps(new, ensure_ascii=written[0].isascii())

    return _SCALAR.sub(rewritten, text)


def _scalars(value: Any, name: str) -> Iterator[tuple[str, str]]:
    """Each key, string and number in the order of the text, with the secret's name that it stands under."""
    if isinstance(value, _Object):
        labels = (item for key, item in value if key.lower() in _NAME_FIELDS and isinstance(item, str))
        label = next(filter(kind_of, labels), name)
        for key, item in value:
            yield "", key
            in_jar = kind_of(name) == "cookie" and isinstance(item, str) and key not in _NAME_FIELDS
            inherits = key.lower() in _VALUE_FIELDS or (
                in_jar and looks_random(item) and "." not in item[-5:]
            )
            yield from _scalars(item, key if kind_of(key) else label if inherits else "")
    elif isinstance(value, list):
        # A header, as a pair of its name and its value.
        is_pair = len(value) == 2 and all(isinstance(item, str) for item in value)
        if is_pair and not name and kind_of(value[0]) and looks_random(value[1].rpartition(" ")[2], 8):
            yield from [("", value[0]), (value[0], value[1])]
        else:
            for item in value:
                yield from _scalars(item, name)
    elif isinstance(value, _Number):
        yield name if value.isdigit() and len(value) >= _SHORTEST_NUMBER else "", value
    elif isinstance(value, str):
        yield name, value


def without_secrets(text: str) -> str:
    """The text for a message, with `***` for each likely secret."""
    return hide_secrets(text, lambda *_: "***")
