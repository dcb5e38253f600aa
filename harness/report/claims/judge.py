"""Judges each part of a claim, and then the claim as a whole."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from statistics import StatisticsError, median

from packaging.version import InvalidVersion, Version

from harness.report.claims.describe_rule import command, rule_of
from harness.report.claims.find_cells import CellFinder, NotRun
from harness.report.claims.model import Claim, Operand, Overtaken, Part, Shown, Statement
from harness.report.claims.rules import all_met, apply, format_figure, values
from harness.report.view.model import JudgedClaim, JudgedPart, Link, Verdict
from harness.report.view.urls import address_of
from harness.report.view.wording import settings as format_settings

_WEAKEST_FIRST: tuple[Verdict, ...] = (
    "does not hold",
    "not run",
    "not on this version",
    "holds only if",
    "holds",
)
_MORE_TRIALS = 20


def judge(claim: Claim, finder: CellFinder) -> JudgedClaim:
    rival = _judge_statement(claim.id, claim.rival, finder) if claim.rival else None
    return replace(_judge_statement(claim.id, claim, finder), rival=rival)


def _judge_statement(claim_id: str, said: Statement, finder: CellFinder) -> JudgedClaim:
    parts = tuple(_judge_part(part, replace(finder, default_work=part.work)) for part in said.parts)
    verdict = min((part.verdict for part in parts), key=_WEAKEST_FIRST.index)
    return JudgedClaim(claim_id, said.says, said.source, said.note, parts, verdict)


def _judge_part(part: Part, finder: CellFinder) -> JudgedPart:
    judged = JudgedPart(part.says, "not run", rule=rule_of(part, finder), note=part.note)
    if part.unmeasured:
        judged = replace(judged, detail=part.unmeasured)
    elif part.overtaken:
        try:
            judged = replace(judged, verdict="not on this version", detail=_overtaken(part.overtaken, finder))
        except NotRun as reason:
            judged = replace(judged, detail=str(reason), commands=(command(part, finder),))
    else:
        judged = _by_cases(judged, part, finder)
    return replace(judged, beside=tuple(_shown(part.shown, finder)), evidence=_evidence(part, finder))


def _by_cases(judged: JudgedPart, part: Part, finder: CellFinder) -> JudgedPart:
    answers, measured, lacking = [], [], []
    for number, (when, settings, rules) in enumerate(part.readings, 1):
        try:
            seen = [apply(rule, finder.given(settings)) for rule in rules]
        except NotRun as reason:
            lacking.append(str(reason))
            continue
        answers.append((when, all_met(each.met for each in seen)))
        texts = list(dict.fromkeys(each.text for each in seen))
        measured += [f"({number}) If {when}: {'; '.join(texts)}"] if when else texts
    judged = replace(judged, measured=tuple(measured))
    met = [when for when, answer in answers if answer]
    if met and part.any_case:
        return replace(judged, verdict="holds", detail=f"for example if {met[0]}")
    if lacking:
        return replace(judged, detail=lacking[0], commands=(command(part, finder),))
    if any(answer is None for _, answer in answers):
        longer = f"{command(part, finder)} --repeat {_MORE_TRIALS}"
        detail = "The timings scatter too widely to tell, so this needs more trials."
        return replace(judged, detail=detail, commands=(longer,))
    if len(met) == len(answers):
        return replace(judged, verdict="holds")
    return replace(judged, verdict="holds only if" if met else "does not hold", detail=", or if ".join(met))


def _evidence(part: Part, finder: CellFinder) -> tuple[Link, ...]:
    found = (finder.given(settings).find(selector) for selector, settings in part.selectors())
    cells = {address_of(cell): cell for cell in found if cell}
    metrics = [rule.metric for _, _, rules in part.readings for rule in rules]
    metrics += [shown.metric for shown in part.shown]
    links = []
    for cell in cells.values():
        address = address_of(cell, next((name for name in metrics if name in cell.samples), None))
        # Name each cell with only the parameters that tell it from the others.
        same = [
            other
            for other in cells.values()
            if (other.adapter, other.scenario) == (cell.adapter, cell.scenario)
        ]
        own = {
            name: v for name, v in cell.params.items() if any(other.params.get(name) != v for other in same)
        }
        links.append(Link(", ".join([f"{cell.adapter} on {cell.scenario}", *format_settings(own)]), address))
    return tuple(links)


def _overtaken(change: Overtaken, finder: CellFinder) -> str:
    version = finder.cell(change.of).packages.get(change.package, "")
    with suppress(InvalidVersion):
        if Version(version) >= Version(change.seen_in):
            return f"In {change.package} {version}, {change.change}."
    raise NotRun(f"The rule knows {change.package} from {change.seen_in} on, and this run had another.")


def _shown(shown: list[Shown], finder: CellFinder) -> Iterator[str]:
    def samples(each: Shown, operand: Operand) -> list[float]:
        cell = finder.cell(operand.of or each.of, even_failed=True)
        return values(cell, operand.metric or each.metric)

    for each in shown:
        # A figure that the run lacks is left out.
        with suppress(NotRun, StatisticsError, ZeroDivisionError):
            if each.glue and finder.cell(each.of, even_failed=True).persistence != "glue":
                continue
            shift = median(samples(each, each.minus)) if each.minus else 0
            divisor = median(samples(each, each.over)) if each.over else 1
            figures = [(one - shift) / divisor * each.times for one in samples(each, Operand())]
            yield each.says.format(median=format_figure(median(figures)), most=format_figure(max(figures)))
