"""The first screen's sentences. Each is put together from the results, and says nothing that they do not."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from harness.report.columns import is_estimate, linked, marked
from harness.report.comparison import Comparison, samples
from harness.report.figures import TIMES, figure
from harness.report.metrics import metric
from harness.report.money import ESTIMATE
from harness.report.noise import apart, tiers
from harness.report.overview import stakes
from harness.report.overview.featured import Featured, contenders
from harness.report.roster import Roster
from harness.report.view import DASH, Finding, Value
from harness.report.wording import agreeing, joined, listed, settings
from harness.results.model import Cell

_ALIKE = 0.01
_MOST_NAMED = 10

Parts = Iterator[str | Value]
_NOT_OK = {
    "failed": ("fails", "fail"),
    "unsupported": ("is unsupported", "are unsupported"),
    "error": ("was not measured", "were not measured"),
}


def findings(
    featured: Featured, every: Sequence[Comparison], roster: Roster, prices: stakes.Prices
) -> tuple[Finding, ...]:
    """`every` holds all of the run's uninterrupted work, in which the heaviest framework may do better."""
    said: dict[str, Iterable[str | Value]] = {}
    if lead := featured.lead:
        said["Calls and tokens"] = _tokens(lead, roster)
        said["Success"] = _success(lead, roster)
        said["Money"] = _money(lead, roster, prices)
        said["Break-even"] = _break_even(lead, every, roster)
        said["Time"] = _time(lead, roster)
    if featured.crashes:
        said["A crash"] = _survival(featured.crashes, roster, "After a kill")
    if featured.approvals:
        said["An approval"] = _survival(featured.approvals, roster, "Resumed in a new process")
    found = (Finding(label, tuple(parts)) for label, parts in said.items())
    return tuple(replace(each, parts=_trimmed(each.parts)) for each in found if each.parts)


def _trimmed(parts: tuple[str | Value, ...]) -> tuple[str | Value, ...]:
    """Each sentence ends in a space, which the last does not need."""
    return (*parts[:-1], parts[-1].rstrip()) if isinstance(parts[-1], str) else parts


def _names(roster: Roster, cells: Iterable[Cell]) -> str:
    titles = list(dict.fromkeys(map(roster.title, cells)))
    if len(titles) > _MOST_NAMED:
        titles[_MOST_NAMED - 1 :] = [f"{len(titles) - _MOST_NAMED + 1} more"]
    return joined(titles)


def _figure(cell: Cell, name: str) -> Value:
    return marked(Value(figure(samples(cell, name), metric(name)).text), cell, name)


def _weighed(lead: Comparison) -> list[tuple[float, Cell]]:
    """Each contender's input as a multiple of its baseline's, the lightest first."""
    pairs = (
        (lead.pair(cell, "input_tokens"), cell) for cell in contenders(lead) if cell.adapter != cell.baseline
    )
    return sorted(
        ((pair[0] / pair[1], cell) for pair, cell in pairs if pair and pair[1]), key=lambda each: each[0]
    )


def _more(times: float, cell: Cell) -> Value:
    text = (
        f"{times:,.1f}{TIMES} as much"
        if times >= 2
        else f"{abs(times - 1):.0%} {'more' if times > 1 else 'less'}"
    )
    return linked(Value(ESTIMATE * is_estimate(cell) + text), cell)


def _sends(cell: Cell, roster: Roster) -> Parts:
    yield roster.title(cell)
    if calls := cell.median("roundtrips"):
        yield from (" makes ", _figure(cell, "roundtrips"), f" model {agreeing(calls, 'call', 'calls')} and")
    yield from (" sends ", _figure(cell, "input_tokens"), " input tokens")


def _tokens(lead: Comparison, roster: Roster) -> Parts:
    weighed = _weighed(lead)
    zeros = [cell for cell in lead.cells if any(lead.zero_of(each) is cell for _, each in weighed)]
    alone = [cell for cell in contenders(lead) if cell.status == "ok" and samples(cell, "input_tokens")]
    for place, cell in enumerate(zeros[:1] or alone[:3]):
        yield from ("; " if place else f"In {lead.title}, ", *_sends(cell, roster))
    yield from [". "] * bool(zeros or alone)
    if alike := [cell for times, cell in weighed if abs(times - 1) < _ALIKE]:
        verb = agreeing(len(alike), "sends", "send")
        yield f"{_names(roster, alike)} {verb} the same, within {_ALIKE:.0%}. "
    unlike = [(times, cell) for times, cell in weighed if abs(times - 1) >= _ALIKE]
    for place, (times, cell) in enumerate(unlike[-_MOST_NAMED:]):
        lead_in = f", {roster.title(cell)} " if place else f"{roster.title(cell)} sends "
        yield from (lead_in, _more(times, cell))
    yield from [". "] * bool(unlike)
    calls = [(pair[0] - pair[1], cell) for _, cell in weighed if (pair := lead.pair(cell, "roundtrips"))]
    for gap in sorted({gap for gap, _ in calls} - {0}):
        cells = [cell for own, cell in calls if own == gap]
        made = f"{abs(gap):g} {agreeing(abs(gap), 'call', 'calls')} {'more' if gap > 0 else 'fewer'}"
        yield from (
            f"{_names(roster, cells)} {agreeing(len(cells), 'makes', 'make')} ",
            linked(Value(made), cells[0]),
            ". ",
        )
    if calls and not any(gap for gap, _ in calls):
        yield "No framework adds a call. "
    if len(zeros) > 1:
        yield "Each is set against the baseline on its own protocol. "
    yield from _not_ok(roster, (cell for cell in contenders(lead) if not stakes.is_live(cell)))


