"""Counts the calls of recordings, in all and by conversation, agent and model. A log can hold a million."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from operator import attrgetter
from typing import Any, TypeVar

from harness.measure.scale_to_billed import Calibration
from harness.measure.shared_prompt_cache_cost import SharedCache, SharedUse, total_cost
from harness.measure.tool_costs import tool_costs
from harness.measure.usage import add_up, count_usage, find_prices
from harness.measure.usage_totals import (
    ConversationUsage,
    Figures,
    ModelUsage,
    NamedAgentUsage,
    RecordedAgentUsage,
    RecordedCallUsage,
    RecordedFigures,
    UsageTotals,
)
from harness.pricing.call_cost import billed_cost
from harness.pricing.prices import Price
from harness.recordings.call import ModelCall
from harness.tokens.categories import OwnText
from harness.wire.conversation import Reply, Usage

MOST_LISTED = 10_000
"""With more calls than this that have only a bill, those are summed and not listed."""

_TOKENS = ("input_tokens", "output_tokens", "cached_tokens", "cache_write_tokens")
_PRICED = (
    *_TOKENS,
    "long_cache_write_tokens",
    "input_audio_tokens",
    "output_audio_tokens",
    "output_image_tokens",
)
_Key = TypeVar("_Key")


def count_recording(
    calls: Sequence[ModelCall], own: OwnText | None, given: Sequence[Price]
) -> dict[str, Any]:
    """The fields of an `Inspection` that follow from the calls."""
    listed = listed_calls(calls)
    summed = [] if listed is calls else [call for call in calls if _has_only_a_bill(call)]
    kinds = {_models(call): call for call in summed}.values()
    prices = find_prices([*listed, *kinds], given)
    calibration = Calibration.of(listed)
    usage = count_usage(listed, own, prices, calibration)
    shared = SharedCache(calibration).price(listed, prices)
    generations = [call for call in listed if not call.embeds]
    played = [each for call, each in zip(listed, shared, strict=True) if not call.embeds]
    rows = [
        RecordedCallUsage(**dict(row), **_place(call), **_shared_figures(call, each, row, calibration))
        for row, call, each in zip(usage.calls, generations, played, strict=True)
    ]
    bills = list(_summed_bills(summed, prices))
    figures = [*zip(generations, rows, strict=True), *bills]
    by_agent = _grouped((row.agent, row) for row in rows)
    by_name = _grouped((call.agent or None, each) for call, each in figures)
    fields = dict(usage) | _add_up_shared([each for _, each in figures])
    fields |= {
        "shared_cache_cost_usd": None if summed else total_cost(each.cost_usd for each in shared),
        "calls": tuple(rows),
        "conversations": _conversations(calls, _grouped((call.conversation, each) for call, each in figures)),
        "agents": tuple(
            RecordedAgentUsage(**dict(each), **_add_up_shared(by_agent[each.agent])) for each in usage.agents
        ),
        "named_agents": tuple(
            NamedAgentUsage(agent_name=name, **_add_up(each))
            for name, each in by_name.items()
            if any(by_name)
        ),
        "models": tuple(
            ModelUsage(model=model, **_add_up(each))
            for model, each in _grouped((call.model, each) for call, each in figures).items()
        ),
        "tools": tool_costs(generations, [each.use for each in played], prices, calibration),
    }
    if summed:
        fields |= _with_unlisted(usage, [bill for _, bill in bills], bool(listed))
        fields["prices"] = {call.model: prices.get(call.model) for call in kinds} | prices | usage.prices
        fields["unlisted_calls"] = Counter(call.missing for call in summed)
    return fields


def listed_calls(calls: Sequence[ModelCall]) -> Sequence[ModelCall]:
    """The calls that have figures of their own."""
    others = [call for call in calls if not _has_only_a_bill(call)]
    return others if len(calls) - len(others) > MOST_LISTED else calls


def _shared_figures(
    call: ModelCall, shared: SharedUse, row: Figures, calibration: Calibration
) -> dict[str, Any]:
    def shown(tokens: int) -> int:
        return min(round(calibration.factor(call.model) * tokens), row.input_tokens or 0)

    use, bills = shared.use, call.billed.parts if call.billed and call.billed.states_cache else ()
    return {
        "shared_cached_tokens": shown(use.read) if use else None,
        "shared_cache_write_tokens": shown(use.written) if use else None,
        "shared_cache_cost_usd": shared.cost_usd,
        "hit_rate": _rate(use.read, call.count.total) if use else None,
        "billed_hit_rate": _rate(_sum(bills, "cached_tokens"), _sum(bills, "input_tokens")),
    }


def _add_up(figures: Sequence[RecordedFigures]) -> dict[str, Any]:
    return add_up(figures) | _add_up_shared(figures)


def _add_up_shared(figures: Sequence[RecordedFigures]) -> dict[str, Any]:
    known = all(each.shared_cached_tokens is not None for each in figures)
    read = _sum(figures, "shared_cached_tokens")
    stated = [each for each in figures if each.billed_hit_rate is not None]
    return {
        "shared_cached_tokens": read if known else None,
        "shared_cache_write_tokens": _sum(figures, "shared_cache_write_tokens") if known else None,
        "shared_cache_cost_usd": total_cost(each.shared_cache_cost_usd for each in figures),
        "hit_rate": _rate(read, _sum(figures, "input_tokens")) if known else None,
        "billed_hit_rate": _rate(_sum(stated, "billed_cached_tokens"), _sum(stated, "billed_input_tokens")),
    }


def _rate(hits: int, tokens: int) -> float | None:
    return round(hits / tokens, 6) if tokens else None


def _grouped(keyed: Iterable[tuple[_Key, RecordedFigures]]) -> dict[_Key, list[RecordedFigures]]:
    groups: dict[_Key, list[RecordedFigures]] = defaultdict(list)
    for key, figures in keyed:
        groups[key].append(figures)
    return groups


def _has_only_a_bill(call: ModelCall) -> bool:
    return bool(call.missing) and call.billed is not None and not call.embeds


def _models(call: ModelCall) -> Hashable:
    assert call.reply and call.reply.usage
    usage = call.reply.usage
    return call.model, call.url, usage.model, tuple(each.model for each in usage.extra) if usage.extra else ()


def _with_unlisted(usage: UsageTotals, bills: Sequence[Figures], has_listed: bool) -> dict[str, Any]:
    unlisted = Figures(**add_up(bills))
    totals = add_up([usage, unlisted] if has_listed else [unlisted])
    if usage.billed_cost_usd and not usage.billed_calls and totals["billed_cost_usd"] is not None:
        # Only embedding calls were listed with a bill.
        totals["billed_cost_usd"] += usage.billed_cost_usd
    return totals | {"uncounted_calls": usage.uncounted_calls + unlisted.model_calls}


def _summed_bills(
    calls: Iterable[ModelCall], prices: Mapping[str, Price]
) -> Iterable[tuple[ModelCall, RecordedFigures]]:
    """The calls of each conversation and agent, in groups that are billed at the same rates."""
    groups: dict[Hashable, list[ModelCall]] = defaultdict(list)
    for call in calls:
        assert call.reply and call.reply.usage
        reply, usage, model = call.reply, call.reply.usage, call.model
        rates = id(prices[model].rates_at(usage.input_tokens)) if model in prices else None
        stands_alone = bool(usage.extra or usage.charge_usd is not None or usage.longest_prompt)
        groups[
            (call.conversation, call.agent, model, rates, reply.served, reply.hosted_calls, usage.model),
            usage.states_cache,
            stands_alone and id(call),
        ].append(call)
    for group in groups.values():
        replies = [call.reply for call in group if call.reply]
        yield group[0], _bill(replies, prices.get(group[0].model), prices)


def _bill(replies: Sequence[Reply], price: Price | None, prices: Mapping[str, Price]) -> RecordedFigures:
    """Sum the bills of calls with the same rates, by pricing one call of their mean size."""
    usages = [reply.usage for reply in replies if reply.usage]
    sums = {name: _sum(usages, name) for name in _PRICED}
    means: dict[str, Any] = {name: total / len(usages) for name, total in sums.items()}
    cost = billed_cost(price, None, replace(replies[0], usage=replace(usages[0], **means)), prices)
    tokens: dict[str, Any] = {f"billed_{name}": sums[name] + _sum(usages[0].extra, name) for name in _TOKENS}
    hit_rate = _rate(tokens["billed_cached_tokens"], tokens["billed_input_tokens"])
    return RecordedFigures(
        billed_hit_rate=hit_rate if usages[0].states_cache else None,
        model_calls=len(usages),
        billed_calls=len(usages),
        output_tokens=tokens["billed_output_tokens"],
        billed_cost_usd=None if cost is None else cost * len(usages),
        **tokens,
    )


def _sum(usages: Iterable[Usage | Figures], name: str) -> int:
    return sum(filter(None, map(attrgetter(name), usages)))


def _place(call: ModelCall) -> dict[str, Any]:
    return {
        "conversation": call.conversation or None,
        "agent_name": call.agent or None,
        "time": _iso_time(call.timestamp),
    }


def _conversations(
    calls: Iterable[ModelCall], figures: Mapping[str, Sequence[RecordedFigures]]
) -> tuple[ConversationUsage, ...]:
    members: dict[str, list[ModelCall]] = defaultdict(list)
    for call in calls:
        members[call.conversation].append(call)
    return tuple(
        ConversationUsage(
            conversation=name,
            agent_names=tuple(filter(None, dict.fromkeys(call.agent for call in within))),
            time=_iso_time(min(filter(None, (call.timestamp for call in within)), default=None)),
            **_add_up(figures[name]),
        )
        for name, within in members.items()
        if name in figures
    )


def _iso_time(timestamp: float | None) -> str | None:
    if timestamp is None:
        return None
    return datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="milliseconds")
