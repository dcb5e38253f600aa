"""What a reader must know before trusting the figures."""

from collections import Counter
from collections.abc import Sequence

from harness.report.comparison import breakdowns, origin, trial_count
from harness.report.money import ESTIMATE, prices_used
from harness.report.sandboxing import sandboxing
from harness.report.sourcing import answered_by
from harness.report.view import Fact
from harness.report.wording import counted, listed
from harness.results.model import Cell, Results

_STATUSES = {
    "ok": "ok",
    "failed": "failed (the work was done wrongly)",
    "error": "error (not measured)",
    "unsupported": "unsupported",
}


def limits(results: Results) -> tuple[Fact, ...]:
    facts = []
    if not results.complete:
        stopped = "The run was stopped early or lacks a shard, so cells and trials may be missing."
        facts.append(Fact("Incomplete", stopped, warning=True))
    if measured := [cell for cell in results.cells if cell.status in ("ok", "failed")]:
        facts += [Fact("Who answered", _answers(measured)), Fact("Trials", _trials(measured, results.jobs))]
    doubts = [why for cell in measured for each in breakdowns(cell) for why in each.estimated_because]
    if doubts:
        causes = "; ".join(dict.fromkeys(doubts))
        facts.append(Fact("Estimates", f"{ESTIMATE} marks an estimate: {causes}.", warning=True))
    if unpriced := {model: None for model, price in results.prices.items() if price is None}:
        facts.append(Fact("Cost", " ".join(prices_used(unpriced))))
    facts += sandboxing(results.cells)
    if results.cells:
        facts.append(Fact("Machine", _machines(results.cells)))
    return (*facts, _outcomes(results.cells))


def _answers(cells: Sequence[Cell]) -> str:
    sources = Counter(map(answered_by, cells))
    who = ", ".join(
        f"{source} ({counted(number, 'cell')})" if len(sources) > 1 else source
        for source, number in sources.items()
    )
    sentences = [f"{who[0].upper()}{who[1:]}, under the model name {listed(cell.model for cell in cells)}."]
    if any(origin(cell) == "scripted" for cell in cells):
        sentences.append(
            "Scripted replies never err, so they measure the framework and not a model. "
            "A longer prompt may buy accuracy that they cannot show."
        )
    if drifted := sum(trial.matches.get("drifted", 0) for cell in cells for trial in cell.trials):
        sentences.append(f"{counted(drifted, 'call')} got a reply that was recorded for another wording.")
    return " ".join(sentences)


def _trials(cells: Sequence[Cell], jobs: int) -> str:
    fewest, most = min(map(trial_count, cells)), max(map(trial_count, cells))
    each = counted(most, "trial") if fewest == most else f"{fewest} to {most} trials"
    sentences = [f"{each} a cell, {counted(jobs, 'job')} at a time."]
    if fewest == 1:
        sentences.append("A timing from one trial has no spread, so take it as rough.")
    if jobs > 1:
        sentences.append("Trials that run at once can slow one another.")
    return " ".join(sentences)


def _machines(cells: Sequence[Cell]) -> str:
    machines = dict.fromkeys(trial.machine for cell in cells for trial in cell.trials if trial.machine)
    described = [
        f"{each.processor}, {counted(each.cores, 'core')}, {each.system}, Python {each.python}."
        for each in machines
    ]
    if len({(trial.machine, trial.host) for cell in cells for trial in cell.trials if trial.machine}) > 1:
        described.append("Timings from different machines cannot be compared.")
    return " ".join(described) or "Not recorded."


def _outcomes(cells: Sequence[Cell]) -> Fact:
    if not cells:
        return Fact("Cells", "No cell was measured.", warning=True)
    found = Counter[str](cell.status for cell in cells)
    text = ", ".join(f"{found[status]:,} {words}" for status, words in _STATUSES.items() if found[status])
    return Fact("Cells", f"{text}.", warning=bool(found["failed"] or found["error"]))
