"""Remembers the prompts of a run, to say how much of the next one has been sent before."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from harness.tokens.segments import Segment, SegmentKind
from harness.tokens.text import token_offsets

_Key = tuple[SegmentKind, str, int]


@dataclass(frozen=True, slots=True)
class Overlap:
    prefix: int
    """The tokens at the start that an earlier request to the same model also began with."""
    resent: int
    """The prefix, and every later piece that an earlier request held somewhere."""
    places: tuple[int, ...]
    """For each piece, a number that is the same in all prompts that are the same before that piece."""


class Prefixes:
    def __init__(self) -> None:
        self._after: dict[tuple[int | str, _Key | None], int] = {}
        self._branches: dict[tuple[int, SegmentKind], list[str]] = defaultdict(list)
        self._most: Counter[_Key] = Counter()

    def add(self, model: str, pieces: Sequence[Segment]) -> Overlap:
        place = self._after.setdefault((model, None), len(self._after))
        places: list[int] = []
        held: Counter[_Key] = Counter()
        prefix = resent = 0
        for piece in pieces:
            key = (piece.kind, piece.text, piece.tokens)
            places.append(place)
            held[key] += 1
            shared = piece.tokens if (place, key) in self._after else self._branch(place, piece, model)
            prefix += shared
            resent += piece.tokens if held[key] <= self._most[key] else shared
            place = self._after.setdefault((place, key), len(self._after))
        self._most |= held
        return Overlap(prefix, resent, tuple(places))

    def _branch(self, place: int, piece: Segment, model: str) -> int:
        """Note a piece that is new at this place, and give the tokens that it shares with another there."""
        if piece.kind in ("framing", "attachment"):
            return 0
        texts = self._branches[place, piece.kind]
        index = bisect_left(texts, piece.text)
        nearest = texts[max(0, index - 1) : index + 1]
        texts.insert(index, piece.text)
        characters = max((shared_characters(piece.text, other) for other in nearest), default=0)
        return tokens_before(piece, characters, model)


def shared_characters(one: str, other: str) -> int:
    shortest = min(len(one), len(other))
    return bisect_left(range(shortest), True, key=lambda index: one[: index + 1] != other[: index + 1])


def tokens_before(piece: Segment, characters: int, model: str) -> int:
    """The tokens of the piece that end within its first characters."""
    if not characters:
        return 0
    ends = [*token_offsets(piece.text, model)[1:], len(piece.text)]
    return min(bisect_right(ends, characters), piece.tokens)
