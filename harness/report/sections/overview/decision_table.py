"""The table of which frameworks met each of a reader's needs. What was not measured is never a yes or no."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

from harness.report.sections.overview import cost_and_payback
from harness.report.sections.overview.headline_selection import Featured, crash_options
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import has_section
from harness.report.view.columns import linked, saving_in_words
from harness.report.view.metrics import metric
from harness.report.view.model import Chooser, Heading, Need, Row, RowGroup, State, Table, Tone, Value
from harness.report.view.numbers import number, ratio
from harness.report.view.significance import judged
from harness.report.view.wording import counted
from harness.results.model import Cell, Results

_CHEAP = 1.05
_QUICK = 1.5
NEEDS = (
    Need(
        "crash", "Survive a crash", "No tool ran twice in any trial, after a kill with a request in flight."
    ),
    Need("approval", "Wait for approval", "A new process took each decision, and no tool ran twice."),
    Need(
        "team", "A team", "Some shape did the task. The lightest is set against the bare loop in that shape."
    ),
    Need(
        "cost",
        "Lowest cost",
        f"Its uncached cost, as a multiple of its own baseline's, is within {_CHEAP - 1:.0%} of the lowest. "
        "With a live model, it is the cost per success that counts.",
    ),
    Need("start", "Quick start", f"It needs at most {_QUICK:g} times the quickest's time, or ties with it."),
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


class Needs:
    def __init__(self, results: Results, featured: Featured, roster: AdapterLabels) -> None:
        self._results, self._roster, lead = results, roster, featured.lead
        self.families: dict[str, list[Cell]] = defaultdict(list)
        for cell in results.cells:
            self.families[cell.framework].append(cell)
        self.families.pop((roster.baseline or "").partition(":")[0], None)
        self.stock = {
            c.adapter: c for c in reversed(lead.cells if lead else ()) if c.adapter in self.families
        }
        """Each framework's default in the leading work."""
        self._live = any(map(cost_and_payback.is_live, self.stock.values()))
        self.costs: dict[str, float] = {}
        for name, cell in self.stock.items():
            pairs = (lead.pair(cell, each) for each in ("cost_usd", "input_tokens") if lead)
            times = next((pair[0] / pair[1] for pair in pairs if pair and pair[1]), None)
            if (cost := cost_and_payback.usd_per_success(cell) if self._live else times) is not None:
                self.costs[name] = cost
        self._starts: dict[str, list[float]] = defaultdict(list)
        # A start does not depend on the work, so every scenario's trials count.
        for cell in (cell for each in featured.sending for cell in each.cells if cell.status == "ok"):
            if cell.adapter in self.stock and cell.timed_on == next(iter(self.stock.values())).timed_on:
                self._starts[cell.adapter] += cell.measured(cost_and_payback.START_UP)

    def of(self, name: str) -> dict[str, Answer]:
        family = self.families[name]
        return {
            "crash": self._persistence(name, [cell for cell in family if cell.kind == "crash"]),
            "approval": self._persistence(name, [cell for cell in family if cell.kind == "approval"]),
            "team": self._team([cell for cell in family if cell.kind == "team"]),
            "cost": self._cheap(name),
            "start": self._quick(name),
        }

    def _persistence(self, name: str, cells: Sequence[Cell]) -> Answer:
        setups: dict[str, list[Cell]] = defaultdict(list)
        for cell in filter(_is_plain, cells):
            setups[cell.adapter].append(cell)
        worst = [
            c for c in map(cost_and_payback.worst, setups.values()) if c.status != "error" and c.persistence
        ]
        worst.sort(
            key=lambda cell: (
                not cost_and_payback.survives(cell),
                cell.is_variant,
                cell.persistence != "native",
            )
        )
        if not worst:
            return Answer()
        cell = worst[0]
        if not cost_and_payback.survives(cell):
            repeats = cost_and_payback.most_repeated(cell)
            why = [cell.status if repeats is None else f"repeats {counted(int(repeats), 'tool call')}"]
            if tuned := cost_and_payback.better_variant(cell, worst):
                why.append(f"{cost_and_payback.most_repeated(tuned):g} as {tuned.adapter}")
            return Answer("unmet", tuple(why), cell)
        notes = [*[f"as {cell.adapter}"] * cell.is_variant, saving_in_words(self._roster, cell)]
        harder = [
            each for each in cells if each.adapter == cell.adapter and not _is_plain(each) and each.samples
        ]
        if failed := sum(each.status == "failed" for each in harder):
            notes.append(f"failed {failed} of {counted(len(harder), 'harder case')}")
        return Answer(
            "met" if (cell.adapter, cell.persistence) == (name, "native") else "effort", tuple(notes), cell
        )

    def _team(self, cells: Sequence[Cell]) -> Answer:
        """In the run's first team task, so that every framework is judged on the same."""
        task = next(((c.scenario, c.params) for c in self._results.cells if c.kind == "team"), None)
        tried = [cell for cell in cells if (cell.scenario, cell.params) == task]
        good = [cell for cell in tried if cell.status == "ok"]
        if not good:
            known = tried and self._results.complete and all(cell.status != "error" for cell in tried)
            return Answer("unmet", (tried[0].status,), tried[0]) if known else Answer()
        weighed = [
            (own / zero, cell)
            for cell in good
            if (baseline := self._results.baseline_of(cell))
            and baseline.status == "ok"
            and (own := cell.median("input_tokens"))
            and (zero := baseline.median("input_tokens"))
        ]
        times, cell = min(weighed, key=lambda each: each[0], default=(None, good[0]))
        shapes = counted(len({self._roster.trait(cell, "shape") for cell in good}), "shape")
        return Answer("met", (shapes, *([f"lightest {ratio(times, 1)}"] if times else [])), cell)

    def _cheap(self, name: str) -> Answer:
        if name not in self.costs:
            return Answer()
        cost, cell = self.costs[name], self.stock[name]
        note = cost_and_payback.cost_per_success(cell).text if self._live else ratio(cost, 1) or ""
        if len(self.costs) < 2:
            return Answer("unknown", (note, "no rival"), cell)
        met = cost <= _CHEAP * min(self.costs.values()) and cost < float("inf")
        return Answer("met" if met else "unmet", (note,), cell)

    def _quick(self, name: str) -> Answer:
        starts = {each: times for each, times in self._starts.items() if times}
        if name not in starts:
            return Answer()
        own, quickest, cell = starts[name], min(starts.values(), key=median), self.stock[name]
        note = f"{number(median(own), metric(cost_and_payback.START_UP))} s"
        standing = "tie" if median(own) <= _QUICK * median(quickest) else judged(own, quickest)
        if len(starts) < 2 or standing == "untested":
            return Answer("unknown", (note, "no rival" if len(starts) < 2 else "too few trials"), cell)
        return Answer("met" if standing == "tie" else "unmet", (note,), cell)


