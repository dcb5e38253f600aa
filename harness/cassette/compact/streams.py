"""Turns a stream into a list of events and back, byte for byte.

An item of the list is a text as it was sent, or one event whose data is JSON. Or it is a run of events that
differ only in a few values: how often they `repeat`, and their `parts`.
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate, groupby, pairwise, repeat
from typing import Any

from harness.cassette.compact.exact_json import Container, Value, Values, as_plain, size_of
from harness.cassette.compact.json_spacing import Speller

_SERVER_SENT = re.compile(r"\ufeff?\s*(?:data|event|id|retry)?:")
_JSON_LINES = re.compile(r"\{.*\}\r?\n\{")
_BLANK_LINE = re.compile(r"(\n\n|\r\n\r\n)")
_TOKEN = re.compile(r'("(?:[^"\\\n]++|\\.)*+"|-?\d[\d.eE+-]*+|(?<=[^ ]) *+(?=\}\s*\Z))')
_EVENT = re.compile(r"(?P<before>(?:[^{\n]*\n)*?(?:data: ?)?)(?P<data>\{.*\})(?P<after>\s*)")
_NAMED = re.compile(r"event: (.+)\ndata: ")
_COUNT = re.compile(r"0|[1-9][0-9]{0,17}")
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_NUMBER = re.compile(r"\((\d+)\)|(.)", re.DOTALL)
_SHORTEST_RUN = 3
_LEVELS_OF_A_RUN = 3
# A longer event repeats the request or the whole reply, which only its JSON can refer to.
_LONGEST_IN_RUN = 2000


def split_events(body: str) -> list[str]:
    """The events of a stream with their line ends, or nothing if the body is no stream."""
    if _SERVER_SENT.match(body):
        parts = _BLANK_LINE.split(body)
        return list(filter(None, map(str.__add__, parts[::2], [*parts[1::2], ""])))
    return re.findall(r".*\n|.+", body) if _JSON_LINES.match(body) else []


def first_data(events: Sequence[str]) -> str:
    return next((found["data"] for found in map(_EVENT.fullmatch, events) if found), "{}")


def stream_value(events: Sequence[str], values: Values, speller: Speller) -> Value:
    items: list[Any] = []
    split = (_TOKEN.split(each) if len(each) <= _LONGEST_IN_RUN else [each] for each in events)
    for _, group in groupby(split, _outline):
        run = list(group)
        if len(run) >= _SHORTEST_RUN:
            items.append({"repeat": len(run), "parts": _parts(run, speller)})
        else:
            items += [_event("".join(each), values, speller) for each in run]
    return values.of(items)


def _outline(parts: list[str]) -> tuple[list[str], list[str]]:
    """What is around an event's values, and its keys."""
    return parts[::2], [
        token for token, after in zip(parts[1::2], parts[2::2], strict=True) if after[:1] == ":"
    ]


def _event(text: str, values: Values, speller: Speller) -> Any:
    if found := _EVENT.fullmatch(text):
        # Anthropic pads each event with spaces before its last brace.
        unpadded = found["data"][:-1].rstrip(" ") + "}"
        with suppress(ValueError):
            data = values.parse(unpadded)
            if speller.text(data) == unpadded and isinstance(data, Container) and data.depth < 60:
                named = _NAMED.fullmatch(found["before"])
                fields = {"event": named[1]} if named else {"before": found["before"]}
                fields |= {"data": data, "after": found["after"]}
                fields["pad"] = len(found["data"]) - len(unpadded)
                usual = (("before", "data: "), ("after", "\n\n"), ("pad", 0))
                return {key: value for key, value in fields.items() if (key, value) not in usual}
    return text


def _parts(run: list[list[str]], speller: Speller) -> list[Any]:
    parts: list[Any] = []
    for constant, columns in groupby(zip(*run, strict=True), lambda column: len(set(column)) == 1):
        if constant:
            parts.append("".join(column[0] for column in columns))
        else:
            parts += [_column(column, speller) for column in columns]
    return parts


