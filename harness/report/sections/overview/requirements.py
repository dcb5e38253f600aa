"""Judges which requirements each framework met. One that was not measured gets no yes or no."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import median
from typing import Literal

from harness.report.sections.overview.cost_and_payback import START_UP
from harness.report.sections.overview.cost_chart import TIE
from harness.report.sections.overview.headline_selection import HeadlineSelection, crash_options
from harness.report.sections.overview.leading_scenario_costs import Work
from harness.report.sections.topics import conversations
from harness.report.sections.topics.prompt_cache import EXPERIMENT as PROMPT_CACHE
from harness.report.sections.topics.prompt_cache import cache_use
from harness.report.view.adapter_labels import AdapterLabels, framework
from harness.report.view.cell_groups import forgets, has_section, samples
from harness.report.view.model import Requirement
from harness.report.view.numbers import number, ratio
from harness.report.view.significance import judged
from harness.report.view.wording import counted
from harness.results.cell_identity import DELAY
from harness.results.metric_table import metric
from harness.results.model import Cell, Results

_QUICK = 1.5
REQUIREMENTS = (
    Requirement("cost", "Lowest cost", f"It is the cheapest against no framework, or ties within {TIE:.0%}."),
    Requirement(
        "cache",
        "Uses the cache",
        "Its requests are read from the prompt cache. OpenAI caches by itself, and Claude only when asked.",
    ),
    Requirement(
        "memory",
        "Remembers the conversation",
        "No request lacks an earlier message, reply or tool result. "
        'It is "mostly" if one does on another model.',
    ),
    Requirement(
        "crash",
        "Survives a crash",
        "After a kill, a new process repeats no finished tool call. "
        'It is "mostly" if it lost work at some other point of the crash map.',
    ),
    Requirement(
        "approval", "Waits for approval", "A new process takes each decision, and no tool runs twice."
    ),
    Requirement(
        "team",
        "Runs a team",
        "Some shape did the task. The lightest is compared with no framework in that shape.",
    ),
    Requirement(
        "start", "Starts quickly", f"It needs at most {_QUICK:g} times the quickest's time, or ties with it."
    ),
)


@dataclass(frozen=True)
class Answer:
    state: Literal["met", "glue", "unmet", "unknown"] = "unknown"
    """`glue` is met, with code that the user has to write."""
    cell: Cell | None = None
    notes: tuple[str, ...] = ()
    mostly: bool = False
    by_variant: "Answer | None" = None
    """A variant that meets the requirement, where this adapter does not."""

    @property
    def is_met(self) -> bool:
        return self.state in ("met", "glue")


class Judge:
    def __init__(
        self, results: Results, selection: HeadlineSelection, work: Work | None, labels: AdapterLabels
    ) -> None:
        self._results, self._work, self._labels = results, work, labels
        self._cells: dict[str, list[Cell]] = defaultdict(list)
        for cell in results.cells:
            self._cells[cell.adapter].append(cell)
        groups = conversations.groups(results) or (work.groups if work and work.is_conversation else ())
        self._chats = [cell for group in groups for cell in group.cells]
        self.cache_was_tried = any(PROMPT_CACHE in cell.experiments for cell in results.cells)
        self._harder_crashes = any(_is_kill(cell) and not _is_basic(cell) for cell in results.cells)
        timed = [cell for each in selection.uninterrupted for cell in each.cells if cell.status == "ok"]
        self._starts: dict[str, list[Cell]] = defaultdict(list)
        # Start-up does not depend on the work, so every scenario's trials count.
        for cell in (cell for cell in timed if not cell.is_baseline and not cell.is_variant):
            if cell.timed_on == timed[0].timed_on and cell.measured(START_UP):
                self._starts[cell.adapter].append(cell)

    def of(self, adapter: str) -> dict[str, Answer]:
        """Judge every requirement but the cost, which the chart ranks."""
        return {
            "cache": self._cache(adapter),
            "memory": self._or_variant(adapter, self._memory),
            "crash": self._or_variant(adapter, self._crash),
            "approval": self._or_variant(adapter, self._approval),
            "team": self._team(framework(adapter)),
            "start": self._start(adapter),
        }

    def _or_variant(self, adapter: str, judge: Callable[[str], Answer]) -> Answer:
        own = judge(adapter)
        if own.is_met:
            return own
        others = (judge(label) for label in self._cells if label.startswith(f"{adapter}:"))
        met = sorted(
            (each for each in others if each.is_met), key=lambda each: (each.mostly, each.state != "met")
        )
        return replace(own, by_variant=next(iter(met), None))

    def _cache(self, adapter: str) -> Answer:
        if self.cache_was_tried:
            found = cache_use(self._results, framework(adapter))
            if found.use == "not measured":
                return Answer()
            if found.use == "as it comes":
                return Answer("met", found.as_it_comes)
            switched = Answer("met", found.with_switch) if found.with_switch else None
            return Answer("unmet", found.as_it_comes, by_variant=switched)
        cell = next((c for c in (self._work.cells if self._work else ()) if c.adapter == adapter), None)
        if cell is None or not (read := samples(cell, "cached_tokens")):
            return Answer()
        return Answer("met" if any(read) else "unmet", cell)

    def _memory(self, adapter: str) -> Answer:
        def chats(label: str) -> list[Cell]:
            return [cell for cell in self._chats if cell.adapter == label]

        cells = chats(adapter)
        for cell in filter(forgets, cells):
            return Answer("unmet", cell)
        good = [cell for cell in cells if cell.status == "ok"]
        # A variant must pass wherever its default forgot.
        untried = {c.scenario for c in chats(framework(adapter)) if forgets(c)} - {c.scenario for c in good}
        if good and not untried:
            # The chart's model decides, but the cache experiment replays the same conversations on another.
            for cell in (c for c in self._cells[adapter] if c.kind == "conversation" and forgets(c)):
                return Answer("met", cell, (f"forgets on {cell.model}",), mostly=True)
            return Answer("met", good[0])
        failed = next((cell for cell in cells if cell.status == "failed"), None)
        return Answer("unknown", failed, ("fails for another reason",) if failed else ())

    def _crash(self, adapter: str) -> Answer:
        killed = list(filter(_is_kill, self._cells.get(adapter, ())))
        basic = self._resumed([cell for cell in killed if _is_basic(cell)], "crash")
        harder = [cell for cell in killed if not _is_basic(cell) and cell.is_measured]
        lost = sorted(filter(_lost_work, harder), key=lambda cell: -(_most_repeated(cell) or 0))
        if not basic.is_met:
            return basic
        if lost:
            return replace(basic, cell=lost[0], notes=(*basic.notes, _loss_in_words(lost[0])), mostly=True)
        untried = self._harder_crashes and not harder
        return replace(basic, notes=(*basic.notes, "basic case only")) if untried else basic

    def _approval(self, adapter: str) -> Answer:
        cells = [cell for cell in self._cells.get(adapter, ()) if cell.kind == "approval"]
        basic = self._resumed([cell for cell in cells if _is_basic(cell)], "approval")
        harder = [cell for cell in cells if not _is_basic(cell) and cell.is_measured]
        if basic.is_met and (failed := sum(cell.status == "failed" for cell in harder)):
            return replace(
                basic, notes=(*basic.notes, f"fails {failed} of {counted(len(harder), 'harder case')}")
            )
        return basic

    def _resumed(self, cells: Sequence[Cell], purpose: str) -> Answer:
        """Judge by the worst cell: a failed one, else one not measured, else the one with most repeats."""
        if not cells:
            return Answer()
        cell = max(cells, key=lambda c: (c.status == "failed", c.status != "ok", _most_repeated(c) or 0))
        repeats = _most_repeated(cell)
        if cell.status == "failed":
            return Answer("unmet", cell, ("fails",))
        if repeats is None or not cell.persistence:
            return Answer()
        if repeats or cell.persistence == "none":
            return Answer("unmet", cell, (f"repeats {counted(repeats, 'tool call')}",))
        if cell.persistence == "native":
            return Answer("met", cell)
        glue = self._labels.info(cell).glue.get(purpose)
        return Answer("glue", cell, (counted(glue.lines, "line"),) if glue else ())

    def _team(self, name: str) -> Answer:
        """Judge by the run's first team task, so that every framework gets the same task."""
        teams = [cell for cell in self._results.cells if cell.kind == "team"]
        task = next(((cell.scenario, cell.params) for cell in teams), None)
        tried = [cell for cell in teams if cell.framework == name and (cell.scenario, cell.params) == task]
        good = [cell for cell in tried if cell.status == "ok"]
        if not good:
            known = tried and self._results.complete and all(cell.status != "error" for cell in tried)
            return Answer("unmet", tried[0], (tried[0].status,)) if known else Answer()
        ratios = [
            (own / base, cell)
            for cell in good
            if (baseline := self._results.baseline_of(cell))
            and baseline.status == "ok"
            and (own := cell.median("input_tokens"))
            and (base := baseline.median("input_tokens"))
        ]
        times, cell = min(ratios, key=lambda each: each[0], default=(None, good[0]))
        shapes = counted(len({self._labels.trait(cell, "shape") for cell in good}), "shape")
        return Answer("met", cell, (shapes, *([f"lightest {ratio(times, 1)}"] if times else [])))

    def _start(self, adapter: str) -> Answer:
        starts = {
            label: [time for cell in cells for time in cell.measured(START_UP)]
            for label, cells in self._starts.items()
        }
        if adapter not in starts:
            return Answer()
        own, quickest, cell = starts[adapter], min(starts.values(), key=median), self._starts[adapter][0]
        note = f"{number(median(own), metric(START_UP))} s"
        standing = "tie" if median(own) <= _QUICK * median(quickest) else judged(own, quickest)
        if len(starts) < 2 or standing == "untested":
            return Answer("unknown", cell, (note, "no rival" if len(starts) < 2 else "too few trials"))
        return Answer("met" if standing == "tie" else "unmet", cell, (note,))


