"""Splits the change in one call's cost into steps, each with one cause, and words the causes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from harness.guard.call_diff import CallDiff
from harness.guard.cost.cache_causes import why_cached_less, why_cached_more
from harness.guard.cost.priced_calls import PricedCall, within
from harness.guard.verdict import CauseKind
from harness.pricing.prompt_cache import CacheUse
from harness.tokens import count_request

_PRICED_OPTIONS = (
    "service_tier",
    "speed",
    "n",
    "inference_geo",
    "prompt_cache_retention",
    "prompt_cache_options.ttl",
    *("serviceTier", "serviceTier.type", "performanceConfig.latency", "generationConfig.candidateCount"),
)


class Step(NamedTuple):
    kind: CauseKind
    usd: float
    diff: CallDiff | None
    then: PricedCall | None
    now: PricedCall | None


def steps_between(diff: CallDiff, then: PricedCall | None, now: PricedCall) -> Iterator[Step]:
    """Turn the recorded call into the new one a change at a time, and price each."""
    if then is None:
        yield Step("calls", now.cost or 0, diff, None, now)
        return
    old, new = then.use or CacheUse(), now.use or CacheUse()
    hourly = old if old.written else new

    def with_recorded_lifetime(use: CacheUse) -> CacheUse:
        share = hourly.written_for_an_hour / (hourly.written or 1)
        return within(replace(use, written_for_an_hour=round(share * use.written)), now.input_tokens)

    resized = replace(
        then, input_tokens=now.input_tokens, use=with_recorded_lifetime(_resized(diff, old, new))
    )
    repriced = replace(
        then, input_tokens=now.input_tokens, use=new, sent=now.sent, price=now.price, factor=now.factor
    )
    stages: dict[CauseKind, PricedCall] = {
        "prompt": resized,
        "cache": replace(resized, use=with_recorded_lifetime(new)),
        "cache lifetime": replace(resized, use=new),
        "model" if then.sent.model != now.sent.model else "options": repriced,
        "output": now,
    }
    cost = then.cost or 0
    for kind, call in stages.items():
        if (changed := call.cost) is not None:
            yield Step(kind, changed - cost, diff, then, now)
            cost = changed


def _resized(diff: CallDiff, old: CacheUse, new: CacheUse) -> CacheUse:
    """The recorded use of the cache, moved towards the new one as far as longer and shorter texts explain."""
    if old == new:
        return old
    changes = _growth_by_message(diff).values()
    lost, gained = sum(min(each, 0) for each in changes), sum(max(each, 0) for each in changes)
    read = min(max(new.read - old.read, lost), gained)
    written = min(max(new.written - old.written, lost - min(read, 0)), gained - max(read, 0))
    return CacheUse(old.read + read, old.written + written)


def _growth_by_message(diff: CallDiff) -> Counter[object]:
    """The tokens gained by each message, or by each part of the prompt if messages came or went."""
    if len(diff.before.messages) != len(diff.judged.messages):
        return Counter[object](dict(diff.growth.items()))
    growth = Counter[object]()
    for sign, count in ((1, diff.count), (-1, count_request(diff.before))):
        for segment in count.segments:
            growth[segment.message] += sign * segment.tokens
    return growth


def describe(steps: Sequence[Step], usd: float) -> str:
    """The cause of steps of one kind, which add up to `usd`."""
    kind, more = steps[0].kind, usd > 0
    if kind == "calls":
        counts = Counter("new" if step.now else "dropped" for step in steps)
        return " and ".join(f"{n:,} {word} call{'' if n == 1 else 's'}" for word, n in counts.items())
    pairs = [(step.then, step.now) for step in steps if step.then and step.now and (step.usd > 0) == more]
    if kind == "cache":
        fell = ((then, now) for then, now in pairs if then.use and now.use and now.use.read < then.use.read)
        then, now = min(fell, key=lambda pair: pair[1].number, default=pairs[0])
        return why_cached_less(then, now) if more else why_cached_more(then, now)
    if kind == "cache lifetime":
        return f"The cache marks' ttl is now {'an hour' if more else 'five minutes'}"
    if kind == "model":
        return f"The model changed from {pairs[0][0].sent.model} to {pairs[0][1].sent.model}"
    if kind == "options":
        diff = next(step.diff for step in steps if step.diff and (step.usd > 0) == more)
        named = (diff.describe_option(name) for name in _PRICED_OPTIONS if name in diff.changed_options)
        text = " and ".join(named) or "an option that has a price changed"
        return text[0].upper() + text[1:]
    field = "output_tokens" if kind == "output" else "input_tokens"
    moved = (
        (getattr(step.now, field) - getattr(step.then, field)) * (1 if kind == "output" else step.now.factor)
        for step in steps
        if step.now
    )
    tokens = round(sum(moved))
    if not tokens or (tokens > 0) != more:
        return f"Some {kind}s are longer and some shorter, and their tokens have different prices"
    return f"{abs(tokens):,} {'more' if tokens > 0 else 'fewer'} {field.replace('_', ' ')}"
