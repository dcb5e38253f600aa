"""Ranks the frameworks by cost for the first screen's chart. The page's script has the same rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from harness.output.money import ESTIMATE
from harness.report.sections.overview.cost_and_payback import is_live, monthly
from harness.report.sections.overview.failure_causes import WRONG, cause, passing_variant
from harness.report.sections.overview.leading_scenario_costs import Outcome, Work
from harness.report.sections.topics.conversations import cost_metric, credits
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.columns import linked
from harness.report.view.costs import as_it_comes, baseline_cache_notes
from harness.report.view.model import Cost, CostBar, CostChart, CostGroup, Standing, Value, WorkingVariant
from harness.report.view.numbers import gap
from harness.report.view.significance import by_chance
from harness.report.view.wording import agreeing, counted, joined, listed
from harness.results.model import Cell, Results

TIE = 0.02
"""Costs that are closer tie, since a few tokens or the cache's step can put them in another order."""
_GROUPS = {
    "baseline": "",
    "cheapest": "Cheapest",
    "level": f"Also at most {TIE:.0%} above no framework",
    "expensive": "More expensive",
    "other": "On another model: compare the ratio, not the dollars",
    "forgets": "Forgets part of the conversation, so not ranked",
    "unranked": "Not ranked",
}


def cost_chart(work: Work, recorded: Work | None, results: Results, labels: AdapterLabels) -> CostChart:
    cells = work.leading_cells
    model = Counter(cell.model for cell in cells or work.cells).most_common(1)[0][0]
    bars = _with_standings([_bar(cell, work, recorded, labels, model) for cell in cells])
    bars.sort(key=lambda bar: (bar.times or 0, _usd(bar), bar.name.title))
    models = {model, *(cell.model for cell in cells if work.outcome(cell.adapter, cell.protocol).cost)}
    baselines: dict[str, Cell] = {}
    for cell in sorted(work.cells, key=lambda cell: cell.adapter != labels.baseline):
        if cell.is_baseline and cell.model in models:
            baselines.setdefault(cell.model, cell)
    bars[:0] = (
        replace(_bar(c, work, recorded, labels, model), standing="baseline") for c in baselines.values()
    )
    groups = []
    for key, title in _GROUPS.items():
        own = tuple(bar for bar in bars if _group(bar) == key)
        groups.append(CostGroup(key, "Tied for cheapest" if key == "cheapest" and own[1:] else title, own))
    live = any(map(is_live, work.cells))
    return CostChart(
        "conversations" if work.is_conversation else "successful runs" if live else "runs",
        model,
        tuple(groups),
        recorded.conversations if recorded else 0,
        listed(cell.model for cell in recorded.cells) if recorded else "",
        len({cell.protocol for cell in cells if cell.model == model}) > 1,
        tuple(_notes(work, recorded, bars, labels)),
        tuple(credits(results, (g.first.scenario for each in (work, recorded) if each for g in each.groups))),
    )


def at_most(times: float, limit: float) -> bool:
    """Compare ratios as they are shown, to a tenth of a percent."""
    return round(1000 * times) <= round(1000 * limit)


def _usd(bar: CostBar) -> float:
    return (bar.cost.live.usd or 0) if isinstance(bar.cost.live, Cost) else 0


def _group(bar: CostBar) -> str:
    return "other" if bar.on_another_model and bar.cost.live else bar.standing


def _bar(cell: Cell, work: Work, recorded: Work | None, labels: AdapterLabels, model: str) -> CostBar:
    own = work.outcome(cell.adapter, cell.protocol)
    beside = recorded.outcome(cell.adapter, cell.protocol) if recorded else None
    bar = CostBar(labels.name(cell), "unranked", *_values(own), on_another_model=cell.model != model)
    if beside:
        cost, ratio = _values(beside)
        bar = replace(bar, recorded_cost=cost, recorded_gap=ratio, disagreement=_disagreement(own, beside))
    bar = replace(bar, cause=cause(cell, work, recorded))
    if bar.cause and (variant := passing_variant(cell, work, recorded)):
        figures = _values(work.outcome(variant.adapter, variant.protocol))
        bar = replace(bar, working_variant=WorkingVariant(labels.variant_title(variant.adapter), *figures))
    if "forgets" not in (own.problem, beside and beside.problem):
        return bar
    # What forgets sends less, so it gets no cost at all.
    said, beside_said = (
        linked(Value(each.problem) if each.problem else Value("remembers", tone="good"), each.cell)
        if each and each.cell
        else Value("not measured")
        for each in (own, beside)
    )
    return replace(
        bar, standing="forgets", cost=Value(), gap=said, recorded_cost=Value(), recorded_gap=beside_said
    )


