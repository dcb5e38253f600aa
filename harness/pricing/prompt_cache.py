"""Plays the provider's prompt cache over a run: it starts empty, and nothing expires or misses by chance."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from harness.pricing.cache_rules import CacheRule
from harness.pricing.prefixes import Overlap, tokens_before
from harness.tokens.segments import Segment
from harness.wire.conversation import CacheBreakpoint, Conversation

# Anthropic looks for an earlier entry no further back from a mark than this.
_LOOKBACK_BLOCKS = 20


@dataclass(frozen=True, slots=True)
class CacheUse:
    read: int = 0
    written: int = 0
    """Only where a write is billed as one."""
    written_for_an_hour: int = 0
    """The part of `written` that has the more expensive lifetime."""


class _End(NamedTuple):
    piece: int
    text: str
    """As much of that piece as lies before the end."""
    tokens: int
    ttl: str = ""


class PromptCache:
    def __init__(self) -> None:
        self._entries: dict[int, dict[str, int]] = defaultdict(dict)

    def use(
        self, rule: CacheRule, request: Conversation, pieces: Sequence[Segment], overlap: Overlap
    ) -> CacheUse:
        if rule.ends == "at a step":
            return CacheUse(overlap.prefix // rule.step * rule.step if overlap.prefix >= rule.minimum else 0)
        ends = [end for end in _ends(rule, request, pieces) if end.tokens >= rule.minimum]
        lookback = _LOOKBACK_BLOCKS if rule.ends == "at a mark" else len(pieces)
        read = max((hit for end in ends for hit in self._hits(end, lookback, pieces, overlap)), default=0)
        for end in ends:
            self._entries[overlap.places[end.piece]][end.text] = end.tokens
        return CacheUse(
            read,
            written=max([read, *(end.tokens for end in ends)]) - read,
            written_for_an_hour=max([read, *(end.tokens for end in ends if end.ttl == "1h")]) - read,
        )

    def _hits(self, end: _End, lookback: int, pieces: Sequence[Segment], overlap: Overlap) -> Iterator[int]:
        for index in reversed(range(end.piece + 1)):
            sent = end.text if index == end.piece else pieces[index].text
            entries = self._entries.get(overlap.places[index], {})
            yield from (min(tokens, end.tokens) for text, tokens in entries.items() if sent.startswith(text))
            lookback -= pieces[index].kind != "framing"
            if not lookback:
                return


def _ends(rule: CacheRule, request: Conversation, pieces: Sequence[Segment]) -> Iterator[_End]:
    before = [0, *accumulate(piece.tokens for piece in pieces)]
    marks = request.cache_breakpoints
    if rule.ends == "at the last message":
        eligible = [index for index, message in enumerate(request.messages) if message.role != "assistant"]
        marks = tuple(CacheBreakpoint("message", index) for index in eligible[-1:])
    for mark in marks:
        covered = [index for index, piece in enumerate(pieces) if _is_marked(piece, mark)]
        texts = [index for index in covered if pieces[index].kind not in ("framing", "attachment")]
        if mark.characters and texts:
            piece = pieces[texts[0]]
            tokens = before[texts[0]] + tokens_before(piece, mark.characters, request.model)
            yield _End(texts[0], piece.text[: mark.characters], tokens, mark.ttl)
        elif covered:
            yield _End(covered[-1], pieces[covered[-1]].text, before[covered[-1] + 1], mark.ttl)


def _is_marked(piece: Segment, mark: CacheBreakpoint) -> bool:
    if mark.after == "tool":
        return piece.message is None and piece.kind in ("tool schemas", "attachment")
    return piece.message == mark.index
