"""Reads usage under any tracing library's names, and works out whether its counts overlap."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import compress, product

from harness.wire.conversation import Json, Usage, WireError
from harness.wire.logged.values import Fields

# The first pattern that fits a name decides.
_MEANINGS = {
    "input": r"(input|prompt)(_tokens|_token_count)?$",
    "output": r"(output|completion|candidates)(_tokens|_token_count)?$",
    "total": r"total(_tokens|_token_count)?$",
    "": r".*(cost|cache.*audio|audio.*cache|no_cache|uncached|cache_miss|prediction|text|modality|requests)",
    "long writes": r".*(ephemeral|cache).*1h",
    "short writes": r".*(ephemeral|cache).*5m",
    "writes": r".*cache_(creation|write)",
    "reads": r".*(cache_read|cache_hit|cached)",
    "reasoning": r".*(reasoning|thoughts|thinking)",
    "input audio": r"(details_)?(input|prompt).*audio",
    "output audio": r"(details_)?(output|completion).*audio",
    "other input": r"input_|tool_use_prompt",
    "other output": r"output_",
}


def read_logged_usage(counts: Fields, *, apart: bool = False) -> Usage | None:
    """Read the counts, or give None if they hold no bill.

    Cached and reasoning tokens are a part of the input and output in some logs, and come on top in others.
    The total decides. Where there is none, `apart` says that they come on top.
    """
    found = dict.fromkeys(_MEANINGS, 0)
    stated = list(_flattened(counts))
    for name, value in stated:
        if value and not isinstance(value, list) and (meaning := _meaning(name)):
            # Libraries write one count under several names.
            found[meaning] = max(found[meaning], _count(value, name))
    sent, written = found["input"], found["output"]
    writes = max(found["writes"], found["long writes"] + found["short writes"])
    cache, reasoning = found["reads"] + writes, found["reasoning"]
    details = (
        cache,
        found["input audio"] + found["other input"],
        reasoning,
        found["output audio"] + found["other output"],
    )
    rest = found["total"] - sent - written
    on_top = next(
        (each for each in product((False, True), repeat=4) if sum(compress(details, each)) == rest), None
    )
    if on_top is None and rest > 0 and sent and written and not any(details):
        # Gemini counts its thinking only in the total.
        written, reasoning = written + rest, rest
    on_top = on_top or (apart, apart, apart or 0 < reasoning <= rest, apart)
    sent += (cache if on_top[0] or cache > sent else 0) + details[1] * on_top[1]
    written += (details[2] if on_top[2] or details[2] > written else 0) + details[3] * on_top[3]
    if not (sent or written):
        return None
    return Usage(
        sent,
        written,
        found["reads"],
        writes,
        reasoning,
        long_cache_write_tokens=found["long writes"]
        if found["long writes"] or found["short writes"]
        else None,
        input_audio_tokens=found["input audio"],
        output_audio_tokens=found["output audio"],
        states_cache=bool(cache) or any(_meaning(name) == "reads" for name, _ in stated),
    )


def _flattened(counts: Fields, prefix: str = "") -> Iterator[tuple[str, Json]]:
    for name, value in counts.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}_")
        elif value is not None:
            yield prefix + name, value


@lru_cache(maxsize=1024)
def _meaning(name: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|\.", "_", name).lower()
    return next((meaning for meaning, pattern in _MEANINGS.items() if re.match(pattern, words)), "")


def _count(value: Json, name: str) -> int:
    if not re.fullmatch(r"[0-9]{1,15}(\.0*)?", str(value)):
        raise WireError(f"the count of tokens `{name}` must be a whole number")
    return int(float(value))
