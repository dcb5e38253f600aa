"""Weighs a journal's calls, and names the figures as metrics."""

from dataclasses import replace

from harness.measure.trial_log import ModelCall, TrialLog
from harness.measure.usage import Call, count_usage, find_prices
from harness.measure.usage_totals import UsageTotals
from harness.pricing.prices import Price
from harness.tokens.categories import OwnText, Part, part_metric
from harness.wire import EMBEDDING_PROTOCOLS

# Any run could have these, so none of one is a measured 0.
_USUAL_PARTS: tuple[Part, ...] = (
    "own_text",
    "framework_text",
    "tool_schemas",
    "tool_results",
    "earlier_replies",
    "framing",
)
_METRICS = (
    "resent_tokens",
    "cached_tokens",
    "cache_write_tokens",
    "cost_usd",
    "cached_cost_usd",
    "cost_per_1000_runs_usd",
    "cached_cost_per_1000_runs_usd",
)
_BILLED = (
    "billed_calls",
    "billed_input_tokens",
    "billed_output_tokens",
    "billed_cached_tokens",
    "billed_cost_usd",
)


def calls_of(log: TrialLog) -> list[Call]:
    """The journal's calls that a provider would bill."""
    return [_call(log, call) for call in log.calls if not call.failed]


def tokens_of(log: TrialLog, call: ModelCall) -> int:
    """Its share of `input_tokens` and `output_tokens`."""
    return call.count.total + (_call(log, call).output_tokens or 0)


def usage_of_trial(log: TrialLog, own: OwnText | None) -> UsageTotals:
    calls = calls_of(log)
    prices = find_prices(calls, [Price.model_validate(price) for price in log.opened.prices])
    return count_usage(calls, own, prices)


def cost_metrics(weight: UsageTotals) -> dict[str, float]:
    names = (*_METRICS, *(_BILLED if weight.billed_calls else ()))
    figures = {name: value for name in names if (value := getattr(weight, name)) is not None}
    parts = dict.fromkeys(_USUAL_PARTS, 0) | weight.parts
    figures |= {part_metric(part): tokens for part, tokens in parts.items()}
    if weight.embedding_tokens:
        figures["embedding_tokens"] = weight.embedding_tokens
    return figures | {"prefix_breaks": len(weight.prefix_breaks)}


def _call(log: TrialLog, call: ModelCall) -> Call:
    reply = call.reply
    return Call(
        call.conversation,
        replace(reply, usage=None) if reply and log.opened.origin == "scripted" and reply.billed else reply,
        process=call.request.process,
        drifted=call.response is not None and call.response.match == "drifted",
        embeds=call.request.protocol in EMBEDDING_PROTOCOLS,
    )
