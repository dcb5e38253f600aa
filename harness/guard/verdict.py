"""The outcome of a check, which is also the form of its JSON."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from harness.output.money import for_1000_runs
from harness.tokens.categories import Part

REGRESSION, NOT_MEASURED = 1, 3

Outcome = Literal["same", "better", "worse", "incomplete"]
FindingKind = Literal["unrecorded", "unanswered", "failed", "worse", "incomplete", "lost"]
"""A verdict lists its reasons in this order. `unrecorded` and `failed` leave the run unmeasured."""


class Finding(NamedTuple):
    """One way in which a run breaks a rule of `check`."""

    kind: FindingKind
    reason: str
    no_update_because: str | None = None
    """Set if `--update` must not accept the run."""


class Totals(BaseModel, frozen=True):
    roundtrips: int
    input_tokens: int
    output_tokens: int | None
    parts: dict[Part, int]
    embedding_calls: int
    embedding_tokens: int
    cost_usd: float | None


def _per_1000_runs(usd: float) -> str:
    return f"{for_1000_runs(usd)} for 1,000 runs"


class JudgedQuantity(BaseModel, frozen=True):
    """One quantity as the verdict saw it: with the recorded ids and dates, and ignored text left out."""

    name: str
    recorded: int | float
    now: int | float
    allowance_percent: float

    @property
    def exceeded(self) -> bool:
        # With floats, 41 more than 41,000 would be over 0.1%.
        now, recorded, allowance = (
            Fraction(str(each)) for each in (self.now, self.recorded, self.allowance_percent)
        )
        return now * 100 > recorded * (100 + allowance)

    def shown_growth(self, money: Callable[[float], str] = _per_1000_runs) -> str:
        """The rise, with its percentage unless it began at zero. `money` formats a rise in cost."""
        rise = self.now - self.recorded
        amount = money(rise) if self.name == "cost" else f"{rise:,}"
        if not self.recorded:
            return amount
        percent = 100 * rise / self.recorded
        return f"{amount} (+{percent:{'.1f' if percent >= 0.1 else '.1g'}}%)"

    def why_worse(self, subject: str = "", money: Callable[[float], str] = _per_1000_runs) -> str:
        """The sentence for a quantity that is past its allowance."""
        grew = f"{subject or self.name.capitalize()} grew by {self.shown_growth(money)}"
        return f"{grew}, and the allowance is {self.allowance_percent:g}%."


def is_better(judged: Sequence[JudgedQuantity]) -> bool:
    """Whether a quantity fell and none rose."""
    fell = any(each.now < each.recorded for each in judged)
    return fell and all(each.now <= each.recorded for each in judged)


CauseKind = Literal["calls", "prompt", "cache", "cache lifetime", "options", "model", "output"]


class Cause(BaseModel, frozen=True):
    kind: CauseKind
    text: str
    usd: float
    """What it adds to one run. A saving is negative."""


class CostChange(BaseModel, frozen=True):
    """The cost of one run with the provider's prompt cache, as the verdict saw it."""

    recorded_usd: float
    now_usd: float
    causes: tuple[Cause, ...]
    """The largest first. They add up to the difference."""


class Fix(BaseModel, frozen=True):
    """How to undo a cause."""

    cause: CauseKind
    kind: str | None = None
    """That of the advice which `inspect` would give. None where the fix follows from the cause alone."""
    where: str = ""
    fix: str


class Change(BaseModel, frozen=True):
    """How one call differs from the recorded call that it stands for."""

    call: int
    recorded_call: int | None
    """None for a call that the recording does not have."""
    growth: int
    parts: dict[str, int]
    """The growth in tokens of the system text, the schemas, the history and the tool results."""
    changes: tuple[str, ...]


class RepeatedTool(BaseModel, frozen=True):
    tool: str
    ran: int
    asked: int


class Crash(BaseModel, frozen=True):
    killed_after_calls: int
    resume_s: float | None
    """From the SIGKILL to the next request."""
    repeated_calls: int
    repeated_input_tokens: int


class Verdict(BaseModel, frozen=True):
    format: int = 1
    verdict: Outcome
    reasons: tuple[str, ...] = ()
    recorded: Totals
    now: Totals
    judged: tuple[JudgedQuantity, ...] = ()
    cost: CostChange | None = None
    cost_notes: tuple[str, ...] = ()
    """Why the cost of some calls was not judged."""
    fixes: tuple[Fix, ...] = ()
    drifted_calls: tuple[int, ...] = ()
    unplayed_calls: tuple[int, ...] = ()
    ended_early: bool = False
    """The recording's last call was not made, so `now` is partial, whatever the verdict."""
    growth_by_call: dict[int, int] = {}
    """The tokens that each call gained, for those that grew."""
    first_growth: Change | None = None
    first_drift: Change | None = None
    repeated_tools: tuple[RepeatedTool, ...] = ()
    uncounted_calls: int = 0
    """Calls to a model in a protocol that Tare cannot count."""
    crash: Crash | None = None
    stale: bool = False
    recorded_from: Literal["scripted", "live"] = "live"
    estimated_because: tuple[str, ...] = ()
    updated: bool = False
    exit_code: int
    no_update_because: str | None = Field(default=None, exclude=True)
    """Why `--update` cannot accept this run. It is no part of the JSON."""

    @property
    def passed(self) -> bool:
        return self.exit_code == 0