def _is_kill(cell: Cell) -> bool:
    return cell.kind == "crash" or cell.params.get("kill_at_gate") is True


def _is_basic(cell: Cell) -> bool:
    """True for the basic crash or approval. Harder approvals, such as two gates, are other scenarios."""
    return not crash_options(cell) and (cell.kind == "crash" or has_section(cell))


def _most_repeated(cell: Cell) -> int | None:
    """Count the tool calls that ran twice in the cell's worst trial."""
    repeats = samples(cell, "repeated_tool_calls")
    return int(max(repeats)) if repeats and cell.status == "ok" else None


def _lost_work(cell: Cell) -> bool:
    # A tool that is killed before it answers has to run again, whatever the framework saves.
    in_flight = cell.params.get("crash_barrier") == "tool"
    return (
        cell.status == "failed" or any(samples(cell, "steps_lost")) or (_most_repeated(cell) or 0) > in_flight
    )


def _loss_in_words(cell: Cell) -> str:
    repeats = _most_repeated(cell)
    loss = f"repeats up to {counted(repeats, 'tool call')}" if repeats else "loses work"
    if cell.kind != "crash":
        return f"{loss} if killed at an approval"
    return f"{loss} {'with instant replies' if cell.params.get(DELAY) == 0 else 'in a harder case'}"
