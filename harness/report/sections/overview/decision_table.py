"""Builds the table of which frameworks met each requirement. One that was not measured gets no verdict."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

from harness.report.sections.overview.cost_and_payback import (
    START_UP,
    cost_per_success,
    is_live,
    monthly_cost,
    usd_per_success,
)
from harness.report.sections.overview.findings.recovery import (
    better_variant,
    most_repeated,
    survives,
    worst_cell,
)
from harness.report.sections.overview.headline_selection import HeadlineSelection, crash_options
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import has_section
from harness.report.view.columns import linked, persistence_in_words
from harness.report.view.model import (
    DecisionTable,
    Heading,
    Requirement,
    Row,
    RowGroup,
    State,
    Table,
    Tone,
    Value,
)
from harness.report.view.numbers import number, ratio
from harness.report.view.significance import judged
from harness.report.view.wording import counted
from harness.results.metrics import metric
from harness.results.model import Cell, Results

_CHEAP = 1.05
_QUICK = 1.5
REQUIREMENTS = (
    Requirement(
        "crash", "Survive a crash", "No tool ran twice in any trial, after a kill with a request in flight."
    ),
    Requirement("approval", "Wait for approval", "A new process took each decision, and no tool ran twice."),
    Requirement(
        "team", "A team", "Some shape did the task. The lightest is compared with the baseline in that shape."
    ),
    Requirement(
        "cost",
        "Lowest cost",
        f"Its uncached cost, as a multiple of its own baseline's, is within {_CHEAP - 1:.0%} of the lowest. "
        "With a live model, it is the cost per success that counts.",
    ),
    Requirement(
        "start", "Quick start", f"It needs at most {_QUICK:g} times the quickest's time, or ties with it."
    ),
)
_SHOWN: dict[State, tuple[str, Tone | None]] = {
    "met": ("yes", "good"),
    "effort": ("yes", "fair"),
    "unmet": ("no", None),
    "unknown": ("unclear", None),
}


@dataclass(frozen=True)
class Answer:
    state: State = "unknown"
    notes: tuple[str, ...] = ()
    cell: Cell | None = None


class _Requirements:
    def __init__(self, results: Results, selection: HeadlineSelection, labels: AdapterLabels) -> None:
        self._results, self._labels, main = results, labels, selection.main_group
        self.by_framework: dict[str, list[Cell]] = defaultdict(list)
        for cell in results.cells:
            self.by_framework[cell.framework].append(cell)
        self.by_framework.pop((labels.baseline or "").partition(":")[0], None)
        self.defaults = {
            c.adapter: c for c in reversed(main.cells if main else ()) if c.adapter in self.by_framework
        }
        """Each framework's default in the main group."""
        self._live = any(map(is_live, self.defaults.values()))
        self.costs: dict[str, float] = {}
        for name, cell in self.defaults.items():
            pairs = (main.pair(cell, each) for each in ("cost_usd", "input_tokens") if main)
            times = next((pair[0] / pair[1] for pair in pairs if pair and pair[1]), None)
            if (cost := usd_per_success(cell) if self._live else times) is not None:
                self.costs[name] = cost
        self._starts: dict[str, list[float]] = defaultdict(list)
        # Start-up does not depend on the work, so every scenario's trials count.
        for cell in (cell for each in selection.uninterrupted for cell in each.cells if cell.status == "ok"):
            if cell.adapter in self.defaults and cell.timed_on == next(iter(self.defaults.values())).timed_on:
                self._starts[cell.adapter] += cell.measured(START_UP)

    def of(self, name: str) -> dict[str, Answer]:
        own = self.by_framework[name]
        return {
            "crash": self._persistence(name, [cell for cell in own if cell.kind == "crash"]),
            "approval": self._persistence(name, [cell for cell in own if cell.kind == "approval"]),
            "team": self._team([cell for cell in own if cell.kind == "team"]),
            "cost": self._cheap(name),
            "start": self._quick(name),
        }

    def _persistence(self, name: str, cells: Sequence[Cell]) -> Answer:
        adapters: dict[str, list[Cell]] = defaultdict(list)
        for cell in filter(_is_plain, cells):
            adapters[cell.adapter].append(cell)
        worst = [c for c in map(worst_cell, adapters.values()) if c.status != "error" and c.persistence]
        worst.sort(
            key=lambda cell: (
                not survives(cell),
                cell.is_variant,
                cell.persistence != "native",
            )
        )
        if not worst:
            return Answer()
        cell = worst[0]
        if not survives(cell):
            repeats = most_repeated(cell)
            why = [cell.status if repeats is None else f"repeats {counted(int(repeats), 'tool call')}"]
            if tuned := better_variant(cell, worst):
                why.append(f"{most_repeated(tuned):g} as {tuned.adapter}")
            return Answer("unmet", tuple(why), cell)
        notes = [
            *([f"as {cell.adapter}"] if cell.is_variant else []),
            persistence_in_words(self._labels, cell),
        ]
        harder = [
            each for each in cells if each.adapter == cell.adapter and not _is_plain(each) and each.samples
        ]
        if failed := sum(each.status == "failed" for each in harder):
            notes.append(f"failed {failed} of {counted(len(harder), 'harder case')}")
        return Answer(
            "met" if (cell.adapter, cell.persistence) == (name, "native") else "effort", tuple(notes), cell
        )

    def _team(self, cells: Sequence[Cell]) -> Answer:
        """Judge teams on the run's first team task, so that every framework gets the same task."""
        task = next(((c.scenario, c.params) for c in self._results.cells if c.kind == "team"), None)
        tried = [cell for cell in cells if (cell.scenario, cell.params) == task]
        good = [cell for cell in tried if cell.status == "ok"]
        if not good:
            known = tried and self._results.complete and all(cell.status != "error" for cell in tried)
            return Answer("unmet", (tried[0].status,), tried[0]) if known else Answer()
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
        return Answer("met", (shapes, *([f"lightest {ratio(times, 1)}"] if times else [])), cell)

    def _cheap(self, name: str) -> Answer:
        if name not in self.costs:
            return Answer()
        cost, cell = self.costs[name], self.defaults[name]
        note = cost_per_success(cell).text if self._live else ratio(cost, 1) or ""
        if len(self.costs) < 2:
            return Answer("unknown", (note, "no rival"), cell)
        met = cost <= _CHEAP * min(self.costs.values()) and cost < float("inf")
        return Answer("met" if met else "unmet", (note,), cell)

    def _quick(self, name: str) -> Answer:
        starts = {each: times for each, times in self._starts.items() if times}
        if name not in starts:
            return Answer()
        own, quickest, cell = starts[name], min(starts.values(), key=median), self.defaults[name]
        note = f"{number(median(own), metric(START_UP))} s"
        standing = "tie" if median(own) <= _QUICK * median(quickest) else judged(own, quickest)
        if len(starts) < 2 or standing == "untested":
            return Answer("unknown", (note, "no rival" if len(starts) < 2 else "too few trials"), cell)
        return Answer("met" if standing == "tie" else "unmet", (note,), cell)


