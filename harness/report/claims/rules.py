"""Applies each kind of rule, and returns whether it is met and what was measured."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from statistics import median
from typing import NamedTuple

from harness.report.claims.find_cells import CellFinder, NotRun
from harness.report.claims.model import Operand, Rule
from harness.report.view.cell_groups import trial_count
from harness.report.view.significance import BUSY, NOISE
from harness.report.view.wording import counted, listed
from harness.results.compare.rank_test import RankTest
from harness.results.growth import late_growth, sweep
from harness.results.model import Cell

ABOUT = 0.25
FEWEST_TRIALS = 5


class RuleResult(NamedTuple):
    met: bool | None
    """None where the trials scatter too widely to tell."""
    text: str


def all_met(answers: Iterable[bool | None]) -> bool | None:
    found = set(answers)
    return False if False in found else None if None in found else True


def is_timing(metric: str | None) -> bool:
    return bool({"s", "ms"}.intersection((metric or "").split("_")))


def format_figure(value: float) -> str:
    return f"{value + 0:,.0f}" if abs(value) >= 100 or not value else f"{value:.3g}"


def bounds(rule: Rule) -> tuple[float | None, float | None]:
    if rule.about is None:
        return rule.at_least, rule.at_most
    low, high = rule.about * (1 - ABOUT), rule.about * (1 + ABOUT)
    # Two timings that tie do not bear out that one takes longer.
    return max(low, NOISE.ratio) if _is_timing_ratio(rule) and rule.about > NOISE.ratio else low, high


def _is_timing_ratio(rule: Rule) -> bool:
    alone = (rule.plus, rule.minus, rule.times) == (None, None, 1)
    return alone and is_timing(rule.metric) and rule.over is not None and rule.over.metric is None


def apply(rule: Rule, finder: CellFinder) -> RuleResult:
    if rule.grows:
        # A sweep has several cells, so its status is that of its longest run.
        finder = finder.given({rule.grows.parameter: rule.grows.values[-1]})
    kind = _grows if rule.grows else _finding if rule.finding else _bounded if rule.bounded else _ranked
    figures, failures = {}, defaultdict(list)
    for selector in rule.of:
        cell, label = finder.cell(selector, even_failed=True), finder.label(selector)
        if rule.idle:
            _need_quiet(finder, cell, trial_count(cell))
        if cell.status == "failed" and (rule.completes or rule.failed == "refutes"):
            failures[(cell.reason or "no reason given").rstrip(".")].append(label)
            if rule.metric:
                with suppress(NotRun):
                    figures[label] = kind(rule.model_copy(update={"failed": "counts"}), finder, selector)
        else:
            figures[label] = RuleResult(True, "passed") if rule.completes else kind(rule, finder, selector)
    name = rule.called or finder.name(rule.metric or rule.finding)
    measured = "; ".join(f"{label} {seen.text}" for label, seen in figures.items())
    texts = [f"{name}: {measured}" if name else measured] if figures else []
    texts += [f"{listed(labels)} failed ({reason})" for reason, labels in failures.items()]
    return RuleResult(not failures and all_met(seen.met for seen in figures.values()), "; ".join(texts))


def values(cell: Cell, metric: str) -> list[float]:
    if metric == "late_growth":
        figure = late_growth(cell)
        return [] if figure is None else [figure]
    if metric == "largest_request_tokens":
        return [max(trial.call_tokens) for trial in cell.trials if trial.call_tokens]
    return [*cell.measured(metric)]


def _need_quiet(finder: CellFinder, cell: Cell, trials: int) -> None:
    if trials < FEWEST_TRIALS:
        had = counted(trials, "trial")
        raise NotRun(f"A timing or a race needs {FEWEST_TRIALS} trials, and {cell.adapter} had {had}.")
    if (finder.results.other_load or 0) > BUSY or finder.jobs(cell) > 1:
        raise NotRun("The figure needs an idle machine, and other work ran beside these trials.")


def _samples(rule: Rule, finder: CellFinder, selector: str, metric: str | None = None) -> list[float]:
    cell, metric = finder.cell(selector, rule.failed == "counts"), metric or rule.metric or ""
    found = values(cell, metric)
    if metric == rule.metric and rule.or_else:
        found += values(cell, rule.or_else)
    if metric == rule.metric and rule.if_absent is not None:
        found += [rule.if_absent] * (trial_count(cell) - len(found))
    if not found:
        raise NotRun(f"{cell.adapter} on {cell.scenario} has no figure for {finder.name(metric)}.")
    if is_timing(metric):
        _need_quiet(finder, cell, len(found))
        if cell.timed_on != finder.cell(rule.of[0], even_failed=True).timed_on:
            raise NotRun("The timings come from different machines.")
    return found


def _with_range(samples: Sequence[float]) -> str:
    low, high = format_figure(min(samples)), format_figure(max(samples))
    return format_figure(median(samples)) + (f" ({low} to {high})" if low != high else "")


def _bounded(rule: Rule, finder: CellFinder, selector: str) -> RuleResult:
    def operand(given: Operand | float | None, otherwise: float) -> float:
        if isinstance(given, Operand):
            return median(_samples(rule, finder, given.of or selector, given.metric))
        return otherwise if given is None else given

    own = _samples(rule, finder, selector)
    shift, divisor = operand(rule.plus, 0) - operand(rule.minus, 0), operand(rule.over, 1)
    if not divisor:
        raise NotRun(f"The rule divides by a figure that is 0 for {finder.label(selector)}.")
    figures = [(each + shift) / divisor * rule.times for each in own]
    low, high = bounds(rule)
    judged = figures if rule.every_trial else [median(figures)]
    met: bool | None = all((low is None or low <= each) and (high is None or each <= high) for each in judged)
    if rule.over and _is_timing_ratio(rule):
        met = _confirmed(own, _samples(rule, finder, rule.over.of or selector), low, high)
    text = _with_range(figures)
    if rule.operands:
        # Show the operands too, so that they can be compared with the published ones.
        sources = [f"{finder.name(rule.metric)}: {format_figure(median(own))}"]
        for each in rule.operands:
            name = f"{finder.name(each.metric)}: " if each.metric else "and "
            sources.append(
                name + format_figure(operand(each, 0)) + (f" for {finder.label(each.of)}" if each.of else "")
            )
        text = f"{format_figure(median(figures))} ({', '.join(sources)})"
    if rule.or_else and values(finder.cell(selector, even_failed=True), rule.or_else):
        text += f" ({finder.name(rule.or_else)})"
    return RuleResult(met, text)


def _confirmed(own: list[float], theirs: list[float], low: float | None, high: float | None) -> bool | None:
    """Judge a ratio of timings. None unless a rank test confirms that it misses its bounds, or is not 1."""
    ratio = median(own) / median(theirs)
    missed = low if low and ratio < low else high if high and ratio > high else None
    if missed is None and (low or 0) <= 1 <= (high or 1):
        return True
    scaled = [each * (missed or 1) for each in theirs]
    return missed is None if RankTest(NOISE.level, 1).judge(scaled, own)[0] in ("better", "worse") else None


def _ranked(rule: Rule, finder: CellFinder, selector: str) -> RuleResult:
    own, answers, texts = _samples(rule, finder, selector), [], []
    for other in rule.below or rule.above:
        theirs = _samples(rule, finder, other)
        met, remark = _is_lower(*((own, theirs) if rule.below else (theirs, own)), is_timing(rule.metric))
        answers.append(met)
        texts.append(f"{finder.label(other)} {_with_range(theirs)}{remark}")
    return RuleResult(all_met(answers), f"{_with_range(own)}, against {', '.join(texts)}")


def _is_lower(one: list[float], other: list[float], timed: bool) -> RuleResult:
    low, high = sorted((median(one), median(other)))
    if low == high or (timed and high < NOISE.ratio * low):
        return RuleResult(False, " (a tie)")
    # A gap that the test cannot confirm is no proof that there is none.
    if timed and NOISE.judge(one, other)[0] not in ("better", "worse"):
        return RuleResult(None, "")
    return RuleResult(median(one) < median(other), "")


def _grows(rule: Rule, finder: CellFinder, selector: str) -> RuleResult:
    assert rule.grows
    name = rule.grows.parameter
    cells = [finder.given({name: size}).cell(selector) for size in rule.grows.values]
    series = sweep(cells, name, rule.grows.hold_out)
    if series.fit is None:
        raise NotRun(f"No order of growth fits the runs of {finder.label(selector)}.")
    size, tokens = series.measured[-1]
    text = f"{series.fit.order}, with {format_figure(tokens)} input tokens at {format_figure(size)} {name}"
    return RuleResult(series.fit.order == rule.grows.order, text)


def _finding(rule: Rule, finder: CellFinder, selector: str) -> RuleResult:
    assert rule.finding and rule.says
    cell = finder.cell(selector, even_failed=True)
    found = [trial.findings.get(rule.finding, "none") for trial in cell.trials if trial.status != "error"]
    if not found:
        raise NotRun(f"{cell.adapter} on {cell.scenario} has no trials.")
    return RuleResult(all(rule.says in each for each in found), listed(f'"{each[:120]}"' for each in found))
