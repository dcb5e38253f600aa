"""Counts an image's tokens by the rules that Anthropic, Google and OpenAI publish."""

import base64
import io
import math
import re
from bisect import bisect_left
from typing import TypeVar

from harness.tokens.model_families import Model
from harness.wire.conversation import Attachment

Sides = tuple[int, int]
_Row = TypeVar("_Row")

_LONGEST_SIDE = 2**20
_SIDES_OF_UNSEEN_IMAGE = (1024, 1024)

# In each table the first row that fits holds. A limit is the longest side in pixels, and the most patches.
_CLAUDE_LIMITS = {r"\d|instant|(opus|sonnet|haiku)-4(-[0-6])?$": (1568, 1568), "": (2576, 4784)}
_TOKENS_FOR_A_PATCH = {
    r"gpt-4\.1-mini": 1.62,
    r"gpt-4\.1-nano": 2.46,
    r"o4-mini": 1.72,
    r"gpt-5-nano": 1.5,
    r"gpt-5-mini|gpt-5\.1-codex-mini|gpt-5\.[2-9]|gpt-[6-9]": 1.2,
    "": 0,
}
_LOW, _HIGH, _ORIGINAL, _UNSCALED = (512, 256), (2048, 2500), (6000, 10_000), (65_535, 30_000)
_PATCH_LIMITS = {
    r"gpt-5\.4": {"low": _LOW, "high": _HIGH, "auto": _HIGH, "original": _ORIGINAL},
    r"gpt-5\.5": {"low": _LOW, "high": _HIGH, "auto": _ORIGINAL, "original": _ORIGINAL},
    r"gpt-5\.[6-9]|gpt-[6-9]": {"low": _LOW, "high": _HIGH, "auto": _UNSCALED, "original": _UNSCALED},
    "": dict.fromkeys(("low", "high", "auto", "original"), (2048, 1536)),
}
# The tokens of any image, and of each tile.
_TILES = {
    r"gpt-4o-mini": (2833, 5667),
    r"gpt-5": (70, 140),
    r"o[13]": (75, 150),
    r"computer-use": (65, 129),
    "": (85, 170),
}
# By the resolution that is asked for. Gemini 2.5 bills tiles only when a high one is.
GEMINI_TILE = 258
_GEMINI_2 = {"low": 64, "medium": 256}
GEMINI_3 = {"low": 280, "medium": 560, "high": 1120, "ultra_high": 2240}


def image_tokens(image: Attachment, model: Model) -> int:
    return tokens_of_size(_sides(image.data), image.detail, model)


def tokens_of_size(sides: Sides, detail: str, model: Model) -> int:
    """The tokens of an image of this size. A model with no published rule is counted as gpt-4o."""

    def fitting(patterns: dict[str, _Row]) -> _Row:
        return next((row for pattern, row in patterns.items() if re.match(pattern, model.name)))

    if model.is_claude:
        return _claude_patches(sides, *fitting(_CLAUDE_LIMITS))
    if model.family == "gemini-3":
        return GEMINI_3.get(detail, GEMINI_3["high"])
    if model.is_gemini:
        tiled = model.family == "gemini-2.0" or detail == "high"
        return _GEMINI_2.get(detail) or GEMINI_TILE * (_gemini_tiles(sides) if tiled else 1)
    # Gemini's protocol has levels of its own, and a router may send it to any model.
    detail = detail if detail in _PATCH_LIMITS[""] else "auto"
    if factor := fitting(_TOKENS_FOR_A_PATCH):
        return math.ceil(round(factor * _openai_patches(sides, *fitting(_PATCH_LIMITS)[detail]), 6))
    base, tile = fitting(_TILES)
    if detail == "low":
        return base
    scale = min(1, 2048 / max(sides), 768 / min(sides))
    return base + tile * _patches(sides, scale, 512)


def _patches(sides: Sides, scale: float, size: int) -> int:
    return math.prod(math.ceil(max(1, round(side * scale)) / size) for side in sides)


def _gemini_tiles(sides: Sides) -> int:
    if max(sides) <= 384:
        return 1
    scale = min(1, 3072 / max(sides))
    # The whole image is shown too.
    return 1 + _patches(sides, scale, min(768, max(256, int(min(sides) * scale / 1.5))))


def _claude_patches(sides: Sides, longest: int, most: int) -> int:
    """The patches of the largest size that is within both limits."""

    def at(length: int) -> int:
        return _patches(sides, length / max(sides), 28)

    lengths = range(1, min(longest, max(sides)) + 1)
    return at(bisect_left(lengths, True, key=lambda length: at(length) > most))


def _openai_patches(sides: Sides, longest: int, most: int) -> int:
    scale = min(1, longest / max(sides))
    if _patches(sides, scale, 32) > most:
        # Shrink to the allowed area, and then until one side is a whole number of patches.
        scale = math.sqrt(32**2 * most / math.prod(sides))
        scale = min(max(1, math.floor(side * scale / 32 + 1e-9)) * 32 / side for side in sides)
    return min(most, _patches(sides, scale, 32))


def _sides(data: str) -> Sides:
    if not data:
        return _SIDES_OF_UNSEEN_IMAGE
    import imagesize

    try:
        width, height = imagesize.get(io.BytesIO(base64.b64decode(data)))
    except ValueError:
        return _SIDES_OF_UNSEEN_IMAGE
    # imagesize gives -1 for what it cannot read, and believes any header.
    plausible = all(1 <= side <= _LONGEST_SIDE for side in (width, height))
    return (width, height) if plausible else _SIDES_OF_UNSEEN_IMAGE
