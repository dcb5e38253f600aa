"""Judges counts: exactly where they repeat, and by the work that was lost where a crash makes them vary."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from harness.results.compare.model import Direction, MetricChange, MetricVerdict, metric_change
from harness.results.model import Cell, Figure

REPEATED = "repeated_tool_calls"
# A saver that works in the background has been seen to fall this many steps behind on a busy machine.
_LONGEST_LAG = 4
_ENOUGH_TRIALS = 3
_DEPENDS_ON_THE_KILL = "it depends on how much was saved before the kill"

Counts = Sequence[Figure]


def exactly(old: Counts, new: Counts) -> Direction:
    """Any step away from a count that never varied. Else a step larger than the variation."""
    if len(set(old)) == 1:
        if min(new) >= old[0] and max(new) > old[0]:
            return "worse"
        return "better" if max(new) < old[0] else "same"
    return _beyond(old, new, slack=max(old) - min(old))


def exact_change(metric: str, old: Cell, new: Cell) -> MetricChange:
    return metric_change(metric, old, new, exactly(old.measured(metric), new.measured(metric)))


@dataclass(frozen=True)
class Recovery:
    """A crash cell, then and now, whose counts depend on what reached the disk before the kill."""

    old: Cell
    new: Cell
    everything: Figure | None
    """The tool calls that a restart from zero repeats."""
    erratic: bool
    """The adapter is known to lose any share of its work by chance."""

    def change(self, metric: str) -> MetricChange:
        verdict, why = self._judge(metric)
        return metric_change(metric, self.old, self.new, verdict, why)

    def _judge(self, metric: str) -> tuple[MetricVerdict, str]:
        old, new = self.old.measured(metric), self.new.measured(metric)
        if self._is_steady():
            return exactly(old, new), ""
        if metric == self._yardstick:
            if why := self._lost(self.old, self.new):
                return "worse", why
            if self._lost(self.new, self.old):
                return "better", ""
            return "same", "" if set(old) == set(new) else "within what chance does after a kill"
        if self.erratic:
            return "not gated", _DEPENDS_ON_THE_KILL
        return self._like_with_like(metric)

    @property
    def _yardstick(self) -> str:
        return REPEATED if self.old.measured(REPEATED) and self.new.measured(REPEATED) else "roundtrips"

    def _is_steady(self) -> bool:
        """Several trials on each side ended alike, so chance has no part in the counts."""
        return not self.erratic and all(
            len(cell.measured(self._yardstick)) >= _ENOUGH_TRIALS
            and all(len(set(cell.measured(metric))) <= 1 for metric in (REPEATED, "roundtrips"))
            for cell in (self.old, self.new)
        )

    def _lost(self, before: Cell, after: Cell) -> str | None:
        """Why the second cell recovers worse than the first, if that is beyond chance."""
        old, new = before.measured(self._yardstick), after.measured(self._yardstick)
        gap = min(new) - max(old)
        if gap <= 0:
            return None
        several = min(len(old), len(new)) >= _ENOUGH_TRIALS
        if self._yardstick == REPEATED and self.everything and min(new) >= self.everything:
            if before.measured("checkpoint_count") and not after.measured("checkpoint_count"):
                return "it saves nothing now, and starts from zero"
            if not self.erratic or (several and 2 * max(old) <= self.everything):
                return "it starts from zero now"
        if not self.erratic and (gap > _LONGEST_LAG or (several and gap > _LONGEST_LAG / 2)):
            return "every trial repeats more work than a late save explains"
        return None

    def _like_with_like(self, metric: str) -> tuple[MetricVerdict, str]:
        """Trials that resumed from the same point have to cost the same."""
        point = [name for name in dict.fromkeys([self._yardstick, "roundtrips"]) if name != metric]
        old, new = (_by_point(cell, point, metric) for cell in (self.old, self.new))
        pairs = [(old[each], new[each]) for each in old if each in new]
        if not pairs:
            return "not gated", _DEPENDS_ON_THE_KILL
        if metric == "roundtrips":
            # A kill can lose one reply without losing a tool's result.
            found = {_beyond(then, now, slack=1) for then, now in pairs}
        else:
            found = {exactly(then, now) for then, now in pairs}
        return (found.pop() if len(found) == 1 else "same"), ""


def _beyond(old: Counts, new: Counts, slack: Figure) -> Direction:
    return "worse" if min(new) > max(old) + slack else "better" if max(new) < min(old) - slack else "same"


def _by_point(cell: Cell, point: list[str], metric: str) -> dict[tuple[Figure | None, ...], list[Figure]]:
    groups = defaultdict(list)
    for figure, *where in zip(*(cell.samples.get(name, ()) for name in (metric, *point)), strict=False):
        if figure is not None:
            groups[tuple(where)].append(figure)
    return groups
