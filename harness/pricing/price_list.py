"""Looks a model up in the price list that genai-prices carries. It never goes online."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import Any

from harness.pricing.prices import Price, Rates, given_price
from harness.wire.providers import BEDROCK, VERTEX

_ON_BEDROCK = re.compile(r"([a-z-]+\.)?(anthropic\.claude|amazon\.)|.*\..*-v\d+:\d+$")
_KEYS = {
    "input": "input_mtok",
    "output": "output_mtok",
    "cached": "cache_read_mtok",
    "cache_write": "cache_write_mtok",
    "cache_write_1h": "cache_write_1h_mtok",
}
# Each with the number of uses that the list's amount is for.
_OTHER_KEYS = {
    "input_audio": ("input_audio_mtok", 1),
    "output_audio": ("output_audio_mtok", 1),
    "output_image": ("output_image_mtok", 1),
    "web_search": ("web_searches_kcount", 1000),
    "file_search": ("storage_searches_kcount", 1000),
}
_MICROSOFT = "Microsoft's table of Azure OpenAI models"
_LITELLM = "LiteLLM 1.114.2"
# The models that take less input than their context window, which is all that the list has.
# The first row that fits holds: a name, the smallest window that it is for, the limit, and its source.
_INPUT_LIMITS = (
    (r"gpt-5-chat", 0, 128_000, _MICROSOFT),
    (r"gpt-5[.-]\d+-chat", 0, 111_616, _MICROSOFT),
    (r"gpt-5", 1_000_000, 922_000, _MICROSOFT),
    (r"gpt-5", 272_000, 272_000, _MICROSOFT),
    (r"gpt-5[.-]3", 0, 111_616, _MICROSOFT),
    (r"gpt-6", 1_000_000, 922_000, _LITELLM),
    (r"gemini-2\.5-flash-image", 0, 32_768, _LITELLM),
    (r"gemini-3[\w.-]*-image", 0, 65_536, _LITELLM),
)


def _look_up(model: str, url: str | None = None) -> tuple[Any, str] | None:
    """The model's entry in the price list, and its source. A known URL picks the provider. Slow to import."""
    import genai_prices

    for name, provider in _candidates(model, url):
        with suppress(LookupError):
            entry = genai_prices.calc_price(genai_prices.Usage(), name, **provider)
            return entry, f"genai-prices {genai_prices.__version__}, {entry.provider.id}/{entry.model.id}"
    return None


@lru_cache(maxsize=256)
def listed_price(model: str, url: str | None = None) -> Price | None:
    """Today's standard price."""
    if not (found := _look_up(model, url)):
        return None
    entry, source = found
    return _price(model, entry.model_price, source)


@lru_cache(maxsize=256)
def listed_option_price(model: str, option: str, value: str) -> Price | None:
    """Today's price at a `service_tier` or a `speed`, if the list has one."""
    if not (found := _look_up(model)):
        return None
    entry, source = found
    context = {"processing": value} if value == "batch" else {option: value}
    if not any(variant.when == context for variant in entry.model.price_variants or ()):
        return None
    return _price(model, entry.model.get_prices(datetime.now(UTC), context), source)


def prices_for_run(model: str, given: Sequence[Price], url: str | None = None) -> tuple[Price, ...]:
    """The user's prices, with the model's listed one if they leave it out. It loads the list either way."""
    listed = listed_price(model, url)
    return (*given, listed) if listed and not given_price(model, given) else tuple(given)


def _candidates(model: str, url: str | None) -> Iterator[tuple[str, dict[str, Any]]]:
    name = model.strip().removeprefix("models/")
    # OpenLLMetry logs a model on Bedrock without its maker.
    if bare := re.fullmatch(r"(claude|nova)-[\w-]+-v\d+(?::\d+)?", name):
        name = f"{'anthropic' if bare[1] == 'claude' else 'amazon'}.{name}"
    if url:
        yield name, {"provider_api_url": url}
    if _ON_BEDROCK.match(name) or (url and BEDROCK.recognises(url)):
        yield name, {"provider_id": "aws"}
    elif re.fullmatch(r"claude[\w-]+@\d+", name) or (url and VERTEX.recognises(url)):
        yield name, {"provider_id": "google"}
    elif routed := re.fullmatch(r"([\w-]+)[/:](.+)", name):
        # Nothing more is tried, because `deepseek-r1:8b` on a laptop does not cost what DeepSeek asks.
        yield routed[2], {"provider_id": routed[1]}
    else:
        yield name, {"provider_id": "openai"} if name.startswith("text-embedding-") else {}


def _price(model: str, listed: Any, source: str) -> Price | None:
    amounts = {name: getattr(listed, key) for name, key in _KEYS.items() if getattr(listed, key) is not None}
    if "input" not in amounts:
        return None
    starts = sorted({tier.start for amount in amounts.values() for tier in getattr(amount, "tiers", ())})

    def rates(input_tokens: int) -> dict[str, Any]:
        found = {name: _amount(amount, input_tokens) for name, amount in amounts.items()}
        if "cached" in found and "amazon.nova" in source:
            # Amazon asks nothing more for a write.
            found.setdefault("cache_write", found["input"])
        # Anthropic and OpenAI both ask twice the input for the longer lifetime. The list lacks OpenAI's.
        has_lifetimes = "cache_write" in found and re.search("gpt-|claude", source)
        return ({"cache_write_1h": 2 * found["input"]} if has_lifetimes else {}) | found

    others = {
        name: _amount(amount, 0) / uses
        for name, (key, uses) in _OTHER_KEYS.items()
        if (amount := getattr(listed, key)) is not None
    }

    return Price(
        model=model,
        per_call=_amount(listed.requests_kcount or 0, 0) / 1000,
        above={start: Rates(**rates(start + 1)) for start in starts},
        source=source,
        **rates(0) | others,
    )


def _amount(listed: Any, input_tokens: int) -> float:
    passed = [tier.price for tier in getattr(listed, "tiers", ()) if input_tokens > tier.start]
    return float(passed[-1] if passed else getattr(listed, "base", listed))


@dataclass(frozen=True)
class Window:
    """The most input tokens that one request can have."""

    tokens: int
    source: str


@cache
def listed_window(model: str) -> Window | None:
    if not (found := _look_up(model)):
        return None
    entry, source = found
    if not (whole := entry.model.context_window):
        return None
    for name, smallest, limit, limit_source in _INPUT_LIMITS:
        if whole >= smallest and re.search(rf"\b{name}", model.lower()):
            return Window(limit, limit_source) if limit < whole else Window(whole, source)
    return Window(whole, source)
