"""Writes the sentences that open the report. answer.js writes them again for a reader's settings."""

from collections.abc import Iterator, Sequence

from harness.report.sections.overview.cost_and_payback import RUNS_A_MONTH
from harness.report.sections.overview.cost_chart import TIE, at_most
from harness.report.view.model import DASH, CostBar, CostChart, Finding
from harness.report.view.numbers import gap, percent
from harness.report.view.wording import agreeing, counted, joined

AGREEMENT = 0.05
"""Two sets of conversations agree on a framework whose two ratios are this close."""
_MOST_NAMED = 3


def answer(chart: CostChart) -> Iterator[Finding]:
    """Say which frameworks are cheapest, which cost most, and which forget."""
    frameworks = [bar for bar in chart.bars if bar.standing != "baseline"]
    ranked = sorted((bar for bar in frameworks if bar.times is not None), key=lambda bar: bar.times or 0)
    usual = next((bar for bar in chart.bars if bar.standing == "baseline" and not bar.on_another_model), None)
    amount = (
        f"{usual.cost.text} for {RUNS_A_MONTH:,} {chart.unit}" if usual and usual.cost.text != DASH else ""
    )
    baseline = "no framework" + (f", which costs {amount}." if amount else ".")
    if ranked[1:]:
        yield _cheapest(ranked, len(frameworks), baseline)
        if expensive := [bar for bar in reversed(ranked) if bar.standing == "expensive"]:
            yield _most_expensive(*expensive)
    elif ranked:
        ending = "no framework on its model." if ranked[0].on_another_model else baseline
        yield Finding(ranked[0].name.title, (f" costs {_than(ranked[0])} {ending}",))
    elif amount:
        yield Finding("With no framework", (f", the cost is {amount}.",))
    if names := [bar.name.title for bar in frameworks if bar.standing == "forgets"]:
        forget = agreeing(len(names), "as it comes, it forgets", "as they come, they forget")
        yield Finding(f"Avoid {joined(names)} for a long conversation", (f": {forget} part of it.",))
    elif ranked and chart.unit == "conversations":
        yield Finding(
            agreeing(len(ranked), "It does not forget", "None of them forgets"), (" the conversation.",)
        )


def _cheapest(ranked: Sequence[CostBar], every: int, baseline: str) -> Finding:
    tied = [bar for bar in ranked if bar.standing == "cheapest"]
    level = sum(bar.standing == "level" for bar in ranked)
    if level > len(tied) and len(tied) <= _MOST_NAMED:
        names = joined([f"{bar.name.title} ({bar.gap.text})" for bar in tied])
        return Finding(
            f"{len(tied) + level} of {every} frameworks cost at most {TIE:.0%} more",
            (f" than {baseline} The cheapest {agreeing(len(tied), 'is', 'are')} {names}.",),
        )
    who = (
        joined([bar.name.title for bar in tied])
        if len(tied) <= _MOST_NAMED
        else f"{len(tied)} of {every} frameworks"
    )
    opening = f"{who} {agreeing(len(tied), 'is the cheapest', 'tie for cheapest')}"
    if all(at_most(abs((bar.times or 0) - 1), TIE) for bar in tied):
        return Finding(opening, (f", within {TIE:.0%} of {baseline}",))
    low, high = tied[0].gap.text, tied[-1].gap.text
    how_much = _than(tied[0]) if low == high else f"{low} to {high} against"
    return Finding(opening, (f", at {how_much} {baseline}",))


def _most_expensive(first: CostBar, *rest: CostBar) -> Finding:
    where = " on its model" if first.on_another_model else ""
    others = [f"{bar.name.title} ({bar.gap.text})" for bar in rest[: _MOST_NAMED - 1]]
    then = f", then {joined(others)}" if others else ""
    return Finding(f"{first.name.title} adds the most", (f": {_than(first)} no framework{where}{then}.",))


def _than(bar: CostBar) -> str:
    times = bar.times or 0
    if times >= 2:
        return f"{times:.1f} times as much as"
    return "the same as" if gap(times) == "0%" else f"{percent(times)} {'more' if times > 1 else 'less'} than"


def comparison(chart: CostChart) -> Finding | None:
    """Say whether the recorded conversations agree with the leading work."""
    differing, agreeing_bars = [], 0
    for bar in (bar for bar in chart.bars if bar.standing != "baseline"):
        if bar.disagreement:
            differing.append(f"{bar.name.title} ({bar.disagreement})")
        elif bar.times and bar.recorded_times:
            if abs(bar.recorded_times / bar.times - 1) > AGREEMENT:
                differing.append(f"{bar.name.title} ({bar.recorded_gap.text} there)")
            else:
                agreeing_bars += 1
    recorded, alike = f"The {counted(chart.recorded, 'recorded conversation')}", f"within {AGREEMENT:.0%}."
    ending = agreeing(chart.recorded, "s", "")
    if differing:
        rest = f" On the others they agree {alike}" if agreeing_bars else ""
        return Finding(f"{recorded} disagree{ending}", (f" on {joined(differing)}.{rest}",))
    return Finding(f"{recorded} agree{ending}", (f", {alike}",)) if agreeing_bars else None
