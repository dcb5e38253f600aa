"""Describes each call for the page's chart: its cached and new tokens by part, and what it follows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from harness.measure.usage_totals import PrefixBreak, RecordedCallUsage
from harness.output.money import ESTIMATE
from harness.recordings.call import ModelCall
from harness.report.inspection.request_texts import PARTS, RequestTexts
from harness.report.inspection.tables import amount, hides_hits, percent
from harness.tokens.attribution.split_request import Attribution
from harness.tokens.categories import OwnText, Stretch

_SHORTEST_LIFETIME_S = 300


@dataclass(frozen=True)
class CountedCalls:
    """Model calls, and the figures of each in the same order."""

    calls: Sequence[ModelCall]
    usages: Sequence[RecordedCallUsage]
    breaks: Sequence[PrefixBreak]
    own: OwnText | None = None


def bars(counted: CountedCalls, texts: RequestTexts, first: int = 0) -> list[dict[str, Any]]:
    """Describe each call's bar, without its `facts`. Bars refer to each other by index, from `first`."""
    attribution, breaks = Attribution(counted.own), {each.call: each for each in counted.breaks}
    found = []
    for call, usage, earlier in zip(counted.calls, counted.usages, _earlier(counted, breaks), strict=True):
        bar: dict[str, Any] = {"number": usage.call, "before": None if earlier is None else first + earlier}
        if usage.billed_hit_rate is not None:
            bar["billedHits"] = usage.billed_cached_tokens
        if call.parsed:
            stretches = attribution.split(call.parsed, call.count.segments)
            bar |= _by_part(stretches, usage)
            bar["messages"] = texts.add(call.parsed, call.count.segments, attribution)
        else:
            hits, sent = usage.billed_cached_tokens or 0, usage.billed_input_tokens or 0
            bar |= {"cached": [*[0] * len(PARTS), hits], "fresh": [*[0] * len(PARTS), max(0, sent - hits)]}
        if broken := breaks.get(usage.call):
            bar["mark"] = "break"
            bar["note"] = (
                f"The prefix broke: this call changed {broken.where} of call {broken.earlier_call}, "
                f"so {broken.lost_tokens:,} tokens were no longer shared."
            )
        elif earlier is not None and (minutes := _idle_minutes(counted.calls[earlier], call, usage)):
            bar["mark"] = "expired"
            bar["note"] = f"The cache had expired: {minutes:,} minutes passed since call {earlier + 1}."
        if call.reply:
            attribution.learn(call.reply)
        found.append(bar)
    return found


def facts(usage: RecordedCallUsage, hide: Callable[[str], str]) -> list[str]:
    """The call's figures, as short phrases."""
    estimated, cost = bool(usage.estimated_because), usage.shared_cache_cost_usd
    uncached = " if nothing was cached" if hides_hits(usage) else ""
    known = {
        f"cost {amount(cost, estimated)}": cost,
        f"cost {amount(usage.cost_usd, estimated)} without the cache": usage.cost_usd
        if cost is None
        else None,
        f"billed {amount(usage.billed_cost_usd)}{uncached}": usage.billed_cost_usd,
        f"{ESTIMATE if estimated else ''}{usage.input_tokens or 0:,} input tokens": usage.input_tokens,
        f"{usage.billed_input_tokens or 0:,} input tokens billed": (
            None if usage.billed_input_tokens == usage.input_tokens else usage.billed_input_tokens
        ),
        f"{percent(usage.hit_rate)} cached": usage.hit_rate,
        f"{percent(usage.billed_hit_rate)} cached by the bill": usage.billed_hit_rate,
        hide(usage.model): usage.model or None,
        f"agent {hide(usage.agent_name or '')}": usage.agent_name,
        f"{(usage.time or '')[:19].replace('T', ' ')} UTC": usage.time,
        f"not shown, because {hide(usage.uncounted_because or '')}": usage.uncounted_because,
    }
    return [phrase for phrase, value in known.items() if value is not None]


def _by_part(stretches: Sequence[Stretch], usage: RecordedCallUsage) -> dict[str, list[int]]:
    """The cached and the new tokens. They add up to `usage.parts`, which the bills may have calibrated."""
    total = sum(each.tokens for each in stretches)
    read, hits = round((usage.hit_rate or 0) * total), dict.fromkeys(PARTS, 0)
    for stretch in stretches:
        hits[stretch.part] += (hit := min(read, stretch.tokens))
        read -= hit
    factor, sizes = (usage.input_tokens or 0) / (total or 1), [usage.parts.get(part, 0) for part in PARTS]
    cached = [min(size, round(factor * hits[part])) for part, size in zip(PARTS, sizes, strict=True)]
    return {"cached": cached, "fresh": [size - hit for size, hit in zip(sizes, cached, strict=True)]}


def _earlier(counted: CountedCalls, breaks: dict[int, PrefixBreak]) -> Iterator[int | None]:
    """For each call, the one to compare it with: its agent's last in the conversation, where there is one."""
    latest: dict[tuple[object, object], int] = {}
    for index, usage in enumerate(counted.usages):
        keys = [(usage.conversation, usage.agent), (usage.conversation, ...), (..., usage.agent)]
        if usage.call in breaks:
            yield breaks[usage.call].earlier_call - 1
        else:
            yield next((latest[key] for key in keys if key in latest), None)
        if usage.input_tokens is not None:
            latest |= dict.fromkeys(keys, index)


def _idle_minutes(earlier: ModelCall, call: ModelCall, usage: RecordedCallUsage) -> int:
    """The pause before a call that reads less because of it, or else 0."""
    if earlier.timestamp is None or call.timestamp is None:
        return 0
    idle = call.timestamp - earlier.timestamp
    lost = (usage.shared_cached_tokens or 0) < (usage.cached_tokens or 0)
    return round(idle / 60) if lost and idle > _SHORTEST_LIFETIME_S else 0
