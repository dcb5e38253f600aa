"""Describes a rule in words. It reads the fields that decide the rule, so the two cannot differ."""

from harness.report.claims.find_cells import CellFinder
from harness.report.claims.model import Operand, Part, Rule
from harness.report.claims.rules import bounds
from harness.report.view.wording import listed
from harness.report.view.wording import settings as format_settings


def rule_of(part: Part, finder: CellFinder) -> str:
    if change := part.overtaken:
        return f"Overtaken if {change.of} ran with {change.package} {change.seen_in} or later."
    if part.unmeasured:
        return ""
    works = {}
    for selector, _ in part.selectors():
        same = [
            set(varied) for each, varied in part.selectors() if finder.work(each) is finder.work(selector)
        ]
        works[selector.partition("@")[2]] = finder.describe(selector, set.intersection(*same))
    places = listed(text if not name else f"{text} ({name})" for name, text in sorted(works.items()))
    shared = [_sentence(rule, finder) for rule in part.rules]
    cases = [
        ", and ".join([*format_settings(case.settings), *(_sentence(rule, finder) for rule in case.rules)])
        for case in part.cases
    ]
    numbered = "; ".join(f"({number}) {case or 'no change'}" for number, case in enumerate(cases, 1))
    return f"On {places}: " + ". Cases: ".join(filter(None, ["; and ".join(shared), numbered])) + "."


def command(part: Part, finder: CellFinder) -> str:
    """Build one command that runs all the part's cells. A second run would replace the first's results."""
    works = [(finder.work(each), each.partition("@")[0]) for each, _ in part.selectors()]
    options = [f"--suite {work.suite}" for work, _ in works]
    options += [f"--scenario {work.scenario}" for work, _ in works]
    options += [f"--adapter {adapter}" for _, adapter in works]
    return " ".join(["python -m harness run", *dict.fromkeys(options)])


def _sentence(rule: Rule, finder: CellFinder) -> str:
    who = _each(rule.of, finder)
    if rule.completes:
        return f"{who} must pass every check"
    if rule.finding:
        return f'for {who}, the {finder.name(rule.finding)} must contain "{rule.says}" in every trial'
    if rule.grows:
        return f"for {who}, the input tokens must be {rule.grows.order} in the {rule.grows.parameter}"
    if others := rule.below or rule.above:
        demand = f"{'lower' if rule.below else 'higher'} than for {_each(others, finder)}"
    else:
        demand = _range(*bounds(rule)) + (" in every trial" if rule.every_trial else "")
    demand += f" (about {rule.about:,g})" if rule.about is not None else ""
    passing = ", in a run that passes every check" if rule.failed == "refutes" else ""
    return f"for {who}, {_figure(rule, finder)} must be {demand}{passing}"


def _each(selectors: list[str], finder: CellFinder) -> str:
    return ("each of " if len(selectors) > 1 else "") + listed(map(finder.label, selectors))


def _figure(rule: Rule, finder: CellFinder) -> str:
    text = f"the {finder.name(rule.metric)}"
    if not rule.derived:
        return text
    if isinstance(rule.minus, float) and rule.times == -1 and not rule.operands:
        return f"{rule.minus:g} minus {text}"
    for word, operand in (("plus", rule.plus), ("minus", rule.minus), ("divided by", rule.over)):
        text += "" if operand is None else f", {word} {_operand(operand, finder)}"
    return text + (f", times {rule.times:g}" if rule.times != 1 else "") + ","


def _operand(operand: Operand | float, finder: CellFinder) -> str:
    if not isinstance(operand, Operand):
        return f"{operand:g}"
    name = f"the {finder.name(operand.metric) or 'same'}"
    return f"{name} for {finder.label(operand.of)}" if operand.of else name


def _range(low: float | None, high: float | None) -> str:
    if low is None:
        return f"at most {high:,g}" if high else "0"
    if high is None:
        return f"at least {low:,g}"
    return f"{low:,g}" if low == high else f"from {low:,g} to {high:,g}"
