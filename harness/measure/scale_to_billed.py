"""Scales the estimated counts of a model by what its provider billed in a recording."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Self

from harness.pricing.prompt_cache import CacheUse
from harness.recordings.call import ModelCall
from harness.tokens.model_families import identify

# Further apart, the bill holds something that the request does not show, and no factor describes that.
_LEAST, _MOST = Fraction("0.67"), Fraction("1.5")


@dataclass(frozen=True)
class Calibration:
    factors: Mapping[str, Fraction] = field(default_factory=dict)
    """By model: its billed input tokens over its estimated ones."""

    @classmethod
    def of(cls, calls: Iterable[ModelCall]) -> Self:
        """Find the factor of each model whose counts are all estimates. No exact count is scaled."""
        billed, estimated = Counter[str](), Counter[str]()
        for call in calls:
            if _has_a_bill_for_its_prompt(call) and identify(call.model).estimate_reason and call.billed:
                billed[call.model] += call.billed.input_tokens
                estimated[call.model] += call.count.total
        factors = {model: Fraction(billed[model], tokens) for model, tokens in estimated.items() if tokens}
        return cls({model: each for model, each in factors.items() if _LEAST <= each <= _MOST})

    def factor(self, model: str) -> Fraction | int:
        return self.factors.get(model, 1)

    def difference(self, model: str, tokens: int) -> int:
        """A change in tokens, scaled. It is not rounded to nothing."""
        return round(self.factor(model) * tokens) or tokens

    def notes(self, model: str) -> list[str]:
        if model not in self.factors:
            return []
        factor = float(self.factors[model])
        return [
            f"input tokens of {model or 'that model'} are calibrated by the recorded bills (x{factor:.2f})"
        ]


def _has_a_bill_for_its_prompt(call: ModelCall) -> bool:
    """Whether the billed input is this request's alone. A hosted tool's work would add to it."""
    if not (call.parsed and call.reply and call.billed) or call.embeds or call.scripted:
        return False
    return bool(call.billed.input_tokens) and not (call.reply.hosted_calls or call.billed.longest_prompt)


def scaled(tokens: int, use: CacheUse | None, factor: Fraction | int) -> tuple[Any, CacheUse | None]:
    """A prompt's tokens and its use of the cache, for pricing. They are not rounded, so each token counts."""
    if factor == 1:
        return tokens, use
    names = ("read", "written", "written_for_an_hour")
    shares: dict[str, Any] = {name: float(factor * getattr(use, name, 0)) for name in names}
    return float(factor * tokens), use and CacheUse(**shares)


class RunningRounder:
    """Rounds amounts so that those with one key add up to their rounded sum."""

    def __init__(self) -> None:
        self._sums: dict[Hashable, Fraction | int] = {}

    def round(self, key: Hashable, amount: Fraction | int) -> int:
        before = self._sums.get(key, 0)
        self._sums[key] = before + amount
        return round(before + amount) - round(before)
