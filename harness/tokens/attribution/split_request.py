"""Assigns every token of a request to one category, such as the user's text or a tool result."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace

from harness.tokens.attribution.by_author import Authors
from harness.tokens.categories import OwnText, Part, Stretch
from harness.tokens.segments import Segment, SegmentKind
from harness.tokens.text import token_offsets
from harness.wire.conversation import Conversation, Reply

_BY_ROLE: dict[SegmentKind, Part] = {
    "system text": "system_text",
    "user text": "user_text",
    "tool schemas": "tool_schemas",
    "output schema": "output_schema",
    "tool result": "tool_results",
    "earlier reply": "earlier_replies",
    "attachment": "attachments",
    "framing": "framing",
}
_WRITTEN = ("system text", "user text", "tool result", "earlier reply")
_LEADING_SPACE = re.compile(r" (?=\S)")


class Attribution:
    """Splits the requests of one run into parts. A text keeps the split that it got when first sent."""

    def __init__(self, own: OwnText | None) -> None:
        self._authors = Authors(own) if own else None
        self._known: dict[tuple[str, Segment], tuple[Stretch, ...]] = {}

    def split(self, request: Conversation, segments: Iterable[Segment]) -> list[Stretch]:
        if self._authors:
            self._authors.learn_tools(request.tools)
        stretches: list[Stretch] = []
        for segment in segments:
            key = (request.model, segment)
            if (known := self._known.get(key)) is None:
                known = self._known[key] = self._split_segment(segment, request)
            stretches += known
        return stretches

    def learn(self, reply: Reply) -> None:
        if self._authors:
            self._authors.learn_reply(reply)

    def _split_segment(self, segment: Segment, request: Conversation) -> tuple[Stretch, ...]:
        whole = Stretch(_BY_ROLE[segment.kind], segment.text, segment.tokens, segment.message)
        if self._authors is None or segment.kind not in _WRITTEN or _is_call(segment, request):
            return (whole,)
        ends = self._authors.split(segment.text, whole.part)
        if len(ends) == 1:
            return (replace(whole, part=ends[0][0]),)
        # A token goes to the stretch in which it starts, not counting the space that it carries in front.
        starts = [
            offset + bool(_LEADING_SPACE.match(segment.text, offset))
            for offset in token_offsets(segment.text, request.model)
        ]
        stretches, start, counted = [], 0, 0
        for part, end in ends:
            upto = (
                segment.tokens if end == len(segment.text) else min(bisect_left(starts, end), segment.tokens)
            )
            stretches.append(Stretch(part, segment.text[start:end], upto - counted, segment.message))
            start, counted = end, upto
        return tuple(stretches)


def _is_call(segment: Segment, request: Conversation) -> bool:
    """Whether the segment is a native tool call's arguments, which the provider may have wrapped."""
    if segment.kind != "earlier reply" or segment.message is None:
        return False
    return segment.text != request.messages[segment.message].text
