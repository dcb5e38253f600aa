"""Holds the texts of many requests for a page: redacted, and each of them once."""

import json
import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from harness.cassette.redact.redactor import Redactor
from harness.output.markdown import with_escapes
from harness.tokens.attribution.split_request import Attribution
from harness.tokens.categories import PART_TITLES, Stretch
from harness.tokens.segments import Segment
from harness.wire.conversation import Conversation

PLACE = "a page"
PARTS = tuple(PART_TITLES)

# A long text is stored in chunks that end at punctuation. So one that grows from call to call, or that
# holds a clock, shares nearly all of them with its earlier forms.
_LONG = 2000
_CHUNK = re.compile(r".{200,1000}?[\n.,]|.{1,1000}", re.DOTALL)


class _Message(NamedTuple):
    tokens: int
    labels: list[str]
    segments: list[tuple[str, list[Stretch]]]


class RequestTexts:
    def __init__(self, redactor: Redactor) -> None:
        self._redactor = redactor
        self._numbers: dict[Hashable, int] = {}
        self._messages: list[_Message] = []
        self._schemas: dict[str, None] = {}

    def add(self, request: Conversation, segments: Sequence[Segment], attribution: Attribution) -> list[int]:
        """The numbers of the request's messages, as runs. Its tool schemas count as a message."""
        numbers, seen = [], Counter[Hashable]()
        for (index, kind), group in groupby(segments, lambda e: (e.message, e.message is None and e.kind)):
            if index is None and kind == "framing":
                continue
            members = list(group)
            content = tuple((each.kind, each.text, each.tokens) for each in members)
            # A message that stands twice gets two numbers, so that a growing history stays one run.
            seen[content] += 1
            key = (content, seen[content])
            if key not in self._numbers:
                self._numbers[key] = len(self._messages)
                labels = [each.text for each in members if each.kind == "framing"]
                texts = [(e.text, attribution.split(request, [e])) for e in members if e.kind != "framing"]
                self._messages.append(
                    _Message(sum(e.tokens for e in members), labels or [str(kind or "")], texts)
                )
                if any(each.kind == "tool schemas" for each in members):
                    self._schemas |= dict.fromkeys(json.dumps(tool.parameters) for tool in request.tools)
            numbers.append(self._numbers[key])
        return _runs(numbers)

    def redacted(self) -> dict[str, Any]:
        """The `messages` and the `chunks` of text that they consist of."""
        # A secret can stand bare in one text, and have its name before it only in a later one or a schema.
        texts = [*self._schemas, *dict.fromkeys(text for each in self._messages for text, _ in each.segments)]
        for text in texts:
            self._redactor.reserve(text)
        for text in texts:
            self._redactor.document(text, PLACE)
        chunks: dict[str, int] = {}

        def stored(text: str) -> list[int]:
            pieces = _CHUNK.findall(text) if len(text) > _LONG else [text]
            return _runs(chunks.setdefault(each, len(chunks)) for each in pieces)

        messages = [
            [
                with_escapes(self._redactor.text(", ".join(filter(None, message.labels)), PLACE)),
                message.tokens,
                [
                    [[PARTS.index(each.part), stored(each.text)] for each in self._hidden(text, stretches)]
                    for text, stretches in message.segments
                ],
            ]
            for message in self._messages
        ]
        return {"messages": messages, "chunks": list(map(with_escapes, chunks))}

    def _hidden(self, text: str, stretches: list[Stretch]) -> list[Stretch]:
        """Redact a text. One that holds a secret stays in one piece, since a secret can span stretches."""
        hidden = self._redactor.document(text, PLACE)
        if hidden == text:
            return stretches
        return [Stretch(max(stretches, key=lambda each: each.tokens).part, hidden, 0)]


def _runs(numbers: Iterable[int]) -> list[int]:
    """The first number and the length of each run of consecutive numbers, in one flat list."""
    runs: list[int] = []
    for number in numbers:
        if runs and runs[-2] + runs[-1] == number:
            runs[-1] += 1
        else:
            runs += (number, 1)
    return runs
