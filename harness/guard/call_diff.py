"""Compares one call of this run with the recorded call that it stands for."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from harness.cassette.match.mask import mask
from harness.cassette.match.request_key import KeyCache
from harness.cassette.match.restore_recorded_ids import with_recorded_ids
from harness.measure.scale_to_billed import Calibration
from harness.recordings.call import ModelCall
from harness.replies.replay.identical_calls import Match
from harness.tokens import Count, count_request
from harness.wire.conversation import Conversation
from harness.wire.options import other_fields, read_options

_PARTS = {
    "system text": "system text",
    "tool schemas": "schemas",
    "output schema": "schemas",
    "tool result": "tool results",
}

_PRICED_IN_BODY = ("service_tier", "serviceTier", "speed", "performanceConfig")


@dataclass(frozen=True)
class CountingRules:
    """Counts both sides in the same way."""

    deployments: Mapping[str, str]
    without_ignored: Callable[[Conversation], Conversation]
    calibration: Calibration = field(default_factory=Calibration)
    on_vertex: Mapping[str, bool] = field(default_factory=dict)
    """By recorded model. A client's base URL can hold the part of the path that names Vertex."""
    keys: tuple[KeyCache, KeyCache] = field(default_factory=lambda: (KeyCache(str), KeyCache(str)))
    """One for each side, since each reuses the key of its last request."""

    def real(self, request: Conversation) -> Conversation:
        """The request with the model in place of its deployment, and at the recorded cloud."""
        model = self.deployments.get(request.model, request.model)
        on_vertex = self.on_vertex.get(request.model, request.on_vertex)
        same = (model, on_vertex) == (request.model, request.on_vertex)
        return request if same else replace(request, model=model, on_vertex=on_vertex)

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
        return with_recorded_ids(self.before, self.sent, numbers=False)

    @cached_property
    def sent(self) -> Conversation:
        """The new request without its ignored text."""
        return self.counting.judged(self.call.request)

    @cached_property
    def judged(self) -> Conversation:
        """`after`, with the recorded numbers too, since a changed number is not growth."""
        return with_recorded_ids(self.before, self.sent, numbers=True)

    @cached_property
    def count(self) -> Count:
        return count_request(self.judged)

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
        scaled = self.counting.calibration.difference
        return Counter({part: scaled(self.judged.model, tokens) for part, tokens in growth.items()})

    @cached_property
    def options(self) -> tuple[dict[str, str], dict[str, str]]:
        """The options of the recorded request and of the new one. Both are empty if the bodies are equal."""
        if self.recorded is None or self.recorded.split_body == self.call.split_body:
            return {}, {}
        return read_options(self.recorded.split_body), read_options(self.call.split_body)

    @cached_property
    def changed_options(self) -> dict[str, tuple[str | None, str | None]]:
        if self.recorded is None:
            return {}
        old, new = self.options
        then, now = self.recorded.request, self.call.request
        if not any(name.startswith(_PRICED_IN_BODY) for name in old | new):
            old, new = old | _priced_in_headers(then), new | _priced_in_headers(now)
        return _changes(old | _billing(then), new | _billing(now))

    @cached_property
    def changed_fields(self) -> list[str]:
        """The fields inside messages and tools that changed, and that Tare does not read as text."""
        if self.recorded is None or self.recorded.split_body == self.call.split_body:
            return []
        return list(_changes(other_fields(self.recorded.split_body), other_fields(self.call.split_body)))

    def describe_option(self, name: str) -> str:
        inner = f"{name}."
        old, new = self.changed_options.get(name) or (
            ", ".join(f"{key.removeprefix(inner)}: {each[key]}" for key in each if key.startswith(inner))
            for each in self.options
        )
        return f"the option {name} went from {(old or 'unset')[:100]} to {(new or 'unset')[:100]}"

    @cached_property
    def drifted(self) -> bool:
        if self.recorded is None:
            return False
        before, after = self.counting.keys
        return bool(self.changed_options) or before.key_of(self.before) != after.key_of(self.after)


def _changes(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, tuple[str | None, str | None]]:
    names = sorted(old.keys() | new.keys())
    return {
        name: (old.get(name), new.get(name))
        for name in names
        if mask(old.get(name, "")) != mask(new.get(name, ""))
    }


def _priced_in_headers(request: Conversation) -> dict[str, str]:
    """The priced options that Vertex and InvokeModel take as headers, under their names in Converse."""
    latency = "optimized" if request.priced.speed == "fast" else None
    found = {"serviceTier": request.priced.service_tier, "performanceConfig.latency": latency}
    return {name: f'"{value}"' for name, value in found.items() if value}


def _billing(request: Conversation) -> dict[str, str]:
    """The settings that change the bill and are in no text, as options."""
    found = {
        "cache_control": ", ".join(f"{each.ttl} on a {each.after}" for each in request.cache_breakpoints),
        "hosted tools": ", ".join(sorted(each.source for each in request.attachments)),
    }
    return {name: value for name, value in found.items() if value}