def _is_plain(cell: Cell) -> bool:
    """True for the basic crash or approval. Harder approvals, such as two gates, are other scenarios."""
    return not crash_options(cell) and (cell.kind == "crash" or has_section(cell))


def decision_table(
    results: Results, selection: HeadlineSelection, labels: AdapterLabels
) -> DecisionTable | None:
    requirements, main = _Requirements(results, selection, labels), selection.main_group
    answers = {name: requirements.of(name) for name in requirements.by_framework}
    if all(answer.state == "unknown" for own in answers.values() for answer in own.values()):
        return None
    rows = []
    for name in sorted(answers, key=lambda name: (requirements.costs.get(name, float("inf")), name)):
        cost = (
            monthly_cost(requirements.defaults[name], results.prices)
            if name in requirements.defaults
            else Value()
        )
        shown = replace(labels.names[requirements.by_framework[name][0].adapter], adapter=name, baseline=None)
        rows.append(
            Row(shown, (*(_value(answers[name][requirement.key]) for requirement in REQUIREMENTS), cost))
        )
    headings = [
        Heading(requirement.label, "against its baseline" if requirement.key == "cost" else "", "word")
        for requirement in REQUIREMENTS
    ]
    headings.append(Heading("Cost a month", main.title if main else ""))
    notes = ["Blue: met as the framework comes. Yellow: met with glue, or by a variant."]
    notes += [f"{requirement.label}: {requirement.rule}" for requirement in REQUIREMENTS]
    if len({cell.model for cell in requirements.defaults.values()}) > 1:
        notes.append("The monthly costs are those of different models.")
    table = Table(
        "What each framework met", tuple(headings), (RowGroup("defaults", "", tuple(rows)),), tuple(notes)
    )
    return DecisionTable(
        REQUIREMENTS,
        table,
        {name: {key: each.state for key, each in own.items()} for name, own in answers.items()},
    )


def _value(answer: Answer) -> Value:
    if answer.cell is None:
        return Value("not measured")
    text, tone = _SHOWN[answer.state]
    return linked(Value(text, answer.notes, tone=tone), answer.cell)
