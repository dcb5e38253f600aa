"""Looks a model's context window up in the list that genai-prices carries. It never goes online."""

from dataclasses import dataclass
from functools import cache

from harness.pricing.price_list import look_up


@dataclass(frozen=True)
class Window:
    tokens: int
    source: str


@cache
def listed_window(model: str) -> Window | None:
    if not (found := look_up(model)):
        return None
    entry, source = found
    return Window(entry.model.context_window, source) if entry.model.context_window else None
