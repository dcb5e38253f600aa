"""The table of which frameworks met each of a reader's needs in these results, and at what cost."""

from dataclasses import replace

from harness.report.sections.overview import cost_and_payback
from harness.report.sections.overview.headline_selection import Featured
from harness.report.sections.overview.requirements import NEEDS, Answer, Needs
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.columns import linked
from harness.report.view.model import Chooser, Heading, Row, RowGroup, State, Table, Tone, Value
from harness.results.model import Results

_SHOWN: dict[State, tuple[str, Tone | None]] = {
    "met": ("yes", "good"),
    "effort": ("yes", "fair"),
    "unmet": ("no", None),
    "unknown": ("unclear", None),
}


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
