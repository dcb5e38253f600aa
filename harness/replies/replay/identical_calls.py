"""Groups a cassette's identical requests, and links each group to the previous turn of its conversation."""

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
    """Set when a later request turns out to be the recorded one, which means that this one was new."""


@dataclass(eq=False)
class IdenticalCalls:
    """Recorded calls with the same request key, as after a retry, a restart or a change of ids alone."""

    key: RequestKey
    place: int
    calls: list[ModelCall] = field(default_factory=list)
    unplayed: list[ModelCall] = field(default_factory=list)
    matched_to: tuple[RequestKey, Match] | None = None
    """The changed request that it was matched to."""
    reopened: bool = False

    @property
    def played(self) -> bool:
        return len(self.unplayed) < len(self.calls)

    @property
    def free(self) -> bool:
        return bool(self.unplayed) or self.reopened

    @property
    def ending(self) -> str:
        return "".join(self.key.messages[-1:])

    def appends_to(self, earlier: "IdenticalCalls") -> bool:
        """Whether its last message is the earlier one's plus that reply, as in a one-message ReAct loop."""
        before, reply = earlier.ending.rstrip(), earlier.calls[0].reply
        text = mask(reply.text.strip()) if reply else ""
        return bool(text) and self.ending.startswith(before) and text in self.ending[len(before) :]

    def can_answer(self, key: RequestKey) -> bool:
        if self.key.protocol != key.protocol or bool(self.key.tools) != bool(key.tools):
            return False
        if self.key.compacts != key.compacts:
            return False
        if key.protocol in EMBEDDING_PROTOCOLS:
            return len(self.key.messages) == len(key.messages)
        return all(each.name in key.tools for call in self.calls if call.reply for each in call.reply.calls)


class Turns:
    """Links each group to its previous turn: the latest earlier group that it continues or appends to."""

    def __init__(self, groups: Sequence[IdenticalCalls]) -> None:
        self._groups = groups
        self._uses = Counter(chain.from_iterable(group.key.messages for group in groups))
        self.previous: dict[IdenticalCalls, IdenticalCalls] = {}
        self.following: dict[IdenticalCalls, list[IdenticalCalls]] = defaultdict(list)
        # Whatever continues a group holds all its messages, and so the rarest one too.
        by_rarest: dict[str, list[IdenticalCalls]] = defaultdict(list)
        appended_to = dict(_appended_to(groups))
        for group in groups:
            indexed = filter(None, map(by_rarest.get, ("", *group.key.messages)))
            earlier = sorted(chain.from_iterable(indexed), key=lambda each: -each.place)
            continued = next((each for each in earlier if group.key.continues(each.key)), None)
            if found := [each for each in (continued, appended_to.get(group)) if each]:
                self.previous[group] = max(found, key=lambda each: each.place)
                self.following[self.previous[group]].append(group)
            by_rarest[self._rarest(group)].append(group)

    def continuing(self, group: IdenticalCalls) -> Iterator[IdenticalCalls]:
        return (each for each in self._holding[self._rarest(group)] if each.key.continues(group.key))

    def _rarest(self, group: IdenticalCalls) -> str:
        return min(group.key.messages, key=self._uses.__getitem__, default="")

    @cached_property
    def _holding(self) -> dict[str, list[IdenticalCalls]]:
        holding: dict[str, list[IdenticalCalls]] = defaultdict(list)
        for group in self._groups:
            for message in ("", *group.key.message_set):
                holding[message].append(group)
        return holding


def _appended_to(groups: Sequence[IdenticalCalls]) -> Iterator[tuple[IdenticalCalls, IdenticalCalls]]:
    """Pair each group with the latest one that it appends to. Sorted, a text follows all its prefixes."""
    by_ending: dict[str, list[IdenticalCalls]] = defaultdict(list)
    for group in groups:
        by_ending[group.ending.rstrip()].append(group)
    beginnings: list[str] = []
    for ending in sorted(by_ending):
        while beginnings and not ending.startswith(beginnings[-1]):
            beginnings.pop()
        shorter = sorted((each for text in beginnings for each in by_ending[text]), key=lambda g: -g.place)
        for group in by_ending[ending]:
            if found := next((g for g in shorter if g.place < group.place and group.appends_to(g)), None):
                yield group, found
        beginnings.append(ending)
