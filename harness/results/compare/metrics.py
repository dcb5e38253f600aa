"""Compares each metric of one cell between two runs, exactly or with a rank test."""

from dataclasses import dataclass
from functools import cached_property
from statistics import median

from harness.output.money import for_1000_runs
from harness.results.cell_identity import findings_of, machine_of
from harness.results.compare.counts import COST_ALLOWANCE, REPEATED, Recovery, exact_change
from harness.results.compare.model import MetricChange, metric_change
from harness.results.compare.rank_test import RankTest
from harness.results.compare.reprice import cached_shares
from harness.results.metric_table import COSTS, COUNTS, OPENING_PARTS, TIMINGS, WORK_COUNTS
from harness.results.model import Cell, Figure, Results

_NOTABLE_LOAD = 0.05
# Above this load, trials wait for a core, and the measured load hardly grows however long they wait.
_CROWDED = 0.6
# How far the cached share of the input may fall by chance, where the work itself varies.
_SCATTER_OF_SHARE = 0.15


@dataclass(frozen=True)
class Pair:
    """One cell in two runs."""

    old: Cell
    new: Cell
    old_run: Results
    new_run: Results
    counts_only: bool = False
    why_not_priced: str | None = None
    """Why the costs cannot be compared. If they can, the old cell's is at the new run's prices."""

    @cached_property
    def scattered(self) -> list[str]:
        """The metrics that vary between trials, and so need the rank test."""
        timings = () if self.counts_only or self.why_not_timed else TIMINGS
        costs = () if self.why_not_priced else COSTS
        counts = (*WORK_COUNTS, *costs) if self._is_live or self._recovery else ()
        return [name for name in (*counts, *timings) if self.old.measured(name) and self.new.measured(name)]

    @cached_property
    def why_not_timed(self) -> str | None:
        old, new = machine_of(self.old), machine_of(self.new)
        if old is None or new is None:
            return "the trials are not known to come from one machine"
        if old != new:
            fields = [name for name, value in old if getattr(new, name) != value]
            return f"the machines differ ({', '.join(fields)})"
        before, after = self.old.jobs or self.old_run.jobs, self.new.jobs or self.new_run.jobs
        if before != after:
            return f"--jobs was {before} and is {after}"
        was, now = (_servers(cell) for cell in (self.old, self.new))
        if was and now and was != now:
            return f"the database server was {was} and is {now}"
        return None if self.new.status == "ok" else "the cell failed"

    def changes(self, test: RankTest) -> list[MetricChange]:
        names = dict.fromkeys([*COSTS, *COUNTS, *TIMINGS, *self.old.samples, *self.new.samples])
        return [
            self._cost_change(name, test) if name in COSTS else self._change(name, test)
            for name in names
            if self.old.measured(name) + self.new.measured(name)
        ]

    def _cost_change(self, name: str, test: RankTest) -> MetricChange:
        if why := self.why_not_priced:
            was, now = cached_shares(self.old), cached_shares(self.new)
            slack = _SCATTER_OF_SHARE if self._is_live or self._recovery else COST_ALLOWANCE
            if was and now and max(now) < min(was) - slack:
                fell = f"the cached share of its input fell from {median(was):.0%} to {median(now):.0%}"
                return metric_change(name, self.old, self.new, "not comparable", f"{fell}, but {why}")
            return metric_change(name, self.old, self.new, "not gated", why)
        change = self._change(name, test)
        if not change.moved:
            return change
        why = f"1,000 runs cost {for_1000_runs(median(change.old))} → {for_1000_runs(median(change.new))}"
        if self.old_run.prices.get(self.old.model) != self.new_run.prices.get(self.new.model):
            why += " at the new run's prices"
        return change.model_copy(update={"why": why})

    def _change(self, name: str, test: RankTest) -> MetricChange:
        old, new = self.old, self.new
        if name not in (*COUNTS, *COSTS) and (name not in TIMINGS or self.counts_only):
            return metric_change(name, old, new, "not gated")
        if not old.measured(name) or not new.measured(name):
            side = "new" if old.measured(name) else "old"
            return metric_change(name, old, new, "not comparable", f"the {side} run has no such figure")
        if name in TIMINGS and self.why_not_timed:
            return metric_change(name, old, new, "not comparable", self.why_not_timed)
        if name not in self.scattered:
            return self._exact_change(name)
        verdict, p_value = test.judge(old.measured(name), new.measured(name))
        ranked = metric_change(name, old, new, verdict, p_value=p_value)
        change = ranked
        if self._recovery and name not in TIMINGS and not ranked.moved:
            change = self._recovery.change(name)
        # An adapter that loses saves to a race loses more of them on a busy machine.
        follows_load = name in TIMINGS or (self._recovery and self._recovery.erratic)
        if follows_load and change.moved and (why := self._explained_by_load(change.verdict == "worse")):
            return metric_change(name, old, new, "not comparable", why, p_value)
        return change

    def _explained_by_load(self, slower: bool) -> str | None:
        """Say how other programs' load could explain a changed timing or lost saves, or None if it cannot.

        Load slows all the trials of one run alike, which a rank test cannot tell from a real change.
        """
        old, new = self.old_run.other_load, self.new_run.other_load
        if old is None or new is None:
            return None
        slow, fast = (new, old) if slower else (old, new)
        if slow - fast < _NOTABLE_LOAD and slow < _CROWDED:
            return None
        return f"other programs took {old:.0%} of the machine in the old run and {new:.0%} in the new one"

    def _exact_change(self, name: str) -> MetricChange:
        change = exact_change(name, self.old, self.new)
        was, now = (cell.median("first_request_tokens") for cell in (self.old, self.new))
        # Tools that move from the system text into the tools field make one part grow, and cost less.
        if name in OPENING_PARTS and change.verdict == "worse" and was and now and now < was:
            return metric_change(name, self.old, self.new, "not gated", "the first request as a whole shrank")
        return change

    @property
    def _is_live(self) -> bool:
        return "live" in (self.old.replies, self.new.replies)

    @cached_property
    def _recovery(self) -> Recovery | None:
        """The rules for a cell that resumes from a checkpoint. None if no race affects its counts."""
        cells = (self.old, self.new)
        described = [run.adapters.get(self.new.adapter) for run in (self.old_run, self.new_run)]
        erratic = any(info and info.recovery_varies for info in described)
        # Results that state no kind still show a kill, by its recovery time.
        killed = any(cell.kind == "crash" or cell.measured("recovery_s") for cell in cells)
        # A fork has no kill to race with, but it may find its checkpoint lost.
        races = killed or (erratic and self.new.kind == "fork")
        if not races or self._is_live or all(cell.persistence == "none" for cell in cells):
            return None
        return Recovery(self.old, self.new, self._repeated_from_zero(), erratic)

    def _repeated_from_zero(self) -> Figure | None:
        restarts = (
            cell.median(REPEATED)
            for cell in (*self.new_run.cells, *self.old_run.cells)
            if cell.persistence == "none"
            and cell.status == "ok"
            and (cell.scenario, cell.params) == (self.new.scenario, self.new.params)
        )
        return next(filter(None, restarts), None)


def _servers(cell: Cell) -> str:
    names = {"own": "your own", "throwaway": "a temporary one"}
    return " and ".join(names.get(each, each) for each in findings_of(cell, "server"))
