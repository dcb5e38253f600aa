"""The cost with the provider's prompt cache must not grow by more than its allowance."""

import math
from collections.abc import Iterator
from dataclasses import replace

from harness.guard.cost.priced_calls import PricedCall
from harness.guard.pair_calls import Comparison
from harness.guard.verdict import Finding, JudgedQuantity
from harness.pricing.cache_rules import cache_rule
from harness.pricing.prompt_cache import CacheUse

_MORE_EXPENSIVE = {
    "service_tier": ('"priority"', '"scale"', '"fast"'),
    "speed": ('"fast"',),
    "performanceConfig.latency": ('"optimized"',),
}
_TIER_PLACES: dict[str | None, int] = {"flex": 0, "priority": 2}
_CHOICES = ("n", "generationConfig.candidateCount")


def check(run: Comparison) -> Iterator[Finding]:
    if run.settings.judge == "tokens":
        return
    if (cost := judged_cost(run)) and cost.exceeded:
        yield Finding("worse", cost.why_worse("The cost with the provider's cache"))
    yield from _unpriced_options(run)


def judged_cost(run: Comparison) -> JudgedQuantity | None:
    change, settings = run.cost_change, run.settings
    if change is None or settings.judge == "tokens":
        return None
    # Tool results that have an allowance of their own are judged by that.
    apart = run.costs.added_by_tool_results() if settings.max_tool_growth is not None else 0
    now = round(change.now_usd - apart, 10)
    if apart and math.isclose(now, change.recorded_usd, abs_tol=1e-9):
        now = change.recorded_usd
    return JudgedQuantity(
        name="cost", recorded=change.recorded_usd, now=now, allowance_percent=settings.max_growth
    )


def cost_notes(run: Comparison) -> list[str]:
    """Why some calls are judged by their tokens alone."""
    if run.settings.judge == "tokens":
        return []
    causes = {}
    for call in run.costs.unpriced:
        causes[call.sent.model] = f"Tare has no {_lacking(call)}"
        if run.replayed and all(
            call.sent.model != run.counting.real(each.request).model for each in run.baseline
        ):
            causes[call.sent.model] = f"The cassette has no replies of {call.sent.model}"
    return [
        f"{cause}, so its calls and tokens were judged, and its cost was not." for cause in causes.values()
    ]


def _lacking(call: PricedCall) -> str:
    model = call.sent.model
    if call.price is None:
        return f"price for {model}"
    if not call.sent.embeds and cache_rule(call.sent) is None:
        return f"cache rule for {model}"
    if replace(call, use=CacheUse()).cost is not None:
        return f"price for the cached tokens of {model}"
    return f"price for the tier, speed, region or hosted tools that {model} is used with"


def _unpriced_options(run: Comparison) -> Iterator[Finding]:
    """Fail an option that is known to cost more, even where its price is not known."""
    reasons: dict[str, str] = {}
    for each in run.costs.unpriced_calls:
        names = [
            name for name, (_, new) in each.changed_options.items() if new in _MORE_EXPENSIVE.get(name, ())
        ]
        if each.recorded:
            then, now = each.recorded.request.priced, each.call.request.priced
            if _TIER_PLACES.get(now.service_tier, 1) > _TIER_PLACES.get(then.service_tier, 1):
                names += [name for name in each.changed_options if name.startswith("serviceTier")]
            if now.choices > then.choices:
                names += [name for name in each.changed_options if name in _CHOICES]
        for name in names:
            reasons.setdefault(name, f"In call {each.call.number}, {each.describe_option(name)}.")
    for reason in reasons.values():
        yield Finding("worse", f"{reason} That costs more, and Tare has no price for it.")