def _column(tokens: Sequence[str], speller: Speller) -> dict[str, Any]:
    """What differs between the events of a run at one place."""
    if not "".join(tokens).strip(" "):
        return {"spaces": _packed([len(each) for each in tokens])}
    if all(map(_COUNT.fullmatch, tokens)):
        steps = [int(later) - int(earlier) for earlier, later in pairwise(tokens)]
        if min(steps) >= 0:
            return {"from": int(tokens[0])} | ({} if set(steps) == {1} else {"steps": _packed(steps)})
    with suppress(ValueError, TypeError):
        texts = json.loads(f"[{','.join(tokens)}]")
        text = "".join(texts)
        # Two halves of an emoji in two events would be read back as one character.
        if tuple(map(speller.string, texts)) == tokens and not re.search("[\ud800-\udfff]", text):
            return {"text": text, "lengths": _packed([len(each) for each in texts])}
    return {"raw": "".join(tokens), "lengths": _packed([len(each) for each in tokens])}


def _packed(numbers: Sequence[int]) -> str:
    return "".join([_DIGITS[each] if each < len(_DIGITS) else f"({each})" for each in numbers])


def _unpacked(packed: str) -> list[int]:
    return [int(long) if long else int(digit, len(_DIGITS)) for long, digit in _NUMBER.findall(packed)]


def stream_text(stream: Value, speller: Speller, limit: int) -> str:
    """The text of a stored stream.

    Raises OverflowError past `limit` characters, and ValueError, LookupError or TypeError for damage.
    """
    if not isinstance(stream, Container) or stream.keys is not None:
        raise TypeError("the events are no list")
    texts = []
    for item in stream.items:
        fields = dict(item.children()) if isinstance(item, Container) else {}
        if "repeat" in fields:
            if isinstance(item, Container) and item.depth > _LEVELS_OF_A_RUN:
                raise TypeError("its `parts` nest too deeply")
            times, parts = as_plain(fields["repeat"]), as_plain(fields["parts"])
            constant = sum(len(each) if isinstance(each, str) else 1 for each in parts)
            if times * max(constant, 16) + size_of(item) > limit:
                raise OverflowError
            columns = [_tokens(each, times, speller, limit) for each in parts]
            texts.append("".join(map("".join, zip(*columns, strict=True))))
        else:
            texts.append(item if isinstance(item, str) else _event_text(fields, speller, limit))
        if (limit := limit - len(texts[-1])) < 0:
            raise OverflowError
    return "".join(texts)


def _event_text(fields: dict[str | int, Value], speller: Speller, limit: int) -> str:
    data = speller.text(fields.pop("data"))
    rest = {key: as_plain(value) for key, value in fields.items() if not isinstance(value, Container)}
    if rest.get("pad", 0) > limit:
        raise OverflowError
    before = f"event: {rest['event']}\ndata: " if "event" in rest else rest.get("before", "data: ")
    return "".join([before, data[:-1], " " * rest.get("pad", 0), data[-1], rest.get("after", "\n\n")])


def _tokens(part: Any, times: int, speller: Speller, limit: int) -> Iterator[str]:
    if isinstance(part, str):
        return repeat(part, times)
    if "spaces" in part:
        if sum(spaces := _unpacked(part["spaces"])) > limit:
            raise OverflowError
        return map(" ".__mul__, spaces)
    if "from" in part:
        steps = _unpacked(part["steps"]) if "steps" in part else repeat(1, times - 1)
        return map(str, accumulate(steps, initial=part["from"]))
    text = part["raw" if "raw" in part else "text"]
    ends = list(accumulate(_unpacked(part["lengths"]), initial=0))
    if ends[-1] != len(text):
        raise ValueError("the `lengths` of its pieces do not add up to its text")
    pieces = (text[start:end] for start, end in pairwise(ends))
    return pieces if "raw" in part else map(speller.string, pieces)