def _values(outcome: Outcome) -> tuple[Value, Value]:
    """Give the cost and the gap, or no cost and the reason."""
    cell, cost, ratio = outcome.cell, outcome.cost, outcome.ratio
    if cell is None:
        return Value(), Value("not measured")
    if cost is None:
        return Value(), linked(Value(outcome.problem or ""), cell)
    against = Value(gap(ratio.times), live=ratio) if ratio else Value("no baseline")
    shown = cost_metric(cell) or as_it_comes(cell)
    return linked(monthly(cost), cell, shown), linked(against, cell, shown)


def _disagreement(own: Outcome, beside: Outcome) -> str:
    if beside.problem in WRONG and not own.problem:
        return f"{beside.problem} only there"
    if own.problem in WRONG and not beside.problem:
        return "passes only there"
    return ""


def _with_standings(bars: Sequence[CostBar]) -> list[CostBar]:
    ratios = [bar.times for bar in bars if bar.times is not None]
    lowest = min(ratios, default=1)
    # A framework that saves less than a tie over no framework does not set a mark of its own.
    tied = (1 + TIE) * (max(lowest, 1) if at_most(1 - TIE, lowest) else lowest)

    def standing(times: float) -> Standing:
        if at_most(times, tied) and ratios[1:]:
            return "cheapest"
        return "level" if at_most(times, 1 + TIE) else "expensive"

    return [bar if bar.times is None else replace(bar, standing=standing(bar.times)) for bar in bars]


def _saves_on_tools(cell: Cell, work: Work) -> bool:
    """True if a cell costs visibly less than its baseline, and its tool definitions explain most of that."""
    ratio = work.outcome(cell.adapter, cell.protocol).ratio
    baseline = work.groups[0].cell_of(cell.baseline, cell.protocol)
    if not ratio or not baseline or ratio.times > 1 - TIE / 4:
        return False
    saved = (baseline.median("input_tokens") or 0) - (cell.median("input_tokens") or 0)
    return _tool_definition_tokens(baseline) - _tool_definition_tokens(cell) > 0.8 * saved > 0


def _tool_definition_tokens(cell: Cell) -> float:
    parts = [trial.breakdown.call_parts for trial in cell.trials if trial.breakdown]
    return median([sum(each.get("tool_schemas", ())) for each in parts] or [0])


def _notes(
    work: Work, recorded: Work | None, bars: Sequence[CostBar], labels: AdapterLabels
) -> Iterator[str]:
    def named(each: Work) -> str:
        return joined([group.title for group in each.groups])

    if work.is_conversation:
        same = counted(work.conversations, "conversation")
        yield f"Every framework replayed the same {same} ({named(work)}), and costs are scaled up from those."
    else:
        yield f"Every framework did the same task ({named(work)})."
    if recorded:
        ones = agreeing(recorded.conversations, "one is", "ones are")
        sets = joined([f'"{group.title}"' for group in recorded.groups])
        yield f"The recorded {ones} from the {agreeing(len(recorded.groups), 'set', 'sets')} {sets}."
    if names := [labels.name(cell).title for cell in work.leading_cells if _saves_on_tools(cell, work)]:
        yield f"Shorter tool definitions are why {joined(names)} can cost less than no framework."
    for bar in (bar for bar in bars if bar.on_another_model and bar.standing != "baseline"):
        if isinstance(bar.cost.live, Cost):
            model, beside = bar.cost.live.bills[0].model, bar.recorded_cost.live
            other = beside.bills[0].model if isinstance(beside, Cost) else model
            there = "" if other == model else f", and on {other} in the recorded conversations"
            yield f"{bar.name.title} runs on {model}{there}."
    yield (
        '"No framework" is a short loop on the provider\'s own client. '
        "Each framework is compared with one on its own API and model, so equal ratios can differ in dollars."
    )
    yield from baseline_cache_notes(work.cells)
    costs = [bar.cost.live for bar in bars if isinstance(bar.cost.live, Cost)]
    if all(cost.usd for cost in costs):
        yield '"As it comes" is with default settings, and what those get from the prompt cache.'
    else:
        yield "Where a model has no price, the ratio is that of the input tokens."
    if any(cost.estimate for cost in costs):
        yield f"{ESTIMATE} marks an estimate."
    unclear = [
        labels.name(cell).title
        for cell in work.leading_cells
        if (baseline := work.groups[0].cell_of(cell.baseline, cell.protocol))
        and by_chance(cell, baseline, "input_tokens")
    ]
    if unclear:
        yield f"Live replies vary, and these trials cannot tell {listed(unclear)} from no framework."
