"""Prices calls with one prompt cache for all conversations, whose entries expire where calls have times."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from harness.measure.scale_to_billed import Calibration, scaled
from harness.pricing.call_cost import call_cost
from harness.pricing.prices import Price
from harness.pricing.prompt_cache import CacheUse, PromptCache
from harness.recordings.call import ModelCall


class SharedUse(NamedTuple):
    use: CacheUse | None
    """None if the request cannot be read, or no rule is known for its model's cache."""
    cost_usd: float | None


class SharedCache:
    """One prompt cache for all conversations. Calls without a time get a second, which never expires."""

    def __init__(self, calibration: Calibration | None = None) -> None:
        """The calibration scales the costs. The use of the cache stays in counted tokens."""
        self._calibration = calibration or Calibration()
        self._timed, self._untimed = PromptCache(), PromptCache()

    def price(self, calls: Sequence[ModelCall], prices: Mapping[str, Price]) -> list[SharedUse]:
        """The use and the cost of each call, in the order given. They are played in the order of time."""
        times = _times(calls)
        order = sorted(range(len(calls)), key=lambda index: times[index] or 0)
        priced = {index: self._price(calls[index], times[index], prices) for index in order}
        return [priced[index] for index in range(len(calls))]

    def _price(self, call: ModelCall, time: float | None, prices: Mapping[str, Price]) -> SharedUse:
        if call.parsed is None:
            return SharedUse(None, None)
        price, count = prices.get(call.model), call.count
        if call.embeds:
            return SharedUse(CacheUse(), price.cost(count.total, 0) if price else None)
        use = (self._untimed if time is None else self._timed).use(call.parsed, count.segments, time)
        if use is None or price is None:
            return SharedUse(use, None)
        tokens, used = scaled(count.total, use, self._calibration.factor(call.model))
        cost = call_cost(price, call.parsed, call.reply, tokens, call.choice_output_tokens, used, prices)
        return SharedUse(use, None if cost is None else round(cost, 10))


def shared_cache_cost(
    calls: Sequence[ModelCall], prices: Mapping[str, Price], calibration: Calibration | None = None
) -> float | None:
    """`shared_cache_cost_usd` of these calls. None if the cost of one is not known."""
    return total_cost(each.cost_usd for each in SharedCache(calibration).price(calls, prices))


def total_cost(costs: Iterable[float | None]) -> float | None:
    amounts = list(costs)
    return None if None in amounts else round(sum(filter(None, amounts), 0.0), 10)


def _times(calls: Sequence[ModelCall]) -> list[float | None]:
    """Give each call a time: its own, or else that of its conversation's previous or first timed call."""
    latest = {call.conversation: call.timestamp for call in reversed(calls) if call.timestamp is not None}
    times = []
    for call in calls:
        if call.timestamp is not None:
            latest[call.conversation] = call.timestamp
        times.append(latest.get(call.conversation))
    return times
