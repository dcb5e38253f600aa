"""Gives every token of a request to exactly one part."""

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
    """Follows one run. A text is judged when it is first sent, and keeps that judgement."""

    def __init__(self, own: OwnText | None) -> None:
        self._authors = Authors(own) if own else None
        self._judged: dict[tuple[str, Segment], tuple[Stretch, ...]] = {}

    def split(self, request: Conversation, pieces: Iterable[Segment]) -> list[Stretch]:
        if self._authors:
            self._authors.learn_tools(request.tools)
        stretches: list[Stretch] = []
        for piece in pieces:
            key = (request.model, piece)
            if (judged := self._judged.get(key)) is None:
                judged = self._judged[key] = self._judge(piece, request)
            stretches += judged
        return stretches

    def learn(self, reply: Reply) -> None:
        if self._authors:
            self._authors.learn_reply(reply)

    def _judge(self, piece: Segment, request: Conversation) -> tuple[Stretch, ...]:
        whole = Stretch(_BY_ROLE[piece.kind], piece.text, piece.tokens, piece.message)
        if self._authors is None or piece.kind not in _WRITTEN or _is_call(piece, request):
            return (whole,)
        ends = self._authors.split(piece.text, whole.part)
        if len(ends) == 1:
            return (replace(whole, part=ends[0][0]),)
        # A token goes to the stretch in which it starts, not counting the space that it carries in front.
        starts = [
            offset + bool(_LEADING_SPACE.match(piece.text, offset))
            for offset in token_offsets(piece.text, request.model)
        ]
        stretches, start, counted = [], 0, 0
        for part, end in ends:
            upto = piece.tokens if end == len(piece.text) else min(bisect_left(starts, end), piece.tokens)
            stretches.append(Stretch(part, piece.text[start:end], upto - counted, piece.message))
            start, counted = end, upto
        return tuple(stretches)


def _is_call(piece: Segment, request: Conversation) -> bool:
    """The arguments of a native call, which the provider may have wrapped in words of its own."""
    if piece.kind != "earlier reply" or piece.message is None:
        return False
    return piece.text != request.messages[piece.message].text
