"""Simulates the provider's prompt cache: it starts empty, and nothing expires or misses by chance."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, NamedTuple

from harness.pricing.shared_prefixes import Overlap, tokens_before
from harness.tokens.segments import Segment
from harness.wire.conversation import CacheBreakpoint, Conversation
from harness.wire.protocols import PROTOCOLS
from harness.wire.providers import OPENAI

# Anthropic looks for an earlier entry no further back from a mark than this.
_LOOKBACK_BLOCKS = 20


@dataclass(frozen=True, slots=True)
class CacheRule:
    ends: Literal["at a step", "at the last message", "at a mark"]
    """Where a cached prefix can end."""
    minimum: int
    step: int = 1

    def __str__(self) -> str:
        if self.ends == "at a step":
            return f"OpenAI: any shared prefix from {self.minimum:,} tokens, in steps of {self.step:,}"
        if self.ends == "at the last message":
            return f"OpenAI's default mode: whole earlier prompts from {self.minimum:,} tokens"
        return f"Anthropic: up to a cache_control mark, from {self.minimum:,} tokens"


_OPENAI = {
    r"gpt-4o-2024-05-13|gpt-oss.*|.*(audio|realtime|search|transcribe|tts).*": None,
    r"gpt-5\.5(-.*)?": CacheRule("at a step", 2048, 2048),
    r"(gpt-4o|gpt-4\.[15]|gpt-5(\.[1-4])?|o[134])(-.*)?": CacheRule("at a step", 1024, 128),
    r"(gpt-5\.[6-9]|gpt-6(\.\d)?)(-.*)?": CacheRule("at the last message", 1024),
}
_CLAUDE_MINIMUM = {
    r"(opus|fable|mythos)-5|(fable|mythos)-5-1|(opus|sonnet|haiku)-5-5": 512,
    r"sonnet-(4|4-[056]|5)|opus-(4|4-[018])|3-[57]-sonnet|3-opus": 1024,
    r"opus-4-7|mythos-preview|3-(5-)?haiku": 2048,
    r"opus-4-[56]|haiku-4-5": 4096,
}


def cache_rule(request: Conversation) -> CacheRule | None:
    """The provider's published caching rule for this model and protocol, or None if none is known."""
    name = re.sub(r"^(openai|azure|anthropic)[/:]", "", request.model.lower())
    if request.embeds:
        return None
    # OpenAI caches unasked, so also behind a gateway that translates another protocol.
    if PROTOCOLS[request.protocol].provider is OPENAI or not name.startswith("claude"):
        return next((rule for pattern, rule in _OPENAI.items() if re.fullmatch(pattern, name)), None)
    for pattern, minimum in _CLAUDE_MINIMUM.items():
        if re.fullmatch(rf"claude-({pattern})([-@]\d{{8}}|-latest)?", name.replace(".", "-")):
            return CacheRule("at a mark", minimum)
    return None


@dataclass(frozen=True, slots=True)
class CacheUse:
    read: int = 0
    written: int = 0
    """Only where a write is billed as one."""
    written_for_an_hour: int = 0
    """The part of `written` that has the more expensive lifetime."""


class _End(NamedTuple):
    segment: int
    text: str
    """As much of that segment as lies before the end."""
    tokens: int
    ttl: str = ""


class PromptCache:
    def __init__(self) -> None:
        self._entries: dict[int, dict[str, int]] = defaultdict(dict)

    def use(
        self, rule: CacheRule, request: Conversation, segments: Sequence[Segment], overlap: Overlap
    ) -> CacheUse:
        if rule.ends == "at a step":
            return CacheUse(overlap.prefix // rule.step * rule.step if overlap.prefix >= rule.minimum else 0)
        ends = [end for end in _ends(rule, request, segments) if end.tokens >= rule.minimum]
        lookback = _LOOKBACK_BLOCKS if rule.ends == "at a mark" else len(segments)
        read = max((hit for end in ends for hit in self._hits(end, lookback, segments, overlap)), default=0)
        for end in ends:
            self._entries[overlap.places[end.segment]][end.text] = end.tokens
        return CacheUse(
            read,
            written=max([read, *(end.tokens for end in ends)]) - read,
            written_for_an_hour=max([read, *(end.tokens for end in ends if end.ttl == "1h")]) - read,
        )

    def _hits(self, end: _End, lookback: int, segments: Sequence[Segment], overlap: Overlap) -> Iterator[int]:
        for index in reversed(range(end.segment + 1)):
            sent = end.text if index == end.segment else segments[index].text
            entries = self._entries.get(overlap.places[index], {})
            yield from (min(tokens, end.tokens) for text, tokens in entries.items() if sent.startswith(text))
            lookback -= segments[index].kind != "framing"
            if not lookback:
                return


def _ends(rule: CacheRule, request: Conversation, segments: Sequence[Segment]) -> Iterator[_End]:
    before = [0, *accumulate(segment.tokens for segment in segments)]
    marks = request.cache_breakpoints
    if rule.ends == "at the last message":
        eligible = [index for index, message in enumerate(request.messages) if message.role != "assistant"]
        marks = tuple(CacheBreakpoint("message", index) for index in eligible[-1:])
    for mark in marks:
        covered = [index for index, segment in enumerate(segments) if _is_marked(segment, mark)]
        texts = [index for index in covered if segments[index].kind not in ("framing", "attachment")]
        if mark.characters and texts:
            segment = segments[texts[0]]
            tokens = before[texts[0]] + tokens_before(segment, mark.characters, request.model)
            yield _End(texts[0], segment.text[: mark.characters], tokens, mark.ttl)
        elif covered:
            yield _End(covered[-1], segments[covered[-1]].text, before[covered[-1] + 1], mark.ttl)


def _is_marked(segment: Segment, mark: CacheBreakpoint) -> bool:
    if mark.after == "tool":
        return segment.message is None and segment.kind in ("tool schemas", "attachment")
    return segment.message == mark.index
