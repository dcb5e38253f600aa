"""Remembers the prompts of a run, to say how much of the next one has been sent before."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress, count
from operator import is_not

from harness.tokens.segments import Segment, SegmentKind
from harness.tokens.text import token_offsets

_Key = tuple[SegmentKind, str, int]


@dataclass(frozen=True, slots=True)
class Overlap:
    prefix: int
    """The tokens at the start that an earlier request to the same model also began with."""
    resent: int
    """The prefix, and every later segment that an earlier request held somewhere."""
    places: tuple[int, ...]
    """For each segment, a number that is the same in all prompts that are the same before that segment."""


@dataclass
class _Prompt:
    """The latest prompt, with which the next one mostly begins."""

    model: str
    settings: Mapping[int, str]
    segments: Sequence[Segment] = ()
    places: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    """The place after each segment."""
    held: dict[_Key, int] = field(default_factory=dict)
    tokens: int = 0

    def keep_start_of(self, segments: Sequence[Segment]) -> None:
        """Keep only the start that this prompt shares with those segments."""
        others = compress(count(), map(is_not, self.segments, segments))
        differing = (index for index in others if self.segments[index] != segments[index])
        kept = next(differing, min(len(self.segments), len(segments)))
        for segment in self.segments[kept:]:
            self.held[segment.kind, segment.text, segment.tokens] -= 1
            self.tokens -= segment.tokens
        del self.places[kept:], self.ends[kept:]


class Prefixes:
    def __init__(self) -> None:
        self._after: dict[tuple[int | str, _Key | str | None], int] = {}
        self._branches: dict[tuple[int, SegmentKind], list[str]] = defaultdict(list)
        self._most: dict[_Key, int] = {}
        self._last = _Prompt("", {})

    def add(self, model: str, segments: Sequence[Segment], settings: Mapping[int, str] = {}) -> Overlap:
        """Remember a prompt, and give its overlap with the earlier ones.

        `settings` has a text by a segment's index. Prompts whose texts differ share no prefix from there on.
        """
        if (model, settings) != (self._last.model, self._last.settings):
            self._last = _Prompt(model, dict(settings))
        prompt = self._last
        prompt.keep_start_of(segments)
        place = prompt.ends[-1] if prompt.ends else self._after.setdefault((model, None), len(self._after))
        prefix = resent = prompt.tokens
        for index in range(len(prompt.ends), len(segments)):
            if index in settings:
                place = self._after.setdefault((place, settings[index]), len(self._after))
            segment = segments[index]
            key = (segment.kind, segment.text, segment.tokens)
            prompt.places.append(place)
            held = prompt.held[key] = prompt.held.get(key, 0) + 1
            shared = segment.tokens if (place, key) in self._after else self._branch(place, segment, model)
            prefix += shared
            if held <= self._most.get(key, 0):
                resent += segment.tokens
            else:
                resent += shared
                self._most[key] = held
            place = self._after.setdefault((place, key), len(self._after))
            prompt.ends.append(place)
            prompt.tokens += segment.tokens
        prompt.segments = tuple(segments)
        return Overlap(prefix, resent, tuple(prompt.places))

    def _branch(self, place: int, segment: Segment, model: str) -> int:
        """Record a segment that is new at this place, and give the tokens it shares with another there."""
        if segment.kind in ("framing", "attachment"):
            return 0
        texts = self._branches[place, segment.kind]
        index = bisect_left(texts, segment.text)
        nearest = texts[max(0, index - 1) : index + 1]
        texts.insert(index, segment.text)
        characters = max((shared_characters(segment.text, other) for other in nearest), default=0)
        return tokens_before(segment, characters, model)


def shared_characters(one: str, other: str) -> int:
    shortest = min(len(one), len(other))
    return bisect_left(range(shortest), True, key=lambda index: one[: index + 1] != other[: index + 1])


def tokens_before(segment: Segment, characters: int, model: str) -> int:
    """The tokens of the segment that end within its first characters."""
    if not characters:
        return 0
    ends = [*token_offsets(segment.text, model)[1:], len(segment.text)]
    return min(bisect_right(ends, characters), segment.tokens)
