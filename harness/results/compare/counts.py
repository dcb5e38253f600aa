"""Compares counts between two runs: exactly, or by the work lost where a crash makes them vary."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from harness.results.compare.model import Direction, MetricChange, MetricVerdict, metric_change
from harness.results.metric_table import COSTS
from harness.results.model import Cell, Figure

REPEATED = "repeated_tool_calls"
# Background checkpoints have been seen to fall this many steps behind on a busy machine.
_LONGEST_LAG = 4
_ENOUGH_TRIALS = 3
# A cache is read in steps, so a cost moves a little when a prefix moves by one token.
COST_ALLOWANCE = 0.02
_DEPENDS_ON_THE_KILL = "it depends on how much was saved before the kill"

Counts = Sequence[Figure]


def exactly(old: Counts, new: Counts) -> Direction:
    """Judge a count. Any change matters if the old count never varied, and else one beyond its range."""
    if len(set(old)) == 1:
        if min(new) >= old[0] and max(new) > old[0]:
            return "worse"
        return "better" if max(new) < old[0] else "same"
    return _beyond(old, new, slack=max(old) - min(old))


def direction(metric: str, old: Counts, new: Counts) -> Direction:
    """Judge a count exactly, and a cost with its allowance."""
    if metric in COSTS:
        return _beyond(old, new, slack=max(max(old) - min(old), COST_ALLOWANCE * max(old)))
    return exactly(old, new)


def exact_change(metric: str, old: Cell, new: Cell) -> MetricChange:
    return metric_change(metric, old, new, direction(metric, old.measured(metric), new.measured(metric)))


@dataclass(frozen=True)
class Recovery:
    """Compares the counts of a crash cell, which depend on what was checkpointed before the kill."""

    old: Cell
    new: Cell
    repeated_from_zero: Figure | None
    """The tool calls that a restart from zero repeats."""
    erratic: bool
    """True if the adapter is known to lose a random share of its work."""

    def change(self, metric: str) -> MetricChange:
        verdict, why = self._judge(metric)
        return metric_change(metric, self.old, self.new, verdict, why)

    def _judge(self, metric: str) -> tuple[MetricVerdict, str]:
        old, new = self.old.measured(metric), self.new.measured(metric)
        if self._is_steady():
            return direction(metric, old, new), ""
        if metric == self._loss_metric:
            if why := self._lost(self.old, self.new):
                return "worse", why
            if self._lost(self.new, self.old):
                return "better", ""
            return "same", "" if set(old) == set(new) else "within what chance does after a kill"
        if self.erratic:
            return "not gated", _DEPENDS_ON_THE_KILL
        return self._by_resume_point(metric)

    @property
    def _loss_metric(self) -> str:
        return REPEATED if self.old.measured(REPEATED) and self.new.measured(REPEATED) else "roundtrips"

    def _is_steady(self) -> bool:
        """True if several trials on each side gave the same counts, so chance plays no part."""
        return not self.erratic and all(
            len(cell.measured(self._loss_metric)) >= _ENOUGH_TRIALS
            and all(len(set(cell.measured(metric))) <= 1 for metric in (REPEATED, "roundtrips"))
            for cell in (self.old, self.new)
        )

    def _lost(self, before: Cell, after: Cell) -> str | None:
        """Say why `after` recovers worse than `before`, or None if chance can explain the gap."""
        old, new = before.measured(self._loss_metric), after.measured(self._loss_metric)
        gap = min(new) - max(old)
        if gap <= 0:
            return None
        several = min(len(old), len(new)) >= _ENOUGH_TRIALS
        if self._loss_metric == REPEATED and self.repeated_from_zero and min(new) >= self.repeated_from_zero:
            if before.measured("checkpoint_count") and not after.measured("checkpoint_count"):
                return "it saves nothing now, and starts from zero"
            if not self.erratic or (several and 2 * max(old) <= self.repeated_from_zero):
                return "it starts from zero now"
        if not self.erratic and (gap > _LONGEST_LAG or (several and gap > _LONGEST_LAG / 2)):
            return "every trial repeats more work than a late checkpoint explains"
        return None

    def _by_resume_point(self, metric: str) -> tuple[MetricVerdict, str]:
        """Compare only trials that resumed from the same point, since those must cost the same."""
        point = [name for name in dict.fromkeys([self._loss_metric, "roundtrips"]) if name != metric]
        old, new = (_by_point(cell, point, metric) for cell in (self.old, self.new))
        pairs = [(old[each], new[each]) for each in old if each in new]
        if not pairs:
            return "not gated", _DEPENDS_ON_THE_KILL
        if metric == "roundtrips":
            # A kill can lose one reply without losing a tool's result.
            found = {_beyond(then, now, slack=1) for then, now in pairs}
        else:
            found = {direction(metric, then, now) for then, now in pairs}
        return (found.pop() if len(found) == 1 else "same"), ""


def _beyond(old: Counts, new: Counts, slack: Figure) -> Direction:
    return "worse" if min(new) > max(old) + slack else "better" if max(new) < min(old) - slack else "same"


def _by_point(cell: Cell, point: list[str], metric: str) -> dict[tuple[Figure | None, ...], list[Figure]]:
    groups = defaultdict(list)
    for figure, *where in zip(*(cell.samples.get(name, ()) for name in (metric, *point)), strict=False):
        if figure is not None:
            groups[tuple(where)].append(figure)
    return groups
