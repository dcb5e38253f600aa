"""Turns names, counts and parameters into words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from harness.scenario.model import ParamValue

_Words = TypeVar("_Words")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def agreeing(number: float, one: _Words, several: _Words) -> _Words:
    return one if number == 1 else several


def joined(texts: Sequence[str]) -> str:
    """Join as in a sentence: a, b and c."""
    return " and ".join(filter(None, [", ".join(texts[:-1]), *texts[-1:]]))


def listed(texts: Iterable[str]) -> str:
    """Join the distinct texts with commas, in the order given."""
    return ", ".join(dict.fromkeys(texts))


def settings(params: Mapping[str, ParamValue]) -> list[str]:
    """Format parameters as `--set` takes them."""
    return [
        f"{name}={str(value).lower() if isinstance(value, bool) else value}" for name, value in params.items()
    ]
