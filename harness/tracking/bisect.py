"""Finds the release at which a figure moved, measuring as few releases as it can."""

from collections.abc import Callable, Sequence
from statistics import median
from typing import Literal

from pydantic import BaseModel

from harness.errors import CannotMeasure
from harness.results.identity import package_changes
from harness.results.model import Figure

FAILED = "failed"
"""The metric that is 1 where a cell fails or `check` does, and else 0."""


class Reading(BaseModel, frozen=True):
    """One release. It has samples, or the reason why it was skipped."""

    version: str
    samples: tuple[Figure, ...] = ()
    skipped: str | None = None
    packages: dict[str, str] = {}

    @property
    def value(self) -> Figure:
        return median(self.samples)


class Move(BaseModel, frozen=True):
    before: str
    after: str
    old: Figure
    new: Figure
    skipped: tuple[str, ...]
    """The releases between the two. Any of them may be the one."""
    other_changes: tuple[str, ...]
    """What else differs between the two environments."""


class Bisection(BaseModel, frozen=True):
    format: int = 1
    package: str
    metric: str
    verdict: Literal["found", "narrowed", "same"]
    release: str | None
    """The release with the largest move, where that is certain."""
    moves: tuple[Move, ...]
    readings: tuple[Reading, ...]


Differ = Callable[[Reading, Reading], bool]


def bisect(
    package: str,
    metric: str,
    versions: Sequence[str],
    measure: Callable[[str], Reading],
    differ: Differ,
    every: bool = False,
) -> Bisection:
    """`versions` are in order. Without `every`, it follows the half in which the figure moved most."""
    search = _Search(package, versions, measure, differ, every)
    ends = 0, len(versions) - 1
    for end in map(search.read, ends):
        if end.skipped:
            raise CannotMeasure(
                f"{package} {end.version} is an end of the range, and cannot be measured: {end.skipped}"
            )
    moves = search.between(*ends) if differ(*map(search.read, ends)) else []
    largest = max(moves, key=lambda move: abs(move.new - move.old), default=None)
    return Bisection(
        package=package,
        metric=metric,
        verdict="same" if largest is None else "narrowed" if largest.skipped else "found",
        release=largest.after if largest and not largest.skipped else None,
        moves=tuple(moves),
        readings=tuple(reading for _, reading in sorted(search.readings.items())),
    )


class _Search:
    def __init__(
        self,
        package: str,
        versions: Sequence[str],
        measure: Callable[[str], Reading],
        differ: Differ,
        every: bool,
    ) -> None:
        self.readings: dict[int, Reading] = {}
        self._package = package
        self._versions = versions
        self._measure = measure
        self._differ = differ
        self._every = every

    def read(self, place: int) -> Reading:
        if place not in self.readings:
            self.readings[place] = self._measure(self._versions[place])
        return self.readings[place]

    def between(self, low: int, high: int) -> list[Move]:
        nearest_the_middle = sorted(range(low + 1, high), key=lambda place: abs(2 * place - low - high))
        middle = next((place for place in nearest_the_middle if not self.read(place).skipped), None)
        if middle is None:
            return [self._move(low, high)]
        rose = self.read(high).value > self.read(low).value

        def progress(half: tuple[int, int]) -> float:
            step = self.read(half[1]).value - self.read(half[0]).value
            return step if rose else -step

        halves = [(low, middle), (middle, high)]
        moved = [half for half in halves if self._every and self._differ(*map(self.read, half))]
        return [move for half in moved or [max(halves, key=progress)] for move in self.between(*half)]

    def _move(self, low: int, high: int) -> Move:
        before, after = self.read(low), self.read(high)
        others = (
            {name: version for name, version in each.packages.items() if name != self._package}
            for each in (before, after)
        )
        return Move(
            before=before.version,
            after=after.version,
            old=before.value,
            new=after.value,
            skipped=tuple(self._versions[low + 1 : high]),
            other_changes=tuple(package_changes(*others)),
        )
