"""Picks the recorded reply for a request, also when its prompt has changed since the recording."""

import difflib
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import Literal

from harness.cassette.match.request_key import KeyCache, RequestKey, ignoring, words_of
from harness.recordings.call import ModelCall
from harness.replies.replay.call_groups import IdenticalCalls, Match
from harness.replies.replay.fuzzy import FuzzyMatcher
from harness.wire.conversation import Conversation, ProtocolName

MAX_REPEATS = 10
_MIN_SHARED_WORDS = 1 / 3


class Miss(Exception):
    """No recorded call can answer. The message shows how the request differs from the nearest one."""


class Looping(Miss):
    """One request has been made too often."""


class Player:
    """Plays one cassette through one run."""

    def __init__(
        self,
        calls: Sequence[ModelCall],
        ignore: Sequence[re.Pattern[str]] = (),
        max_repeats: int | None = MAX_REPEATS,
    ) -> None:
        self.calls = calls
        self._without_ignored = ignoring(ignore)
        self._max_repeats = max_repeats
        self._keys = KeyCache(messages=sum(len(call.request.messages) for call in self.calls))
        self._groups: dict[RequestKey, IdenticalCalls] = {}
        self._answering: dict[str, list[IdenticalCalls]] = defaultdict(list)
        self._answered: dict[RequestKey, IdenticalCalls] = {}
        self._repeats: Counter[RequestKey] = Counter()
        self._by_body = {call.body: call.request for call in self.calls if call.literal}
        self._body_sizes = set(map(len, self._by_body))
        # By the identity of a recorded request, which `calls` keeps alive.
        self._own_groups: dict[int, IdenticalCalls] = {}
        for call in self.calls:
            key = self._keys.key_of(self._without_ignored(call.request))
            group = self._groups.setdefault(key, IdenticalCalls(key, len(self._groups)))
            if not group.calls:
                self._answering[_answered_call(call.request)].append(group)
            group.calls.append(call)
            group.unplayed.append(call)
            self._own_groups[id(call.request)] = group
        self._changed = set(self._groups.values())

    def recorded_request(self, protocol: ProtocolName, body: str) -> Conversation | None:
        """The request for a body that is exactly a recorded one, which saves reading it again."""
        request = self._by_body.get(body) if len(body) in self._body_sizes else None
        return request if request and request.protocol == protocol else None

    def play(self, request: Conversation) -> Match:
        own = self._own_groups.get(id(request))
        key = own.key if own else self._keys.key_of(self._without_ignored(request))
        group = own or self._answered.get(key) or self._groups.get(key) or self._nearest(key, request)
        self._changed.add(group)
        match: Literal["exact", "drifted"] = "exact" if own or group.key == key else "drifted"
        if match == "drifted":
            self._answered[key] = group
        if group.unplayed:
            played = Match(_most_similar(group.unplayed, request), match)
            group.unplayed.remove(played.recorded)
        elif group.matched_to and group.matched_to[0] != key and not group.reopened:
            group.matched_to[1].inserted = True
            self._answered.pop(group.matched_to[0], None)
            played, group.matched_to = Match(group.matched_to[1].recorded, match), None
        else:
            group.reopened = False
            self._repeats[key] += 1
            if self._max_repeats is not None and self._repeats[key] > self._max_repeats:
                raise Looping(f"The same request was repeated more than {self._max_repeats} times.")
            return Match(_most_similar(group.calls[::-1], request), "repeat")
        if match == "drifted":
            group.matched_to = (key, played)
        return played

    def restart(self) -> None:
        """Reopen the played calls, because a restarted process may make any of them again."""
        for group in self._groups.values():
            group.reopened, group.matched_to = group.played, None
            self._changed.add(group)

    def unplayed(self) -> list[ModelCall]:
        return sorted(
            (call for group in self._groups.values() for call in group.unplayed), key=lambda c: c.number
        )

    def reached(self, call: ModelCall) -> bool:
        """Whether the call was made. A request that skipped other calls to get it must also resemble it."""
        group = next(group for group in self._groups.values() if call in group.calls)
        passed = [each for each in self._groups.values() if not each.played]
        if call in group.unplayed or not (group.matched_to and passed):
            return call not in group.unplayed
        replies = (words_of(c.reply.text) for each in passed for c in each.calls if c.reply)
        own = group.key.words.difference(*(each.key.words for each in passed), *replies)
        return len(own & group.matched_to[0].words) >= len(own) * _MIN_SHARED_WORDS

    @cached_property
    def _search(self) -> FuzzyMatcher:
        return FuzzyMatcher(list(self._groups.values()))

    def _nearest(self, key: RequestKey, request: Conversation) -> IdenticalCalls:
        # A call's id came from a recorded reply, so its result says exactly where the run is.
        if call_id := _answered_call(request):
            free = (each for each in self._answering.get(call_id, ()) if each.free and each.can_answer(key))
            if len(by_id := list(islice(free, 2))) == 1:
                return by_id[0]
        self._search.refresh(self._changed)
        self._changed.clear()
        chosen = self._search.choose(key)
        if chosen is None:
            raise Miss(self._explain(key))
        return chosen

    def _explain(self, key: RequestKey) -> str:
        if not self._groups:
            return "The cassette holds no model call."
        nearest = max(self._groups, key=key.overlap)
        before, after = (
            "\n".join((*each.definitions, *each.messages)).splitlines() for each in (nearest, key)
        )
        changes = [line[:200] for line in difflib.unified_diff(before, after, n=0, lineterm="")][2:]
        cause = (
            "No unplayed call fits this request."
            if self.unplayed()
            else "Every recorded call has been played."
        )
        if nearest.protocol != key.protocol:
            return f"{cause} It uses {key.protocol}, and the nearest recorded one uses {nearest.protocol}."
        asked = (
            each.name for call in self._groups[nearest].unplayed if call.reply for each in call.reply.calls
        )
        if gone := next((name for name in asked if name not in key.tools), None):
            cause = f"The recorded reply calls the tool {gone}, which this request does not offer."
        lines = [line for line in changes if not line.startswith("@@")][:12]
        return "\n".join([f"{cause} It differs from the nearest recorded request in these lines:", *lines])


def _answered_call(request: Conversation) -> str:
    """The id of the tool call that the request's last message answers, if it does."""
    return (request.messages[-1].call_id or "") if request.messages else ""


@lru_cache(maxsize=1024)
def _unmasked(call: ModelCall) -> RequestKey:
    return RequestKey.of(call.request, str)


def _most_similar(calls: list[ModelCall], request: Conversation) -> ModelCall:
    """The first of the calls with the same model and tool call, and the most ids in common."""
    if len(calls) == 1:
        return calls[0]
    unmasked = RequestKey.of(request, str)
    return max(
        calls,
        key=lambda call: (
            call.request.model == request.model,
            _answered_call(call.request) == _answered_call(request),
            _unmasked(call).overlap(unmasked),
        ),
    )
