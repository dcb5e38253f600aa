"""Finds the release at which a metric changed, by binary search, and formats the result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import Literal

from pydantic import BaseModel

from harness.errors import CannotMeasure, first_few
from harness.output.markdown import one_line
from harness.results.cell_identity import package_changes
from harness.results.compare.format_numbers import figure, growth
from harness.results.model import Figure

FAILED = "failed"
"""The metric that is 1 where a cell fails or `check` does, and else 0."""
_MOST_OTHER_CHANGES = 8


class Reading(BaseModel, frozen=True):
    """The measurement of one release: its samples, or the reason why it was skipped."""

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
    """The releases between the two that could not be measured. Any of them may be the cause."""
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
    """Search the sorted `versions` for a change. Without `every`, follow only the half that moved most."""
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


@dataclass
class _Search:
    package: str
    versions: Sequence[str]
    measure: Callable[[str], Reading]
    differ: Differ
    every: bool
    readings: dict[int, Reading] = field(default_factory=dict)

    def read(self, place: int) -> Reading:
        if place not in self.readings:
            self.readings[place] = self.measure(self.versions[place])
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
        moved = [half for half in halves if self.every and self.differ(*map(self.read, half))]
        return [move for half in moved or [max(halves, key=progress)] for move in self.between(*half)]

    def _move(self, low: int, high: int) -> Move:
        before, after = self.read(low), self.read(high)
        others = (
            {name: version for name, version in each.packages.items() if name != self.package}
            for each in (before, after)
        )
        return Move(
            before=before.version,
            after=after.version,
            old=before.value,
            new=after.value,
            skipped=tuple(self.versions[low + 1 : high]),
            other_changes=tuple(package_changes(*others)),
        )


def reading_line(package: str, metric: str, reading: Reading) -> str:
    found = f"skipped, {reading.skipped}" if reading.skipped else f"{metric} {figure(reading.value, metric)}"
    return one_line(f"{package} {reading.version}: {found}")


def as_text(found: Bisection) -> str:
    first, last = found.readings[0], found.readings[-1]
    ends = " and ".join(f"{figure(end.value, found.metric)} at {end.version}" for end in (first, last))
    if not found.moves:
        return f"{found.metric} did not move: it is {ends}. The releases between them were not measured."
    lines = []
    for move in found.moves:
        where = (
            f"at one of {found.package} {', '.join(move.skipped)} or"
            if move.skipped
            else f"at {found.package}"
        )
        old, new = figure(move.old, found.metric), figure(move.new, found.metric)
        step = f"{old} → {new} ({growth(move.old, move.new, found.metric)})"
        lines.append(f"{found.metric} moved {where} {move.after}: {step} since {move.before}.")
        if move.other_changes:
            lines.append(f"  Changed with it: {first_few(move.other_changes, _MOST_OTHER_CHANGES)}.")
    if (found.moves[0].old, found.moves[-1].new) != (first.value, last.value):
        lines.append(f"It moved elsewhere too: it is {ends}. --all looks for every move.")
    if skipped := [reading.version for reading in found.readings if reading.skipped]:
        lines.append(f"Skipped, because they could not be measured: {', '.join(skipped)}.")
    return "\n".join(lines)
