"""How much of a trial a page shows."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SizeLimits:
    requests: int
    events: int
    """The ordinary events that a timeline lists in words. It draws them all."""
    prompt: int
    """Characters of one stretch of text, as the next two are."""
    definitions: int
    result: int


FULL = SizeLimits(requests=120, events=400, prompt=100_000, definitions=100_000, result=8_000)
COMPACT = SizeLimits(requests=40, events=40, prompt=12_000, definitions=2_500, result=400)
"""For the packed pages of a published copy."""
