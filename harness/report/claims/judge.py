"""Judges each part of a claim, and then the claim as a whole."""

from contextlib import suppress
from dataclasses import replace
from statistics import median

from packaging.version import InvalidVersion, Version

from harness.report.claims.describe_rule import command, rule_of
from harness.report.claims.find_cells import CellFinder, NotRun
from harness.report.claims.model import Claim, Overtaken, Part, Shown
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
    parts = tuple(_judge_part(part, replace(finder, default_work=part.work)) for part in claim.parts)
    by_source: dict[bool, list[Verdict]] = {}
    for part, judged in zip(claim.parts, parts, strict=True):
        by_source.setdefault(part.rival, []).append(judged.verdict)
    verdicts = {min(own, key=_WEAKEST_FIRST.index) for own in by_source.values()}
    verdict = min(verdicts, key=_WEAKEST_FIRST.index)
    # Two sources that contradict each other cannot both hold, so the weaker one must not decide.
    if "not run" in verdicts:
        verdict = "not run"
    elif len(verdicts) > 1 and verdicts & {"holds", "holds only if"}:
        verdict = "holds only if"
    return JudgedClaim(claim.id, claim.about, claim.note, parts, verdict)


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
    measured = (*judged.measured, *_shown(part.shown, finder))
    return replace(judged, measured=measured, evidence=_evidence(part, finder))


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
    if lacking:
        return replace(judged, detail=lacking[0], commands=(command(part, finder),))
    if any(answer is None for _, answer in answers):
        longer = f"{command(part, finder)} --repeat {_MORE_TRIALS}"
        return replace(judged, detail="The timings scatter too widely to give an order.", commands=(longer,))
    met = [when for when, answer in answers if answer]
    if len(met) == len(answers):
        return replace(judged, verdict="holds")
    return replace(judged, verdict="holds only if" if met else "does not hold", detail=", or if ".join(met))


def _evidence(part: Part, finder: CellFinder) -> tuple[Link, ...]:
    found = (finder.given(settings).find(selector) for selector, settings in part.selectors())
    cells = {address_of(cell): cell for cell in found if cell}
    links = []
    for address, cell in cells.items():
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


def _shown(shown: list[Shown], finder: CellFinder) -> tuple[str, ...]:
    texts = []
    for each in shown:
        with suppress(NotRun):
            if samples := values(finder, finder.cell(each.of, even_failed=True), each.metric):
                figure = f"{finder.label(each.of)} {format_figure(median(samples))}"
                texts.append(f"{finder.name(each.metric)}: {figure} (not judged)")
    return tuple(texts)
