"""Picks the recorded reply for a request, also when its prompt has changed since the recording."""

import difflib
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property, partial
from itertools import islice
from typing import Literal

from harness.cassette.match.request_key import KeyCache, RequestKey, ignoring, words_of
from harness.recordings.call import ModelCall
from harness.replies.replay.fuzzy import FuzzyMatcher
from harness.replies.replay.identical_calls import IdenticalCalls, Match
from harness.replies.replay.rank_candidates import Unmasked, answered_call
from harness.wire.conversation import Conversation, ProtocolName
from harness.wire.deduplicated_json import SplitJson, split_json

MAX_REPEATS = 10
_LONGEST_HASHED = 100_000
_MIN_SHARED_WORDS = 1 / 3


def _body_key(body: str | SplitJson) -> int | SplitJson:
    """What finds a body without holding it whole. For a short one, hashing is quicker than splitting."""
    return hash(str(body)) if len(body) <= _LONGEST_HASHED else split_json(body)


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
        self._max_repeats, self.limits_repeats = max_repeats, max_repeats is not None
        messages = sum(len(call.request.messages) for call in self.calls)
        self._keys = KeyCache(messages=messages)
        self._unmasked = partial(
            Unmasked,
            keys=KeyCache(str, messages),
            masking_keys=KeyCache(messages=messages) if ignore else None,
        )
        self._recorded = {call: self._unmasked(call.request) for call in self.calls}
        # For each played call, the request that got it.
        self._taken: dict[ModelCall, tuple[Unmasked, Match]] = {}
        self._groups: dict[RequestKey, IdenticalCalls] = {}
        self._answering: dict[str, list[IdenticalCalls]] = defaultdict(list)
        self._answered: dict[RequestKey, IdenticalCalls] = {}
        self._repeats: Counter[tuple[RequestKey, ModelCall | None]] = Counter()
        # By the identity of a recorded request, which `calls` keeps alive.
        self._own_groups: dict[int, IdenticalCalls] = {}
        for call in self.calls:
            key = self._keys.key_of(self._without_ignored(call.request))
            group = self._groups.setdefault(key, IdenticalCalls(key, len(self._groups)))
            if not group.calls:
                self._answering[answered_call(call.request)].append(group)
            group.calls.append(call)
            group.unplayed.append(call)
            self._own_groups[id(call.request)] = group
        self._changed = set(self._groups.values())
        self._groups_of_length = Counter(len(key.messages) for key in self._groups)

    def recorded_request(self, protocol: ProtocolName, body: str) -> Conversation | None:
        """The request for a body that is exactly a recorded one, which saves reading it again."""
        call = self._by_body.get(_body_key(body)) if len(body) in self._body_sizes else None
        is_same = call and (len(body) > _LONGEST_HASHED or call.body == body)
        return call.request if call and is_same and call.protocol == protocol else None

    @cached_property
    def _by_body(self) -> dict[int | SplitJson, ModelCall]:
        return {_body_key(call.held_body): call for call in self.calls if call.literal}

    @cached_property
    def _body_sizes(self) -> set[int]:
        return {len(call.held_body) for call in self.calls if call.literal}

    def play(self, request: Conversation) -> Match:
        own = self._own_groups.get(id(request))
        key = own.key if own else self._keys.key_of(self._without_ignored(request))
        group = own or self._answered.get(key) or self._groups.get(key) or self._nearest(key, request)
        self._changed.add(group)
        match: Literal["exact", "drifted"] = "exact" if own or group.key == key else "drifted"
        if match == "drifted":
            self._answered[key] = group
        sent = self._unmasked(request)
        if group.unplayed and (fresh := self._take(group, sent, match)):
            played = fresh
        elif not group.unplayed and group.matched_to and group.matched_to[0] != key and not group.reopened:
            group.matched_to[1].inserted = True
            self._answered.pop(group.matched_to[0], None)
            played, group.matched_to = Match(group.matched_to[1].recorded, match), None
        else:
            group.reopened = False
            again = self._best(group.calls[::-1], sent)
            if self._max_repeats is not None:
                # Requests with other recorded values are other requests.
                repeated = (key, again if self._recorded[again].fit(sent).identical else None)
                self._repeats[repeated] += 1
                if self._repeats[repeated] > self._max_repeats:
                    raise Looping(f"The same request was repeated more than {self._max_repeats} times.")
            return Match(again, "repeat")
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

    def _best(self, calls: Sequence[ModelCall], sent: Unmasked) -> ModelCall:
        """The first of the calls that fit best, so that new ids and dates get them in the recorded order."""
        return max(calls, key=lambda call: self._recorded[call].fit(sent)) if calls[1:] else calls[0]

    def _take(
        self, group: IdenticalCalls, sent: Unmasked, match: Literal["exact", "drifted"]
    ) -> Match | None:
        """Play one of a group that has unplayed calls. None if the request repeats a played one."""
        chosen = self._best([*group.unplayed, *(c for c in group.calls if c in self._taken)], sent)
        if chosen in self._taken:
            fit, (taker, earlier) = self._recorded[chosen].fit(sent), self._taken[chosen]
            misplaced = fit > self._recorded[chosen].fit(taker)
            if not misplaced and (fit.same_values or self._max_repeats is None):
                return None
            # A reply that the program builds on is given once, or the requests after it would grow.
            if misplaced and (self._max_repeats is None or not self._is_built_on(chosen)):
                earlier.recorded = self._best(group.unplayed, taker)
                self._taken[earlier.recorded] = taker, earlier
                group.unplayed[group.unplayed.index(earlier.recorded)] = chosen
            else:
                chosen = self._best(group.unplayed, sent)
        group.unplayed.remove(chosen)
        played = Match(chosen, match)
        self._taken[chosen] = sent, played
        return played

    def _is_built_on(self, call: ModelCall) -> bool:
        """Whether its reply calls a tool, or a later request holds it."""
        if call.reply is None or call.reply.calls:
            return call.reply is not None
        text = call.reply.text.strip()
        asked = {message.text for message in call.request.messages}
        return any(text in each and each not in asked for each in self._message_texts) if text else False

    @cached_property
    def _message_texts(self) -> set[str]:
        return {message.text for call in self.calls for message in call.request.messages}

    @cached_property
    def _holding(self) -> dict[str, list[ModelCall]]:
        """The calls that have each id, date and redacted value."""
        holding = defaultdict(list)
        for call, recorded in self._recorded.items():
            for value in recorded.values.distinct:
                holding[value].append(call)
        return dict(holding)

    def _with_same_values(self, chosen: IdenticalCalls, key: RequestKey, sent: Unmasked) -> IdenticalCalls:
        """Prefer a call with the request's ids and dates, if it is as long as the chosen one and as close."""
        own = self._recorded[self._best(chosen.calls, sent)]
        missing = sent.values.distinct - own.values.distinct
        holders = filter(None, map(self._holding.get, sorted(missing))) if missing else ()
        for call in min(holders, key=len, default=[]):
            group = self._own_groups[id(call.request)]
            alike = len(group.key.messages) == len(chosen.key.messages) and group.can_answer(key)
            fits = alike and call in group.unplayed and group.key.overlap(key) >= chosen.key.overlap(key)
            if fits and self._recorded[call].fit(sent) > own.fit(sent):
                chosen, own = group, self._recorded[call]
        return chosen

    @cached_property
    def _search(self) -> FuzzyMatcher:
        return FuzzyMatcher(list(self._groups.values()))

    def _nearest(self, key: RequestKey, request: Conversation) -> IdenticalCalls:
        # A call's id came from a recorded reply, so its result says exactly where the run is.
        if call_id := answered_call(request):
            free = (each for each in self._answering.get(call_id, ()) if each.free and each.can_answer(key))
            if len(by_id := list(islice(free, 2))) == 1:
                return by_id[0]
        self._search.refresh(self._changed)
        self._changed.clear()
        chosen = self._search.choose(key)
        if chosen is None:
            raise Miss(self._explain(key))
        if not chosen.unplayed or self._groups_of_length[len(chosen.key.messages)] == 1:
            return chosen
        return self._with_same_values(chosen, key, self._unmasked(request))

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
