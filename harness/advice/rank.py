"""Prices each change, alone and with the others, and keeps those that are worth making."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from harness.advice.change import Change, Options, Recorded, Sent, changed
from harness.advice.find_previous_call import continued
from harness.advice.kinds import KINDS, NEED_A_CACHE_RULE
from harness.measure.scale_to_billed import Calibration
from harness.measure.shared_prompt_cache_cost import shared_cache_cost
from harness.measure.usage import cached_costs, uncached_costs
from harness.measure.usage_totals import Advice, CallUsage
from harness.pricing.prices import Price
from harness.recordings.call import ModelCall
from harness.tokens import count_request

# A saving is trivial below this share of the cost, or below ten cents for 1,000 runs.
_LEAST_SHARE, _LEAST_USD = 0.01, 0.0001


class Advised(NamedTuple):
    advice: tuple[Advice, ...] = ()
    advice_saves_usd: float = 0
    advice_same_meaning_saves_usd: float = 0


@dataclass(frozen=True)
class _Bill:
    sent: Sequence[Sent]
    prices: Mapping[str, Price]
    calibration: Calibration
    usd: float
    cached_tokens: int
    has_cache: bool = True
    """False if no call has a cost with the cache, so that all input is priced at the full rate."""

    @cached_property
    def shared_usd(self) -> float:
        """With the cache whose entries expire. Without times that is the same cache."""
        if not self.has_cache or all(each.call.timestamp is None for each in self.sent):
            return self.usd
        calls = [
            each.call if each.call.parsed is each.request else replace(each.call, parsed=each.request)
            for each in self.sent
        ]
        cost = shared_cache_cost(calls, self.prices, self.calibration)
        return self.usd if cost is None else cost

    def after(self, rewrite: Callable[[Sequence[Sent]], Sequence[Sent]]) -> "_Bill | None":
        """The bill for the rewritten calls. None if they need a rate that is not known."""
        sent = rewrite(self.sent)
        if not changed(self.sent, sent):
            return self
        usd, cached = 0.0, 0
        price = cached_costs if self.has_cache else uncached_costs
        costs = price(((each.call, each.request) for each in sent), self.prices, self.calibration)
        for each, (cost, use) in zip(sent, costs, strict=True):
            if cost is None:
                return None
            usd += cost
            cached += round(self.calibration.factor(each.call.model) * use.read) if use else 0
        return replace(self, sent=sent, usd=usd, cached_tokens=cached)


class _Priced(NamedTuple):
    kind: str
    change: Change
    bill: _Bill
    saves_usd: float


def advise(
    calls: Sequence[ModelCall],
    usages: Iterable[CallUsage],
    known: Mapping[str, Price | None],
    redact: Callable[[str], str],
    kinds: Iterable[str] = KINDS,
    calibration: Calibration | None = None,
) -> Advised:
    """Find and price the advice. `usages`, `known` and `calibration` must be those of these calls."""
    prices = {model: price for model, price in known.items() if price}
    now = _as_recorded(calls, usages, prices, calibration or Calibration.of(calls))
    if not now.sent:
        return Advised()
    if not now.has_cache:
        kinds = [kind for kind in kinds if kind not in NEED_A_CACHE_RULE]
    recorded = Recorded(now.sent, calls, redact, now.calibration)
    found = (_best(kind, options, now) for kind in kinds for options in KINDS[kind](recorded))
    together = same_meaning = now
    advice = []
    for each in sorted(filter(None, found), key=lambda each: (each.change.changes_prompt, -each.saves_usd)):
        if not each.change.for_lifetime:
            after = each.bill if together is now else together.after(each.change.rewrite)
            # Trimming can pay today, and cost more once the cache works.
            if after is None or after.usd > together.usd:
                continue
            # A change can have nothing left to do, once the advice that keeps the meaning is followed.
            idle = each.change.changes_prompt and after is together
            if idle and same_meaning.after(each.change.rewrite) is same_meaning:
                continue
            together = after
            same_meaning = same_meaning if each.change.changes_prompt else after
        advice.append(_advice(each, now, redact))
    advice.sort(key=lambda each: -each.saves_usd)
    return Advised(tuple(advice), round(now.usd - together.usd, 10), round(now.usd - same_meaning.usd, 10))


def _as_recorded(
    calls: Sequence[ModelCall],
    usages: Iterable[CallUsage],
    prices: Mapping[str, Price],
    calibration: Calibration,
) -> _Bill:
    whole = [call for call in calls if call.parsed and not call.embeds]
    counted = list(zip(whole, (usage for usage in usages if usage.input_tokens is not None), strict=True))
    has_cache = any(usage.cached_cost_usd is not None for _, usage in counted)
    cost_of = attrgetter("cached_cost_usd" if has_cache else "cost_usd")
    priced = [(call, usage) for call, usage in counted if cost_of(usage) is not None]
    sent: list[Sent] = []
    for (call, usage), index in zip(priced, continued([call for call, _ in priced]), strict=True):
        parent, thread = (None, usage.call) if index is None else (sent[index].number, sent[index].thread)
        sent.append(Sent(usage.call, usage.agent or 0, parent, thread, call, call.request))
    return _Bill(
        sent,
        prices,
        calibration,
        sum(cost_of(usage) for _, usage in priced),
        sum(usage.cached_tokens or 0 for _, usage in priced),
        has_cache,
    )


def _best(kind: str, options: Options, now: _Bill) -> _Priced | None:
    """The option to advise. A later one wins only if it saves clearly more than an earlier one."""
    least = max(_LEAST_SHARE * now.usd, _LEAST_USD)
    best: _Priced | None = None
    for change in options:
        bill = now.after(change.rewrite)
        if bill is None or (change.for_cache_reads and bill.cached_tokens <= now.cached_tokens):
            continue
        saving = now.shared_usd - bill.shared_usd if change.for_lifetime else now.usd - bill.usd
        # A change can pay only while nothing expires, and lose once the calls' times count.
        if saving - (best.saves_usd if best else 0) < least or bill.shared_usd > now.shared_usd:
            continue
        if change.beyond and (other := now.after(change.beyond)) and other.usd - bill.usd < least:
            continue
        best = _Priced(kind, change, bill, round(saving, 10))
    return best


def _tokens(bill: _Bill) -> int:
    return sum(count_request(each.request).total for each in bill.sent)


def _advice(priced: _Priced, now: _Bill, redact: Callable[[str], str]) -> Advice:
    kind, change, after, saving = priced
    a_token = saving / (sum(tool.tokens * tool.calls for tool in change.tools) or 1)
    return Advice(
        kind=kind,
        saves_usd=saving,
        changes_prompt=change.changes_prompt,
        where=redact(change.where),
        fix=change.fix,
        needs_update=change.needs_update or _tokens(after) > _tokens(now) or after.usd > now.usd,
        lowers="shared_cache_cost_usd"
        if change.for_lifetime
        else "cached_cost_usd"
        if now.has_cache
        else "cost_usd",
        calls=tuple(each.number for each in changed(now.sent, after.sent)),
        tools=tuple(
            tool.model_copy(
                update={"name": redact(tool.name), "usd": round(a_token * tool.tokens * tool.calls, 10)}
            )
            for tool in change.tools
        ),
    )