def _not_ok(roster: Roster, cells: Iterable[Cell]) -> Parts:
    cells = list(cells)
    for status, verbs in _NOT_OK.items():
        if own := [cell for cell in cells if cell.status == status]:
            verb = Value(agreeing(len({cell.adapter for cell in own}), *verbs))
            yield from (f"{_names(roster, own)} ", linked(verb, own[0]), ". ")


def _success(lead: Comparison, roster: Roster) -> Parts:
    live = [cell for cell in lead.cells if stakes.is_live(cell)][:_MOST_NAMED]
    for place, cell in enumerate(live):
        rate, cost = stakes.success_rate(cell), stakes.cost_per_success(cell)
        yield (
            f"; {roster.title(cell)} in "
            if place
            else f"With the live model, {roster.title(cell)} succeeds in "
        )
        yield from (replace(rate, text=rate.notes[0], notes=()), f" trials (95% interval {rate.notes[1]})")
        if "$" in cost.text:
            yield from (", at ", cost, " a success")
    yield from [". "] * bool(live)


def _money(lead: Comparison, roster: Roster, prices: stakes.Prices) -> Parts:
    """For each model, the heaviest framework beside its baseline."""
    heaviest = {cell.model: cell for _, cell in _weighed(lead)}
    opening: list[str | Value] = ["At ", stakes.RUNS, " runs a month, "]
    cached = "with the prompt cache"
    for model in dict.fromkeys(cell.model for cell in lead.cells):
        cells = [cell for cell in contenders(lead) if cell.model == model][:2]
        if model in heaviest:
            cells = [*filter(None, [lead.zero_of(heaviest[model])]), heaviest[model]]
        bills = [(cell, bill) for cell in cells if (bill := stakes.month(cell, prices)).text != DASH]
        for place, (cell, bill) in enumerate(bills):
            title = cell.adapter if cell.adapter == cell.baseline else roster.title(cell)
            yield from (f" and {title} ",) if place else (*(opening or [f"On {model}, "]), f"{title} costs ")
            yield from (bill, " (", bill.cached, f" {cached})") if bill.cached else (bill,)
            opening, cached = [], "cached" if bill.cached else cached
        yield from [". "] * bool(bills)


def _break_even(lead: Comparison, every: Sequence[Comparison], roster: Roster) -> Parts:
    """What speaks for the heaviest: the calls that would repay the tare, and where it is lighter."""
    heavy = [cell for times, cell in _weighed(lead) if times >= 1 + _ALIKE][-2:]
    opening = "repays its tare if its prompt spares a real model"
    for cell in (cell for cell in heavy if stakes.break_even(lead, cell)):
        repay = stakes.calls_to_repay(lead, cell)
        yield from (
            f"{roster.title(cell)} {opening} ",
            repay,
            " calls a run. " if "real" in opening else ". ",
        )
        opening = "needs"
        if lighter := _at_its_lightest(lead, cell, every):
            times, other, where = lighter
            yield from (
                f"{where}, it sends ",
                _more(times, other),
                " than the baseline. " if times < 2 else ". ",
            )


def _at_its_lightest(
    lead: Comparison, cell: Cell, every: Sequence[Comparison]
) -> tuple[float, Cell, str] | None:
    """The nearest work in which it sends less than the baseline, or else its lightest variant."""
    wins = [
        (pair[0] / pair[1], other)
        for each in every
        if (other := each.cell_of(cell.adapter, cell.protocol))
        and (pair := each.pair(other, "input_tokens"))
        and pair[0] < pair[1] * (1 - _ALIKE)
    ]
    if wins:
        times, other = min(
            wins,
            key=lambda win: (
                win[1].scenario != cell.scenario,
                len(win[1].params.items() - cell.params.items()),
            ),
        )
        changed = joined(settings(dict(sorted(other.params.items() - cell.params.items()))))
        return (
            times,
            other,
            f"With {changed}"
            if other.scenario == cell.scenario and changed
            else f"In {listed([other.scenario, *settings(other.params)])}",
        )
    variants = [
        (pair[0] / pair[1], other)
        for other in lead.cells
        if other.adapter.startswith(f"{cell.adapter}:")
        and other.baseline == cell.baseline
        and (pair := lead.pair(other, "input_tokens"))
        and pair[0] < (cell.median("input_tokens") or 0)
    ]
    if not variants:
        return None
    times, other = min(variants, key=lambda each: each[0])
    return times, other, f"As {other.adapter}"


