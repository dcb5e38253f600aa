"""Turns the cells of a sweep into series, fits and projections."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from harness.pricing.prices import Price
from harness.results.fit import Fit, Point, first_beyond, fit
from harness.results.model import Cell

FURTHEST_STEP = 100_000
HELD_OUT_RATIO = 2
"""The longest run checks the fit, and is no part of it, if it is at least so many times the next."""


@dataclass(frozen=True)
class Sweep:
    """One set-up's cells that are ok, and that differ in one parameter, in its order."""

    parameter: str
    cells: tuple[Cell, ...]
    held_out: Cell | None = None

    def x(self, cell: Cell) -> float:
        return float(cell.params[self.parameter])

    @property
    def measured(self) -> list[Point]:
        every = [*self.cells, *([self.held_out] if self.held_out else [])]
        return [(self.x(cell), cell.median("input_tokens") or 0) for cell in every]

    @cached_property
    def by_step(self) -> "ByStep | None":
        return by_step(self.cells[-1]) if self.parameter == "steps" and self.cells else None

    @property
    def points(self) -> list[Point]:
        """What is fitted: the longest run step by step where that can be, or else the runs' totals."""
        return self.by_step.totals if self.by_step else self.measured[: len(self.cells)]

    @cached_property
    def fit(self) -> Fit | None:
        return self.by_step.fit if self.by_step else fit(self.points)

    @property
    def miss(self) -> float | None:
        """By what share the fit overshoots the run that was left out."""
        measured = self.held_out and self.held_out.median("input_tokens")
        return (
            self.fit(self.x(self.held_out)) / measured - 1
            if self.fit and self.held_out and measured
            else None
        )


def sweep(cells: Sequence[Cell], parameter: str, hold_out: bool = False) -> Sweep:
    """A run that failed may have left work out, so it is on no curve."""
    ran = [cell for cell in cells if cell.status == "ok" and cell.median("input_tokens")]
    ran.sort(key=lambda cell: float(cell.params[parameter]))
    sizes = [float(cell.params[parameter]) for cell in ran]
    if hold_out and len(ran) > 1 and sizes[-1] >= HELD_OUT_RATIO * sizes[-2]:
        return Sweep(parameter, tuple(ran[:-1]), ran[-1])
    return Sweep(parameter, tuple(ran))


@dataclass(frozen=True)
class ByStep:
    """A run of one call a step, whose first calls are what a shorter run would have sent."""

    first: int
    requests: tuple[int, ...]
    """The request after each step."""
    closing: int
    """A further call at the end, such as one that answers from notes. Each step bears an equal share."""
    output: float

    @property
    def totals(self) -> list[Point]:
        share = self.closing / len(self.requests)
        sums = enumerate(accumulate(self.requests), 1)
        return [(step, self.first + total + share * step) for step, total in sums]

    @cached_property
    def fit(self) -> Fit | None:
        return fit(self.totals)

    def request(self, step: int) -> float:
        """By the fit, the request after this step."""
        assert self.fit
        return self.fit(step) - self.fit(step - 1) - self.closing / len(self.requests)

    def largest(self, step: int) -> float:
        return max(self.request(step), self.closing * step / len(self.requests))

    def fills(self, window: int) -> int | None:
        """The step after which a request no longer fits."""
        return first_beyond(self.largest, window, FURTHEST_STEP) if self.fit else None

    def cost(self, steps: int, price: Price) -> float | None:
        """Call by call, because a price can depend on the size of the request."""
        if self.fit is None:
            return None
        scale = steps / len(self.requests)
        sizes = [self.first, *(self.request(step) for step in range(1, steps + 1))]
        sizes += [self.closing * scale] if self.closing else []
        output = round(self.output * scale / len(sizes))
        return sum(price.cost(round(size), output) for size in sizes)


def by_step(cell: Cell) -> ByStep | None:
    steps = int(cell.params["steps"])
    calls = cell.trials[0].call_tokens if cell.trials else ()
    if cell.params.get("batch") or len(calls) - steps not in (1, 2):
        return None
    return ByStep(calls[0], calls[1 : steps + 1], sum(calls[steps + 1 :]), cell.median("output_tokens") or 0)


def late_growth(cell: Cell) -> float | None:
    """Tokens a step by which the largest request grew, from the middle third of the calls to the last third.

    It takes the largest of each third, so that a summary's saw-tooth does not count.
    """
    calls, steps = cell.trials[0].call_tokens if cell.trials else (), cell.params.get("steps")
    third = len(calls) // 3
    if third < 3 or not isinstance(steps, int):
        return None
    return (max(calls[-third:]) - max(calls[-2 * third : -third])) / (third * steps / (len(calls) - 1))
