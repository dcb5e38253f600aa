"""A trial's tokens by call and by agent, as `results.json` stores them."""

from typing import Self

from pydantic import BaseModel

from harness.measure.usage_totals import AgentUsage, PrefixBreak, UsageTotals
from harness.tokens.categories import Part


class Breakdown(BaseModel, frozen=True):
    """A trial's tokens by call and by agent. Each `call_` list lines up with its `call_tokens`."""

    call_parts: dict[Part, tuple[int, ...]] = {}
    call_resent: tuple[int | None, ...] = ()
    call_cached: tuple[int | None, ...] = ()
    call_billed: tuple[int | None, ...] = ()
    """Empty when no call has a provider's own figure."""
    call_agents: tuple[int | None, ...] = ()
    agents: tuple[AgentUsage, ...] = ()
    first_prefix_break: PrefixBreak | None = None
    cache_rules: dict[str, str | None] = {}
    estimated_because: tuple[str, ...] = ()

    @classmethod
    def of(cls, usage: UsageTotals) -> Self:
        calls = usage.calls
        return cls(
            call_parts={part: tuple(call.parts.get(part, 0) for call in calls) for part in usage.parts},
            call_resent=tuple(call.resent_tokens for call in calls),
            call_cached=tuple(call.cached_tokens for call in calls),
            call_billed=tuple(call.billed_input_tokens for call in calls if usage.billed_calls),
            call_agents=tuple(call.agent for call in calls),
            agents=usage.agents,
            first_prefix_break=next(iter(usage.prefix_breaks), None),
            cache_rules=usage.cache_rules,
            estimated_because=(*usage.estimated_because, *usage.bill_doubts),
        )