def _is_plain(cell: Cell) -> bool:
    """The suites' other approvals, such as two gates, differ by their scenario and not by a setting."""
    return not crash_options(cell) and (cell.kind == "crash" or has_section(cell))


def chooser(results: Results, featured: Featured, roster: AdapterLabels) -> Chooser | None:
    needs, lead = Needs(results, featured, roster), featured.lead
    answers = {name: needs.of(name) for name in needs.families}
    if all(answer.state == "unknown" for own in answers.values() for answer in own.values()):
        return None
    rows = []
    for name in sorted(answers, key=lambda name: (needs.costs.get(name, float("inf")), name)):
        cost = cost_and_payback.month(needs.stock[name], results.prices) if name in needs.stock else Value()
        shown = replace(roster.names[needs.families[name][0].adapter], adapter=name, baseline=None)
        rows.append(Row(shown, (*(_value(answers[name][need.key]) for need in NEEDS), cost)))
    headings = [Heading(need.label, "against its baseline" * (need.key == "cost"), "word") for need in NEEDS]
    headings.append(Heading("Cost a month", lead.title if lead else ""))
    notes = ["Blue: met as the framework comes. Yellow: met with glue, or by a variant."]
    notes += [f"{need.label}: {need.rule}" for need in NEEDS]
    if len({cell.model for cell in needs.stock.values()}) > 1:
        notes.append("The monthly costs are those of different models.")
    table = Table(
        "What each framework met", tuple(headings), (RowGroup("defaults", "", tuple(rows)),), tuple(notes)
    )
    return Chooser(
        NEEDS, table, {name: {key: each.state for key, each in own.items()} for name, own in answers.items()}
    )


def _value(answer: Answer) -> Value:
    if answer.cell is None:
        return Value("not measured")
    text, tone = _SHOWN[answer.state]
    return linked(Value(text, answer.notes, tone=tone), answer.cell)
