"""Which frameworks met each of a reader's needs in these results, and at what cost."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from harness.report.columns import linked, saving_in_words
from harness.report.comparison import DELAY, Comparison, has_section
from harness.report.figures import figure, ratio
from harness.report.metrics import metric
from harness.report.noise import apart
from harness.report.overview import stakes
from harness.report.roster import Roster
from harness.report.view import Band, Chooser, Heading, Need, Row, Table, Tone, Value
from harness.report.wording import counted
from harness.results.model import Cell, Results

_CHEAP = 1.05
_QUICK = 1.5
_NEEDS = (
    Need(
        "crash",
        "Survive a crash",
        "No tool ran twice in any trial, after a kill while a model request was in flight.",
    ),
    Need("approval", "Wait for approval", "A new process took the decision, and no tool ran twice."),
    Need(
        "team",
        "A team",
        "Several agents did the task in some shape. The lightest is set against the bare loop in that shape.",
    ),
    Need(
        "cost",
        "Lowest cost",
        f"Its uncached cost, as a multiple of its baseline's, is within {_CHEAP - 1:.0%} of the lowest.",
    ),
    Need(
        "start",
        "Quick start",
        f"It starts in at most {_QUICK:g} times the quickest framework's time, or ties with it.",
    ),
)
_TONES: dict[str, Tone | None] = {"met": "good", "effort": "fair", "unmet": None, "unknown": None}


@dataclass(frozen=True)
class _Answer:
    state: str = "unknown"
    text: str = "not measured"
    notes: tuple[str, ...] = ()
    cell: Cell | None = None

    @property
    def value(self) -> Value:
        value = Value(self.text, tuple(filter(None, self.notes)), tone=_TONES[self.state])
        return linked(value, self.cell) if self.cell else value


def chooser(results: Results, lead: Comparison | None, roster: Roster) -> Chooser | None:
    families: dict[str, list[Cell]] = defaultdict(list)
    for cell in results.cells:
        families[roster.name(cell).framework].append(cell)
    families.pop((roster.baseline or "").partition(":")[0], None)
    stock = {
        c.adapter: c
        for c in reversed(lead.cells if lead else ())
        if c.adapter in families and c.status == "ok"
    }
    costs = {
        name: pair[0] / pair[1]
        for name, cell in stock.items()
        if lead and (pair := _cost(lead, cell)) and pair[1]
    }
    start_up = stakes.start_up(lead.cells if lead else ())
    judges: dict[str, Callable[[str], _Answer]] = {
        "crash": lambda name: _persistence(roster, name, families[name], "crash", _is_plain_crash),
        "approval": lambda name: _persistence(roster, name, families[name], "approval", _is_plain_approval),
        "team": lambda name: _team(results, roster, families[name]),
        "cost": partial(_cheap, stock, costs),
        "start": partial(_quick, stock, start_up),
    }
    answers = {name: {need.key: judges[need.key](name) for need in _NEEDS} for name in families}
    if all(answer.state == "unknown" for own in answers.values() for answer in own.values()):
        return None
    rows = [
        Row(
            replace(roster.names[families[name][0].adapter], adapter=name, baseline=None),
            (
                *(answer.value for answer in answers[name].values()),
                stakes.month(stock[name], results.prices) if name in stock else Value(),
            ),
        )
        for name in sorted(families, key=lambda name: (costs.get(name, float("inf")), name))
    ]
    headings = [Heading(need.label, form="word") for need in _NEEDS]
    headings.append(Heading("Cost a month", lead.title if lead else ""))
    notes = ["Blue: met as the framework comes. Yellow: met with glue, or by a variant."]
    notes += [f"{need.label}: {need.rule}" for need in _NEEDS]
    if len({cell.model for cell in stock.values()}) > 1:
        notes.append("The costs are those of different models.")
    table = Table(
        "What each framework met", tuple(headings), (Band("defaults", "", tuple(rows)),), tuple(notes)
    )
    return Chooser(
        _NEEDS, table, {name: {key: each.state for key, each in own.items()} for name, own in answers.items()}
    )


def _is_plain_crash(cell: Cell) -> bool:
    params = cell.params
    usual = (params.get("crash_barrier", "request"), params.get("crashes", 1)) == ("request", 1)
    # With instant replies a background saver races the kill, as it would not with a real model.
    return usual and params.get(DELAY) != 0 and params.get("batch") is not True


def _is_plain_approval(cell: Cell) -> bool:
    special = (
        cell.params.get("deliveries", 1) != 1 or cell.params.get("deploy") or cell.params.get("kill_at_gate")
    )
    return not special and cell.params.get("decision") != "edit" and has_section(cell)


def _persistence(
    roster: Roster, name: str, family: Sequence[Cell], kind: str, is_plain: Callable[[Cell], bool]
) -> _Answer:
    setups: dict[str, list[Cell]] = defaultdict(list)
    for cell in family:
        if cell.kind == kind and is_plain(cell) and cell.status != "error":
            setups[cell.adapter].append(cell)
    if not setups:
        return _Answer()
    good = [own[0] for own in setups.values() if all(map(stakes.survives, own))]
    if not good:
        cell = next(
            each for each in setups.get(name) or next(iter(setups.values())) if not stakes.survives(each)
        )
        repeats = stakes.most_repeated(cell)
        why = [cell.status if repeats is None else f"repeats {counted(int(repeats), 'tool call')}"]
        worst = (
            max(own, key=lambda each: (each.status != "ok", stakes.most_repeated(each) or 0))
            for own in setups.values()
        )
        if tuned := stakes.better_variant(cell, worst):
            why.append(f"{stakes.most_repeated(tuned):g} as {tuned.adapter}")
        return _Answer("unmet", "no", tuple(why), cell)
    cell = min(good, key=lambda each: (each.adapter != name, each.persistence != "native"))
    notes = [f"as {cell.adapter}"] * (cell.adapter != name)
    notes.append(saving_in_words(roster, cell))
    others = [
        each for each in family if (each.adapter, each.kind) == (cell.adapter, kind) and not is_plain(each)
    ]
    if failed := sum(each.status == "failed" for each in others):
        notes.append(f"failed {failed} of {counted(len(others), 'harder case')}")
    return _Answer(
        "met" if (cell.adapter, cell.persistence) == (name, "native") else "effort", "yes", tuple(notes), cell
    )


def _team(results: Results, roster: Roster, family: Sequence[Cell]) -> _Answer:
    """Of the run's first team task, so that every framework is judged on the same."""
    first = next((cell for cell in results.cells if cell.kind == "team"), None)
    tried = [
        c
        for c in family
        if first
        and (c.kind, c.scenario, c.params) == ("team", first.scenario, first.params)
        and c.status != "error"
    ]
    good = [cell for cell in tried if cell.status == "ok"]
    if not good:
        return (
            _Answer("unmet", "no", (tried[0].status,), tried[0]) if tried and results.complete else _Answer()
        )
    shapes = {roster.trait(cell, "shape") for cell in good}
    weighed = [
        (own / zero, cell)
        for cell in good
        if (baseline := results.baseline_of(cell))
        and baseline.status == "ok"
        and (own := cell.median("input_tokens"))
        and (zero := baseline.median("input_tokens"))
    ]
    times, cell = min(weighed, key=lambda each: each[0], default=(None, good[0]))
    lightest = f"lightest {ratio(times, 1)}" if times else ""
    return _Answer("met", "yes", (counted(len(shapes), "shape"), lightest), cell)


def _cost(lead: Comparison, cell: Cell) -> tuple[float, float] | None:
    return lead.pair(cell, "cost_usd") or lead.pair(cell, "input_tokens")


def _cheap(stock: dict[str, Cell], costs: dict[str, float], name: str) -> _Answer:
    if name not in costs:
        return _Answer()
    met = costs[name] <= _CHEAP * min(costs.values())
    return _Answer(
        "met" if met else "unmet",
        "yes" if met else "no",
        (ratio(costs[name], 1) or "",),
        stock[name],
    )


def _quick(stock: dict[str, Cell], start_up: str, name: str) -> _Answer:
    cell = stock.get(name)
    own = cell.median(start_up) if cell else None
    if cell is None or own is None or len({each.timed_on for each in stock.values()}) > 1:
        return _Answer()
    times = [(time, each) for each in stock.values() if (time := each.median(start_up)) is not None]
    least, quickest = min(times, key=lambda each: each[0])
    met = own <= _QUICK * least or apart(cell, quickest, start_up) == "tie"
    seconds = figure([own], metric(start_up)).text
    return _Answer("met" if met else "unmet", "yes" if met else "no", (f"{seconds} s",), cell)
