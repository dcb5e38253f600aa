"""The result of `compare`, in the form that `--json` writes."""

from typing import Literal

from pydantic import BaseModel

from harness.results.model import Cell, Figure, Status
from harness.scenario.model import ParamValue

Direction = Literal["better", "worse", "same"]
MetricVerdict = Direction | Literal["too few trials", "not comparable", "not gated"]
CellVerdict = Direction | Literal["new", "gone", "not comparable"]
Verdict = Direction | Literal["incomplete"]


class MetricChange(BaseModel, frozen=True):
    metric: str
    old: tuple[Figure, ...]
    new: tuple[Figure, ...]
    verdict: MetricVerdict
    why: str = ""
    p_value: float | None = None

    @property
    def moved(self) -> bool:
        return self.verdict in ("better", "worse")


class CellChange(BaseModel, frozen=True):
    title: str
    scenario: str
    adapter: str
    params: dict[str, ParamValue]
    old_status: Status | None
    new_status: Status | None
    verdict: CellVerdict
    why: str
    regression: bool = False
    unmeasured: bool = False
    """True if something that had to be judged could not be, so the comparison cannot pass."""
    packages: tuple[str, ...] = ()
    """The releases that differ."""
    metrics: tuple[MetricChange, ...] = ()


class Comparison(BaseModel, frozen=True):
    format: int = 1
    verdict: Verdict
    why: str
    notes: tuple[str, ...] = ()
    cells: tuple[CellChange, ...]

    @property
    def exit_code(self) -> int:
        return {"worse": 1, "incomplete": 3}.get(self.verdict, 0)


def metric_change(
    metric: str, old: Cell, new: Cell, verdict: MetricVerdict, why: str = "", p_value: float | None = None
) -> MetricChange:
    return MetricChange(
        metric=metric,
        old=tuple(old.measured(metric)),
        new=tuple(new.measured(metric)),
        verdict=verdict,
        why=why,
        p_value=p_value,
    )