def _time(lead: Comparison, roster: Roster) -> Parts:
    cells = [cell for cell in contenders(lead) if cell.status == "ok"]
    if len({cell.timed_on for cell in cells}) > 1:
        return
    steps = sorted(
        (c for c in cells if c.measured("step_overhead_ms")), key=lambda c: c.median("step_overhead_ms") or 0
    )
    if steps:
        yield from ("A framework's own time is ", *_span(steps, "step_overhead_ms", "ms a step", roster))
        if (share := stakes.time_share(steps[-1])).live:
            yield from (
                ": at most " if len(steps) > 1 else ": ",
                share,
                " of a run if the model takes ",
                stakes.LATENCY,
                " s a call",
            )
        yield ". "
    name = stakes.start_up(lead.cells)
    if starts := sorted((c for c in cells if c.measured(name)), key=lambda c: c.median(name) or 0):
        yield from ("Start-up takes ", *_span(starts, name, "s", roster), ". ")
    if len(steps) > 1 and tiers(steps, "step_overhead_ms") is None:
        yield "These are too few trials to rank them. "


def _span(cells: Sequence[Cell], name: str, unit: str, roster: Roster) -> Parts:
    """From the quickest to the slowest. Each end is named only with all that tie with it."""
    low, high = cells[0], cells[-1]
    if low is high:
        yield from (_figure(low, name), f" {unit}")
        return
    found = tiers(cells, name)
    if found is None or len(found) == 1:
        yield from (_figure(low, name), " to ", _figure(high, name), f" {unit}", " (all tie)" * bool(found))
        return
    slowest = [cell for cell in cells if cell is high or apart(cell, high, name) == "tie"]
    quick, slow = (f"{_names(roster, own)}{', a tie' * (len(own) > 1)}" for own in (found[0], slowest))
    yield from (_figure(low, name), f" ({quick}) to ", _figure(high, name), f" {unit} ({slow})")


def _survival(comparisons: Sequence[Comparison], roster: Roster, when: str) -> Parts:
    """Each framework by the worst of its cells."""
    setups: dict[str, list[Cell]] = defaultdict(list)
    for cell in (cell for each in comparisons for cell in each.cells):
        setups[roster.name(cell).label].append(cell)
    worst = [
        min(own, key=lambda cell: (cell.status == "ok", stakes.survives(cell))) for own in setups.values()
    ]
    standing = {roster.name(cell) for each in comparisons for cell in contenders(each)}
    cells = [cell for cell in worst if roster.name(cell) in standing]
    opening = f"{when}, "
    for saving, how in (("native", "by {} own persistence"), ("glue", "with glue in the adapter")):
        if own := [cell for cell in cells if stakes.survives(cell) and cell.persistence == saving]:
            verb, whose = agreeing(len(own), ("repeats", "its"), ("repeat", "their"))
            yield from (
                f"{opening}{_names(roster, own)} {verb} ",
                linked(Value("no tool call"), own[0]),
                f", {how.format(whose)}. ",
            )
            opening = ""
    losers: dict[tuple[str, bool], list[Cell]] = defaultdict(list)
    for cell in cells:
        if stakes.most_repeated(cell) is not None and not stakes.survives(cell):
            losers[_repeated(cell), cell.persistence in ("native", "glue")].append(cell)
    for (most, saves), own in losers.items():
        verb = (
            agreeing(len(own), "repeats", "repeat")
            if saves
            else agreeing(len(own), "saves nothing, and repeats", "save nothing, and repeat")
        )
        yield from (
            f"{opening}{_names(roster, own)} {verb} ",
            linked(Value(most), own[0]),
            " tool calls" * bool(opening),
        )
        opening = ""
        for tuned in filter(None, (stakes.better_variant(cell, worst) for cell in own)):
            fewer = linked(Value(_repeated(tuned)), tuned)
            yield from (", or ", fewer, f" as {tuned.adapter} ({tuned.persistence})")
        yield ". "
    yield from _not_ok(roster, cells)


def _repeated(cell: Cell) -> str:
    repeats = samples(cell, "repeated_tool_calls")
    return "up to " * (min(repeats) < max(repeats)) + f"{max(repeats):,g}"
