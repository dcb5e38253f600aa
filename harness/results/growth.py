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
"""The longest run is held out to check the fit if it is at least this many times the next longest."""


@dataclass(frozen=True)
class Sweep:
    """One adapter's ok cells that differ in one parameter, sorted by that parameter."""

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
        """The points to fit: the longest run step by step if possible, and else each run's total."""
        return self.by_step.totals if self.by_step else self.measured[: len(self.cells)]

    @cached_property
    def fit(self) -> Fit | None:
        return self.by_step.fit if self.by_step else fit(self.points)

    @property
    def miss(self) -> float | None:
        """The share by which the fit overestimates the held-out run."""
        measured = self.held_out and self.held_out.median("input_tokens")
        return (
            self.fit(self.x(self.held_out)) / measured - 1
            if self.fit and self.held_out and measured
            else None
        )


def sweep(cells: Sequence[Cell], parameter: str, hold_out: bool = False) -> Sweep:
    """Build a sweep from the ok cells. A failed run may have skipped work, so it is left out."""
    ran = [cell for cell in cells if cell.status == "ok" and cell.median("input_tokens")]
    ran.sort(key=lambda cell: float(cell.params[parameter]))
    sizes = [float(cell.params[parameter]) for cell in ran]
    if hold_out and len(ran) > 1 and sizes[-1] >= HELD_OUT_RATIO * sizes[-2]:
        return Sweep(parameter, tuple(ran[:-1]), ran[-1])
    return Sweep(parameter, tuple(ran))


@dataclass(frozen=True)
class ByStep:
    """The input of a run with one call per step. Its first calls are what a shorter run would send."""

    first: int
    """The tokens of the requests before the first step."""
    requests: tuple[int, ...]
    """The tokens of the request after each step."""
    closing: int
    """The tokens of an extra last call, such as an answer from notes. They are spread over the steps."""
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
        """Predict the tokens of the request after this step."""
        assert self.fit
        return self.fit(step) - self.fit(step - 1) - self.closing / len(self.requests)

    def largest(self, step: int) -> float:
        return max(self.request(step), self.closing * step / len(self.requests))

    def fills(self, window: int) -> int | None:
        """Predict the step after which a request no longer fits the context window."""
        return first_beyond(self.largest, window, FURTHEST_STEP) if self.fit else None

    def cost(self, steps: int, price: Price) -> float | None:
        """Predict the cost of a run, call by call, because a price can depend on a request's size."""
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
    output = cell.median("output_tokens") or 0
    if len(calls) == steps + 2 and 0 < (calls[-1] - calls[-2]) * steps <= 2 * (calls[-2] - calls[0]):
        # The last request is one more of the loop's, so the extra call came first, as a tool search does.
        return ByStep(calls[0] + calls[1], calls[2:], 0, output)
    return ByStep(calls[0], calls[1 : steps + 1], sum(calls[steps + 1 :]), output)


def late_growth(cell: Cell) -> float | None:
    """Measure how many tokens per step the requests still grow by, late in a run.

    It compares the largest request of the last third of the calls with that of the middle third, so that the
    ups and downs of summarising do not count.
    """
    calls, steps = cell.trials[0].call_tokens if cell.trials else (), cell.params.get("steps")
    third = len(calls) // 3
    if third < 3 or not isinstance(steps, int):
        return None
    return (max(calls[-third:]) - max(calls[-2 * third : -third])) / (third * steps / (len(calls) - 1))
