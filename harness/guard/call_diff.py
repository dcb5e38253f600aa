"""Compares one call of this run with the recorded call that it stands for."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from harness.cassette.match.mask import mask
from harness.cassette.match.request_key import RequestKey
from harness.cassette.match.restore_recorded_ids import with_recorded_ids
from harness.recordings.call import ModelCall
from harness.replies.replay.call_groups import Match
from harness.tokens import Count, count_request
from harness.wire.conversation import Conversation
from harness.wire.options import read_options

_PARTS = {
    "system text": "system text",
    "tool schemas": "schemas",
    "output schema": "schemas",
    "tool result": "tool results",
}


@dataclass(frozen=True)
class CountingRules:
    """Counts both sides in the same way."""

    deployments: Mapping[str, str]
    without_ignored: Callable[[Conversation], Conversation]

    def real(self, request: Conversation) -> Conversation:
        """The request with the model in place of its deployment."""
        return replace(request, model=self.deployments.get(request.model, request.model))

    def judged(self, request: Conversation) -> Conversation:
        return self.without_ignored(self.real(request))


def parts_of(count: Count) -> Counter[str]:
    parts: Counter[str] = Counter()
    for piece in count.segments:
        parts[_PARTS.get(piece.kind, "history")] += piece.tokens
    return parts


@dataclass(frozen=True, eq=False)
class CallDiff:
    call: ModelCall
    match: Match | None
    counting: CountingRules

    @property
    def recorded(self) -> ModelCall | None:
        """The recorded call that this one stands for."""
        return self.match.recorded if self.match and not self.match.inserted else None

    @cached_property
    def before(self) -> Conversation:
        """The recorded request, or an empty one for a call that the recording does not have."""
        recorded = self.recorded
        return self.counting.judged(
            recorded.request if recorded else replace(self.call.request, messages=(), tools=())
        )

    @cached_property
    def after(self) -> Conversation:
        """The new request with the recorded ids and dates, so that only real changes differ."""
        return with_recorded_ids(self.before, self.counting.judged(self.call.request), numbers=False)

    @cached_property
    def count(self) -> Count:
        return count_request(
            with_recorded_ids(self.before, self.counting.judged(self.call.request), numbers=True)
        )

    @cached_property
    def budgeted(self) -> Conversation:
        """The new request with the recorded ids, and with its ignored text, which is still paid for."""
        recorded = self.recorded.request if self.recorded else self.before
        return with_recorded_ids(recorded, self.counting.real(self.call.request), numbers=True)

    @property
    def extra(self) -> bool:
        """Whether the recording lacks this call, or has it less often."""
        return self.match is None or self.match.inserted or self.match.match == "repeat"

    @cached_property
    def growth(self) -> Counter[str]:
        growth = parts_of(self.count)
        if not self.extra:
            growth.subtract(parts_of(count_request(self.before)))
        return growth

    @cached_property
    def changed_options(self) -> dict[str, tuple[str | None, str | None]]:
        if self.recorded is None:
            return {}
        old, new = (read_options(call.body) | _billing(call.request) for call in (self.recorded, self.call))
        keys = sorted(old.keys() | new.keys())
        return {
            key: (old.get(key), new.get(key))
            for key in keys
            if mask(old.get(key, "")) != mask(new.get(key, ""))
        }

    @cached_property
    def drifted(self) -> bool:
        if self.recorded is None:
            return False
        return bool(self.changed_options) or RequestKey.of(self.before, str) != RequestKey.of(self.after, str)


def _billing(request: Conversation) -> dict[str, str]:
    """The settings that change the bill and are in no text, as options."""
    found = {
        "cache_control": ", ".join(f"{each.ttl} on a {each.after}" for each in request.cache_breakpoints),
        "hosted tools": ", ".join(sorted(each.source for each in request.attachments)),
    }
    return {name: value for name, value in found.items() if value}
