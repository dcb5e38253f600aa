"""A cassette's calls, grouped by their shape, and which group is the turn before which."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Literal

from harness.cassette.match.mask import mask
from harness.cassette.match.request_key import RequestKey
from harness.recordings.call import ModelCall
from harness.wire import EMBEDDING_PROTOCOLS


@dataclass(eq=False)
class Match:
    recorded: ModelCall
    match: Literal["exact", "repeat", "drifted"]
    inserted: bool = False
    """Set when a later request proves to be the recorded one, so that this one was new."""


@dataclass(eq=False)
class IdenticalCalls:
    """Recorded calls of one shape. A retry, a restart or a change of nothing but ids makes more than one."""

    shape: RequestKey
    place: int
    calls: list[ModelCall] = field(default_factory=list)
    unplayed: list[ModelCall] = field(default_factory=list)
    lent: tuple[RequestKey, Match] | None = None
    """The drifted request that got it."""
    open_again: bool = False

    @property
    def played(self) -> bool:
        return len(self.unplayed) < len(self.calls)

    @property
    def free(self) -> bool:
        return bool(self.unplayed) or self.open_again

    @property
    def ending(self) -> str:
        return "".join(self.shape.messages[-1:])

    def writes_on(self, earlier: "IdenticalCalls") -> bool:
        """A ReAct loop may keep its whole history in one message, and add each reply to the end of that."""
        before, reply = earlier.ending.rstrip(), earlier.calls[0].reply
        said = mask(reply.text.strip()) if reply else ""
        return bool(said) and self.ending.startswith(before) and said in self.ending[len(before) :]

    def can_answer(self, shape: RequestKey) -> bool:
        if self.shape.protocol != shape.protocol or bool(self.shape.tools) != bool(shape.tools):
            return False
        if shape.protocol in EMBEDDING_PROTOCOLS:
            return len(self.shape.messages) == len(shape.messages)
        return all(each.name in shape.tools for call in self.calls if call.reply for each in call.reply.calls)


class Turns:
    """A group's previous turn is the latest earlier group that it continues or writes on."""

    def __init__(self, groups: Sequence[IdenticalCalls]) -> None:
        self._groups = groups
        self._uses = Counter(chain.from_iterable(group.shape.messages for group in groups))
        self.previous: dict[IdenticalCalls, IdenticalCalls] = {}
        self.following: dict[IdenticalCalls, list[IdenticalCalls]] = defaultdict(list)
        # Whatever continues a group holds all its messages, and so the rarest one too.
        by_rarest: dict[str, list[IdenticalCalls]] = defaultdict(list)
        written_on = dict(_written_on(groups))
        for group in groups:
            filed = filter(None, map(by_rarest.get, ("", *group.shape.messages)))
            earlier = sorted(chain.from_iterable(filed), key=lambda each: -each.place)
            continued = next((each for each in earlier if group.shape.continues(each.shape)), None)
            if found := [each for each in (continued, written_on.get(group)) if each]:
                self.previous[group] = max(found, key=lambda each: each.place)
                self.following[self.previous[group]].append(group)
            by_rarest[self._rarest(group)].append(group)

    def continuing(self, group: IdenticalCalls) -> Iterator[IdenticalCalls]:
        return (each for each in self._holding[self._rarest(group)] if each.shape.continues(group.shape))

    def _rarest(self, group: IdenticalCalls) -> str:
        return min(group.shape.messages, key=self._uses.__getitem__, default="")

    @cached_property
    def _holding(self) -> dict[str, list[IdenticalCalls]]:
        holding: dict[str, list[IdenticalCalls]] = defaultdict(list)
        for group in self._groups:
            for message in ("", *group.shape.message_set):
                holding[message].append(group)
        return holding


def _written_on(groups: Sequence[IdenticalCalls]) -> Iterator[tuple[IdenticalCalls, IdenticalCalls]]:
    """Each group with the latest that it writes on. In sorted order, a text follows all its beginnings."""
    by_ending: dict[str, list[IdenticalCalls]] = defaultdict(list)
    for group in groups:
        by_ending[group.ending.rstrip()].append(group)
    beginnings: list[str] = []
    for ending in sorted(by_ending):
        while beginnings and not ending.startswith(beginnings[-1]):
            beginnings.pop()
        shorter = sorted((each for text in beginnings for each in by_ending[text]), key=lambda g: -g.place)
        for group in by_ending[ending]:
            if found := next((g for g in shorter if g.place < group.place and group.writes_on(g)), None):
                yield group, found
        beginnings.append(ending)
