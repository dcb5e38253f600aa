"""Compares two runs cell by cell, and gives one verdict."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from harness.errors import BadInput
from harness.results.cell_identity import Identity, identity, package_changes, titles
from harness.results.compare.format_numbers import movement
from harness.results.compare.metrics import Pair
from harness.results.compare.model import CellChange, CellVerdict, Comparison, MetricChange, Verdict
from harness.results.compare.rank_test import LEAST_RATIO, RankTest, trials_needed
from harness.results.compare.reprice import COST, at_new_prices
from harness.results.metric_table import COSTS, COUNTS
from harness.results.model import Cell, Results
from harness.results.recount import NO_JOURNALS, counter_of
from harness.tokens import COUNTER_VERSION

_MEASURED = ("ok", "failed")


@dataclass(frozen=True)
class Rules:
    counts_only: bool = False
    strict: bool = False
    """Every cell has to be comparable."""
    least_ratio: float = LEAST_RATIO


@dataclass(frozen=True)
class _Finding:
    verdict: CellVerdict
    why: str
    regression: bool = False
    unmeasured: bool = False
    metrics: tuple[MetricChange, ...] = ()


def compare(old: Results, new: Results, rules: Rules | None = None) -> Comparison:
    rules = rules or Rules()
    matched = list(_match(_by_identity(old, "old"), _by_identity(new, "new")))
    findings = {key: _without_metrics(before, after, old, new) for key, before, after in matched}
    pairs = {
        key: _pair(before, after, old, new, rules.counts_only)
        for key, before, after in matched
        if before and after and not findings[key]
    }
    test = RankTest.shared_by(
        (
            (pair.old.measured(name), pair.new.measured(name))
            for pair in pairs.values()
            for name in pair.scattered
        ),
        rules.least_ratio,
    )
    named = titles(findings)
    cells = []
    for key, before, after in matched:
        finding = findings[key] or _by_metrics(pairs[key], test)
        if rules.strict and (finding.verdict == "not comparable" or (after and after.status == "error")):
            finding = replace(finding, unmeasured=True)
        cells.append(_cell_change(named[key], before, after, finding))
    verdict, why = _verdict(cells, new)
    return Comparison(verdict=verdict, why=why, notes=tuple(_notes(cells, pairs, old)), cells=tuple(cells))


def _pair(old: Cell, new: Cell, old_run: Results, new_run: Results, counts_only: bool) -> Pair:
    repriced, why_not = at_new_prices(old, new, old_run, new_run)
    return Pair(repriced, new, old_run, new_run, counts_only, why_not)


def _by_identity(results: Results, side: str) -> dict[Identity, Cell]:
    cells: dict[Identity, Cell] = {}
    for cell in results.cells:
        if cells.setdefault(identity(cell), cell) is not cell:
            raise BadInput(f"The {side} results hold the cell {cell.scenario} on {cell.adapter} twice.")
    return cells


def _match(
    old: dict[Identity, Cell], new: dict[Identity, Cell]
) -> Iterator[tuple[Identity, Cell | None, Cell | None]]:
    """Pair the old cells with the new ones.

    A cell with no exact match is paired with the same work under other conditions, such as another model, so
    that the output can say what differs.
    """
    unmatched = [key for key in new if key not in old]
    old_protocols = {(key.work, key.protocol) for key in old}
    for key, cell in old.items():
        near = [] if key in new else [other for other in unmatched if other.work == key.work]
        # A baseline has a cell on each protocol, and these must not be paired with one another.
        near = [
            other
            for other in near
            if other.protocol == key.protocol or (other.work, other.protocol) not in old_protocols
        ]
        match = (
            key if key in new else min(near, key=lambda other: other.protocol != key.protocol, default=None)
        )
        if match in unmatched:
            unmatched.remove(match)
        yield key, cell, new[match] if match else None
    yield from ((key, None, new[key]) for key in unmatched)


def _without_metrics(
    old: Cell | None, new: Cell | None, old_run: Results, new_run: Results
) -> _Finding | None:
    """Judge a cell by its presence, status and conditions. None if its metrics must decide."""
    if old is None:
        assert new
        return _Finding("new", f"only the new run has it, and it is {_status(new)}")
    if new is None:
        if not new_run.complete:
            return _Finding("not comparable", "the new run was stopped before this cell", unmeasured=True)
        return _Finding("gone", "the new run does not have it", regression=old.is_measured)
    if new.status == "error":
        # A cell that never ran has no source of replies, so this comes before the identities.
        why = f"it could not be measured: {new.reason or 'no reason was recorded'}"
        return _Finding("not comparable", why, unmeasured=old.is_measured)
    if "unsupported" not in (old.status, new.status) and (unlike := identity(old).unlike(identity(new))):
        return _Finding("not comparable", unlike)
    if old.scenario_hash != new.scenario_hash:
        hashes = f"its hash was {old.scenario_hash} and is {new.scenario_hash}"
        return _Finding("not comparable", f"the scenario changed: {hashes}")
    if old.status != new.status or new.status == "unsupported":
        return _by_status(old, new)
    then, now = old_run.counted_by(old), new_run.counted_by(new)
    if then != now and counter_of(old, old_run) != counter_of(new, new_run):
        why = f"the token counter changed for it: its version was {then} and is {now}"
        if then and now and max(then, now) <= COUNTER_VERSION:
            why += f". It cannot be counted again, because {NO_JOURNALS}"
        return _Finding("not comparable", why)
    return None


def _by_status(old: Cell, new: Cell) -> _Finding:
    if old.status == new.status:
        return _Finding("same", "it is unsupported in both runs")
    why = f"it was {old.status} and is {_status(new)}"
    if old.status == "ok":
        return _Finding("worse", why, regression=True)
    return _Finding("better" if new.status == "ok" and old.status != "error" else "not comparable", why)


def _by_metrics(pair: Pair, test: RankTest) -> _Finding:
    metrics = tuple(pair.changes(test))
    worse, better = (
        [movement(each) for each in metrics if each.verdict == way] for way in ("worse", "better")
    )
    if pair.old.persistence in ("native", "glue") and pair.new.persistence == "none":
        worse.insert(0, f"its persistence was {pair.old.persistence} and is none")
    if pair.new.status == "failed":
        broken = _checks(pair.new, passed=False) & _checks(pair.old, passed=True)
        worse += [f"the check {name} fails now" for name in sorted(broken - _checks(pair.old, passed=False))]
    if worse:
        return _Finding("worse", "; ".join(worse), regression=True, metrics=metrics)
    if pair.new.status == "failed":
        # Giving up sooner is cheaper, but it is not better.
        return _Finding("same", f"it is still {_status(pair.new)}", metrics=metrics)
    if lost := [each.metric for each in metrics if each.metric in COUNTS and not each.new]:
        why = f"the new run has no {', '.join(lost)}"
        return _Finding("not comparable", why, unmeasured=True, metrics=metrics)
    if unsure := [
        each.metric for each in metrics if each.metric in COUNTS and each.verdict == "too few trials"
    ]:
        why = f"a live model's {', '.join(unsure)} vary, and there are too few trials to tell"
        return _Finding("not comparable", why, metrics=metrics)
    for each in metrics:
        if each.metric in COUNTS and each.verdict == "not comparable" and each.old:
            return _Finding("not comparable", f"{each.metric} moved, but {each.why}", metrics=metrics)
        if each.metric in COSTS and each.verdict == "not comparable":
            why = each.why if pair.why_not_priced else f"{each.metric} moved, but {each.why}"
            return _Finding("not comparable", why, metrics=metrics)
    if better:
        return _Finding("better", "; ".join(better), metrics=metrics)
    if not any(each.verdict == "same" for each in metrics):
        return _Finding("not comparable", "none of its figures could be judged", metrics=metrics)
    return _Finding("same", "nothing that is gated moved", metrics=metrics)


def _checks(cell: Cell, passed: bool) -> set[str]:
    return {name for trial in cell.trials for name, result in trial.checks.items() if result == passed}


def _status(cell: Cell) -> str:
    return f"{cell.status}: {cell.reason}" if cell.reason else cell.status


def _cell_change(title: str, old: Cell | None, new: Cell | None, finding: _Finding) -> CellChange:
    cell = old or new
    assert cell
    known = old and new and old.packages and new.packages
    return CellChange(
        title=title,
        scenario=cell.scenario,
        adapter=cell.adapter,
        params=cell.params,
        old_status=old.status if old else None,
        new_status=new.status if new else None,
        packages=tuple(package_changes(old.packages, new.packages)) if old and new and known else (),
        **vars(finding),
    )


def _verdict(cells: list[CellChange], new: Results) -> tuple[Verdict, str]:
    tally = ", ".join(f"{number} {word}" for word, number in Counter(c.verdict for c in cells).most_common())
    tally = f"Cells: {tally or 'none'}."
    if any(cell.regression for cell in cells):
        return "worse", tally
    if not new.complete:
        return "incomplete", f"The new run was stopped before its end. {tally}"
    if not any(cell.verdict in ("better", "same") and cell.new_status in _MEASURED for cell in cells):
        return "incomplete", f"No cell could be compared. {tally}"
    if any(cell.unmeasured for cell in cells):
        return "incomplete", f"Not every cell could be judged. {tally}"
    return ("better" if any(cell.verdict == "better" for cell in cells) else "same"), tally


def _notes(cells: list[CellChange], pairs: dict[Identity, Pair], old: Results) -> Iterator[str]:
    if not old.complete:
        yield "The old run was stopped before its end, so some cells have nothing to be compared with."
    if any(cell.verdict == "not comparable" and not cell.unmeasured for cell in cells):
        yield "Cells that are not comparable were not checked. --strict does not let them pass."
    priced = [pair for pair in pairs.values() if pair.old.measured(COST) or pair.new.measured(COST)]
    for why in dict.fromkeys(filter(None, (pair.why_not_priced for pair in priced))):
        yield f"Costs were not compared where {why}. Measure both runs with one Tare and the same prices."
    timed = [pair for pair in pairs.values() if not pair.counts_only and pair.new.status == "ok"]
    for why in dict.fromkeys(filter(None, (pair.why_not_timed for pair in timed))):
        yield f"Timings were not compared where {why}."
    under_load = [
        each for cell in cells for each in cell.metrics if each.p_value and each.verdict == "not comparable"
    ]
    if under_load:
        names = ", ".join(dict.fromkeys(each.metric for each in under_load))
        yield f"A change in {names} was not counted: {under_load[0].why}. Measure again on a quiet machine."
    if few := sum(each.verdict == "too few trials" for cell in cells for each in cell.metrics):
        needed = trials_needed(sum(len(pair.scattered) for pair in pairs.values()))
        yield (
            f"There are too few trials to tell whether {few} of the figures that scatter moved. "
            f"Both runs need --repeat {needed} at least, and {max(needed + 2, 10)} for small changes."
        )
