"""What a reader must know before trusting the figures."""

from collections import Counter
from collections.abc import Sequence

from harness.output.money import ESTIMATE, prices_used
from harness.report.sections.overview.conversation_files import file_caveats
from harness.report.sections.overview.sandboxing import sandboxing
from harness.report.sections.topics.conversations import REPLAYED
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import CellGroup, breakdowns, origin, trial_count
from harness.report.view.model import Fact
from harness.report.view.provenance_columns import answered_by
from harness.report.view.significance import BUSY
from harness.report.view.wording import counted, listed
from harness.results.model import Cell, Results

_STATUSES = {
    "ok": "ok",
    "failed": "failed (the work was done wrongly)",
    "error": "error (not measured)",
    "unsupported": "unsupported",
}


def limits(results: Results, main: CellGroup | None, labels: AdapterLabels) -> tuple[Fact, ...]:
    facts = []
    if not results.complete:
        stopped = "The run was stopped early or lacks a shard, so cells and trials may be missing."
        facts.append(Fact("Incomplete", stopped, warning=True))
    if measured := [cell for cell in results.cells if cell.status in ("ok", "failed")]:
        facts.append(Fact("Who answered", _answers(measured)))
        facts += [Fact("Versions", versions)] if (versions := _versions(measured, labels)) else []
        facts.append(Fact("Trials", _trials(results, measured, main)))
    facts += file_caveats(results)
    if (results.other_load or 0) > BUSY:
        busy = f"Other programs took {results.other_load:.0%} of the cores, so doubt the timings."
        facts.append(Fact("Busy machine", busy, warning=True))
    doubts = [why for cell in measured for each in breakdowns(cell) for why in each.estimated_because]
    if doubts:
        causes = ", or ".join(dict.fromkeys(doubts))
        facts.append(Fact("Estimates", f"{ESTIMATE} marks them. A request is estimated if {causes}."))
    if unpriced := {model: None for model, price in results.prices.items() if price is None}:
        facts.append(Fact("Cost", " ".join(prices_used(unpriced))))
    facts += sandboxing(results.cells)
    if results.cells:
        facts.append(
            Fact(
                "Machine",
                _machines(results.cells) + f" Run on {results.created[:10]}." * bool(results.created),
            )
        )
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
    if any(cell.replies == "recording" for cell in cells):
        sentences.append(REPLAYED)
    if drifted := sum(trial.matches.get("drifted", 0) for cell in cells for trial in cell.trials):
        sentences.append(f"{counted(drifted, 'call')} got a reply that was recorded for another wording.")
    return " ".join(sentences)


def _versions(cells: Sequence[Cell], labels: AdapterLabels) -> str:
    """Of each framework's first package. The adapters' profiles have them all."""
    defaults = [cell for cell in cells if cell.packages and cell.framework != labels.baseline]
    found: dict[str, str] = {}
    for cell in sorted(defaults or cells, key=lambda cell: (cell.is_variant, cell.adapter)):
        found.setdefault(cell.framework, " ".join(next(iter(cell.packages.items()), ())))
    return listed(filter(None, found.values())) + "." if any(found.values()) else ""


def _trials(results: Results, cells: Sequence[Cell], main: CellGroup | None) -> str:
    def span(own: Sequence[Cell]) -> str:
        fewest, most = min(map(trial_count, own)), max(map(trial_count, own))
        return counted(most, "trial") if fewest == most else f"{fewest} to {most} trials"

    timed = [cell for cell in (main.cells if main else ()) if cell.status in ("ok", "failed")] or cells
    jobs = max(cell.jobs or results.jobs for cell in timed)
    sentences = [f"{span(timed)} a cell, {counted(jobs, 'job')} at a time."]
    if main and (span(timed), jobs) != (span(cells), results.jobs):
        overall = f"{span(cells)}" + f", some {results.jobs} at a time" * (jobs < results.jobs)
        sentences = [f"In {main.title}, {sentences[0]}", f"Over the whole run, {overall}."]
    if min(map(trial_count, cells)) == 1:
        sentences.append("A timing from one trial is rough.")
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
    return Fact("Cells", f"{text}.", warning=bool(found["error"]))
