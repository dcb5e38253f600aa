"""Builds the first page's table, with a row for each framework: its cost and the requirements it met."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from harness.report.sections.overview.cost_and_payback import is_live, success_rate
from harness.report.sections.overview.leading_scenario_costs import Work
from harness.report.sections.overview.requirements import REQUIREMENTS, Answer, Judge
from harness.report.view.adapter_labels import AdapterLabels, framework
from harness.report.view.columns import linked
from harness.report.view.model import (
    CostBar,
    CostChart,
    DecisionTable,
    Finding,
    Heading,
    Name,
    Row,
    RowGroup,
    Table,
    Tone,
    Value,
)
from harness.report.view.wording import joined

_SHOWN: dict[str, tuple[str, Tone | None]] = {
    "met": ("yes", "good"),
    "glue": ("with your code", "fair"),
    "unmet": ("no", "poor"),
    "unknown": ("cannot tell", None),
}
_ALWAYS_SHOWN = ("cache", "memory", "crash", "approval")
_COST_STATES = {"cheapest": "met", "level": "unmet", "expensive": "unmet", "forgets": "unmet"}

Answers = Mapping[Name, Mapping[str, Answer]]


def judge_frameworks(chart: CostChart | None, judge: Judge, labels: AdapterLabels) -> Answers:
    """Judge the chart's frameworks, the lowest ratio first, and then those that ran only other work."""
    bars = sorted(chart.bars if chart else (), key=lambda bar: (bar.times is None, bar.times or 0))
    names = [bar.name for bar in bars if bar.standing != "baseline"]
    others = {framework(label) for label in labels.names} - labels.baselines - {n.framework for n in names}
    return {name: judge.of(name.adapter) for name in (*names, *map(labels.framework_name, sorted(others)))}


def decision_table(
    answers: Answers, chart: CostChart | None, work: Work | None, judge: Judge, labels: AdapterLabels
) -> DecisionTable | None:
    known = {key for own in answers.values() for key, each in own.items() if each.cell or each.by_variant}
    if not answers or not (chart or known):
        return None
    bars = {bar.name: bar for bar in (chart.bars if chart else ())}
    live = {labels.name(cell): cell for cell in (work.cells if work else ()) if is_live(cell)}
    headings = [Heading("Cost", "as it comes"), Heading("Against no framework")] if chart else []
    headings += [Heading("Succeeded", "with the 95% interval")] if live else []
    shown = [key for key in (_ALWAYS_SHOWN if known.intersection(_ALWAYS_SHOWN) else known) if key in known]
    details = {"cache": "on Claude" if judge.cache_was_tried else "on its default API"}
    headings += [
        Heading(each.label, details.get(each.key, ""), "word", False, "" if each.key in shown else each.key)
        for each in REQUIREMENTS[1:]
    ]
    rows, states = [], {}
    rivals = sum(bar.times is not None and bar.standing != "baseline" for bar in bars.values()) > 1
    for name, own in answers.items():
        values = list(_costs(bars.get(name))) if chart else []
        values += [success_rate(live[name]) if name in live else Value()] if live else []
        rows.append(Row(name, (*values, *(_value(each, labels) for each in own.values()))))
        cost = _COST_STATES.get(bars[name].standing, "unknown") if name in bars and rivals else "unknown"
        states[name.adapter] = {"cost": cost} | {key: _state(each) for key, each in own.items()}
    notes = []
    if any(each.state == "glue" for own in answers.values() for each in own.values()):
        notes.append("Your code saves and loads the state where the framework has no switch for that.")
    if "cache" in known and not judge.cache_was_tried:
        notes.append("Who asks for Claude's cache was not measured in this run. --suite cache does that.")
    table = Table(
        "What each framework does", tuple(headings), (RowGroup("defaults", "", tuple(rows)),), tuple(notes)
    )
    return DecisionTable(REQUIREMENTS, table, states)


def _costs(bar: CostBar | None) -> tuple[Value, Value]:
    if bar is None:
        return Value(), Value("not measured")
    other = bar.on_another_model and bar.cost.live
    gap = replace(bar.gap, text="not ranked") if bar.standing == "forgets" else bar.gap
    return bar.cost.with_notes("another model" if other else None), gap


def _state(answer: Answer) -> str:
    return answer.state + (" mostly" if answer.mostly else "") + (" variant" if answer.by_variant else "")


def _value(answer: Answer, labels: AdapterLabels) -> Value:
    value = Value("not measured")
    if answer.cell:
        text, tone = _SHOWN[answer.state]
        if answer.mostly:
            text, tone = "mostly" + (f", {text}" if answer.state == "glue" else ""), "fair"
        value = linked(Value(text, answer.notes, tone=tone), answer.cell)
    if (better := answer.by_variant) and better.cell:
        if labels.trait(better.cell, "cache_switch"):
            return linked(Value("with a switch", tone="fair"), better.cell)
        text = f'{"mostly" if better.mostly else "yes"} with "{labels.variant_title(better.cell.adapter)}"'
        value = replace(value, by_variant=linked(Value(text), better.cell))
    return value


def findings(answers: Answers, judge: Judge, chart: CostChart | None) -> Iterator[Finding]:
    """Say who fails the leading work, who uses Claude's cache and, if no cost leads, who resumes."""
    if failing := [bar for bar in (chart.bars if chart else ()) if bar.standing == "unranked" and bar.cause]:
        mended = all(bar.working_variant for bar in failing)
        opening = "Failing this work until a setting is changed:" if mended else "Failing this work:"
        yield Finding(opening, (f" {joined([bar.name.title for bar in failing])}.",))
    if judge.cache_was_tried and any(each["cache"].state == "unmet" for each in answers.values()):
        using = [name.title for name, each in answers.items() if each["cache"].is_met]
        where = f" only in {joined(using)}" if using else " in none of them"
        rest = f"{where}. Without it, all input is billed at the full price."
        yield Finding("On Claude, the prompt cache is on by default", (rest,))
    said: list[tuple[str, str, str]] = []
    for key, after in () if chart else (("crash", "a crash"), ("approval", "an approval")):
        said += [
            (key, "met", f"Resuming after {after} as they come:"),
            (key, "glue", f"Resuming after {after} with your code:"),
            (key, "unmet", f"Failing or repeating work after {after}:"),
        ]
    for key, state, opening in said:
        own = [
            name.title + (" (mostly)" if each[key].mostly else "")
            for name, each in answers.items()
            if each[key].state == state
        ]
        if own:
            yield Finding(opening, (f" {joined(own)}.",))
