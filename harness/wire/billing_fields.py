"""Reads the fields of a request that bear on its price and on the provider's cache, in any protocol.

Routers accept one provider's fields in another's protocol, so all spellings are read everywhere.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace

from harness.wire.conversation import CacheBreakpoint, CacheSetting, Conversation, Json, PricedOptions

# Scale Tier is paid for in advance, and has no price for a call.
_TIERS = {"auto": None, "fast": "priority"} | dict.fromkeys(
    ("default", "standard_only", "on_demand", "scale"), "standard"
)
_OPTIONS = frozenset(
    {"service_tier", "speed", "inference_geo", "n", "prompt_cache_key", "prompt_cache_options"}
    | {"thinking", "reasoning", "reasoning_effort", "output_config", "verbosity", "text", "cache_control"}
    | {"tool_choice", "function_call", "parallel_tool_calls", "prompt_cache_retention"}
)
_MOST_CHOICES = 2**31
MARK_FIELDS = ("cache_control", "prompt_cache_breakpoint")


def with_billing_fields(read: Conversation, request: dict[str, Json]) -> Conversation:
    """The conversation with the priced options and cache settings of its request."""
    if _OPTIONS.isdisjoint(request) and not read.cache_breakpoints:
        return read
    caching = _object(request.get("prompt_cache_options"))
    choices = request.get("n")
    priced = replace(
        read_priced_options(request, choices if isinstance(choices, int) else 1),
        cache_ttl=_word(caching.get("ttl")),
    )
    marks = read.cache_breakpoints
    if read.messages and (ttl := mark_ttl(request)) is not None:
        marks += (CacheBreakpoint("message", len(read.messages) - 1, ttl=ttl),)
    marks = tuple(mark if mark.ttl else replace(mark, ttl=priced.cache_ttl or "30m") for mark in marks)
    settings = _settings(read, request, priced) | (_attached(read) if marks else {})
    return replace(
        read,
        priced=priced,
        cache_breakpoints=marks,
        caches_unasked=caching.get("mode") != "explicit",
        cache_key=_word(request.get("prompt_cache_key")) or "",
        cache_retention=_word(request.get("prompt_cache_retention")) or "",
        cache_settings=tuple((name, value) for name, value in settings.items() if value),
    )


def read_priced_options(fields: dict[str, Json], choices: int = 1) -> PricedOptions:
    """Read the options from a request, or from the part of a reply that says how it was served."""
    tier, region = _word(fields.get("service_tier")), _word(fields.get("inference_geo"))
    return PricedOptions(
        service_tier=tier and _TIERS.get(tier, tier),
        speed=_word(fields.get("speed")),
        region=None if region == "not_available" else region,
        choices=min(max(1, choices), _MOST_CHOICES),
    )


def mark_ttl(marked: dict[str, Json]) -> str | None:
    """The lifetime on a block's cache mark: None for no mark, and empty if the request sets it."""
    if (mark := marked.get("cache_control")) and isinstance(mark, dict):
        return _word(mark.get("ttl")) or "5m"
    if (mark := marked.get("prompt_cache_breakpoint")) and isinstance(mark, dict):
        return _word(mark.get("ttl")) or ""
    return None


def read_marks(content: Json, message: int) -> Iterator[CacheBreakpoint]:
    """The cache marks on the blocks of one message."""
    blocks = content if isinstance(content, list) else ()
    characters = 0
    for position, block in enumerate(map(_object, blocks), 1):
        characters += len(_word(block.get("text")) or "")
        if (ttl := mark_ttl(block)) is not None:
            yield CacheBreakpoint("message", message, characters if position < len(blocks) else None, ttl)


def read_tool_marks(tools: Iterable[dict[str, Json]]) -> Iterator[CacheBreakpoint]:
    """The cache marks on Chat Completions' tools. Routers take them on the tool or on its function."""
    functions = 0
    for tool in tools:
        functions += "function" in tool
        if ttl := mark_ttl(tool) or mark_ttl(_object(tool.get("function"))):
            yield CacheBreakpoint("tool", functions - 1, ttl=ttl)


def without_marks(block: dict[str, Json]) -> dict[str, Json]:
    """The block without its cache mark, which moves with each request and is no part of the prompt."""
    return {key: value for key, value in block.items() if key not in MARK_FIELDS}


def _settings(
    read: Conversation, request: dict[str, Json], priced: PricedOptions
) -> dict[CacheSetting, str | None]:
    reasoning, thinking = _object(request.get("reasoning")), _object(request.get("thinking"))
    mode, budget = _word(thinking.get("type")), thinking.get("budget_tokens") or reasoning.get("max_tokens")
    mode = mode or ("enabled" if budget or reasoning.get("enabled") else "disabled")
    claude_effort = _word(_object(request.get("output_config")).get("effort"))
    verbosity = _word(request.get("verbosity") or _object(request.get("text")).get("verbosity"))
    return {
        "tool_choice": read.forced_tool or _unless("auto", read.tool_choice),
        "parallel_tool_calls": None if read.parallel_calls else "false",
        "thinking": _unless("disabled", mode)
        and (f"{mode}, {json.dumps(budget)} tokens" if budget else mode),
        "effort": _word(request.get("reasoning_effort") or reasoning.get("effort"))
        or _unless("high", claude_effort),
        "verbosity": _unless("medium", verbosity),
        "speed": _unless("standard", priced.speed),
        "service_tier": _unless("standard", priced.service_tier),
    }


def _attached(read: Conversation) -> dict[CacheSetting, str | None]:
    attached = [each for message in read.messages for each in message.attachments]
    return {
        "images": "present" if any(each.kind == "image" for each in attached) else None,
        "citations": "enabled" if any(each.cited for each in attached) else None,
    }


def _unless(default: str, value: str | None) -> str | None:
    return None if value == default else value


# Compatible servers give these names other types. That must not make a whole request unreadable.
def _object(value: Json) -> dict[str, Json]:
    return value if isinstance(value, dict) else {}


def _word(value: Json) -> str | None:
    return value if isinstance(value, str) and value else None
