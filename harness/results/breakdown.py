"""A trial's weight by call and by agent, in the compact form that results keep."""

from typing import Self

from pydantic import BaseModel, ConfigDict

from harness.measure.usage_totals import AgentUsage, PrefixBreak, UsageTotals
from harness.tokens.categories import Part


class Breakdown(BaseModel):
    """Each `call_` list lines up with the trial's `call_tokens`."""

    model_config = ConfigDict(frozen=True)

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
    def of(cls, weight: UsageTotals) -> Self:
        calls = weight.calls
        return cls(
            call_parts={part: tuple(call.parts.get(part, 0) for call in calls) for part in weight.parts},
            call_resent=tuple(call.resent_tokens for call in calls),
            call_cached=tuple(call.cached_tokens for call in calls),
            call_billed=tuple(call.billed_input_tokens for call in calls if weight.billed_calls),
            call_agents=tuple(call.agent for call in calls),
            agents=weight.agents,
            first_prefix_break=next(iter(weight.prefix_breaks), None),
            cache_rules=weight.cache_rules,
            estimated_because=weight.estimated_because,
        )
