"""The outcomes of comparing cassettes, which are also the forms of their JSON."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from harness.guard.verdict import NOT_MEASURED, Outcome, Verdict


def is_whole(verdict: Verdict) -> bool:
    """Whether the figures are those of a whole run. One that stopped early would look like a saving."""
    return verdict.exit_code != NOT_MEASURED and not verdict.ended_early


class BaseChange(BaseModel, frozen=True):
    """How a run differs from its cassette as a commit has it."""

    ref: str
    commit: str
    status: Literal["unchanged", "changed", "new", "unreadable"]
    """Of the cassette's file, since that commit."""
    renamed_from: str | None = None
    problem: str | None = None
    """Why the commit's cassette cannot be read."""
    change: Verdict | None = None
    max_growth_percent: float | None = None
    exceeded: bool = False


class Sum(BaseModel, frozen=True):
    """One run of each of several cassettes."""

    roundtrips: int
    input_tokens: int
    output_tokens: int
    cached_cost_usd: float | None
    """Of the cassettes that have a cost."""


def sums(verdicts: Sequence[Verdict]) -> tuple[Sum, Sum]:
    """The figures before and after."""
    costs = [each.cost for each in verdicts if each.cost]
    before, after = (
        Sum(
            roundtrips=sum(each.roundtrips for each in totals),
            input_tokens=sum(each.input_tokens for each in totals),
            output_tokens=sum(each.output_tokens or 0 for each in totals),
            cached_cost_usd=sum(dollars) if dollars else None,
        )
        for totals, dollars in (
            ([each.recorded for each in verdicts], [each.recorded_usd for each in costs]),
            ([each.now for each in verdicts], [each.now_usd for each in costs]),
        )
    )
    return before, after


class CassetteChange(BaseModel, frozen=True):
    cassette: str
    """Its path in the folder."""
    verdict: Literal["same", "better", "worse", "incomplete", "new", "gone"]
    renamed_from: str | None = None
    change: Verdict
    """A cassette that is new or gone is compared with itself, which gives its figures."""


class FolderChange(BaseModel, frozen=True):
    format: int = 1
    verdict: Outcome
    exit_code: int
    reasons: tuple[str, ...]
    recorded: Sum
    now: Sum
    """Both sums are of the cassettes that both folders have."""
    cassettes: tuple[CassetteChange, ...]
