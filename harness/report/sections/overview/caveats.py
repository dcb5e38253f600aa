"""Lists the run's caveats: who answered, the trials, the machine, estimates and what was left out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from harness.output.money import ESTIMATE, prices_used
from harness.report.sections.overview.leading_scenario_costs import Work
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import CellGroup, answered_by, breakdowns, trial_count
from harness.report.view.model import Fact
from harness.report.view.significance import BUSY
from harness.report.view.table_builder import TableBuilder, finding
from harness.report.view.wording import agreeing, counted, joined, listed
from harness.results.model import Cell, Results
from harness.scenario.conversation_transcript import FileSummary

_STATUSES = {
    "ok": "ok",
    "failed": "failed (the work was done wrongly)",
    "error": "error (not measured)",
    "unsupported": "unsupported",
}
_ORIGINS = {"scripted": "a script", "recording": "the recordings", "live": "a live model"}
_SANDBOX_NOTES = {
    "bubblewrap": "A live model could run code in {}, under bubblewrap. That is part of their timings.",
    "off": "A live model could run code in {}, with no sandbox.",
}
_NEAR_THE_BILL = 0.1
_MOST_LISTED = 10
_BEDROCK_ID = re.compile(r"(?:[\w-]+\.)?anthropic\.(claude-[\w-]+?)-\d{8}-v\d+:\d+")


def limits(results: Results, main: CellGroup | None, labels: AdapterLabels) -> tuple[Fact, ...]:
    facts = []
    if not results.complete:
        stopped = "The run was stopped early or lacks a shard, so cells and trials may be missing."
        facts.append(Fact("Incomplete", stopped, warning=True))
    if measured := [cell for cell in results.cells if cell.is_measured]:
        facts.append(Fact("Who answered", _answers(measured)))
        facts += [Fact("Versions", versions)] if (versions := _versions(measured, labels)) else []
        facts.append(Fact("Trials", _trials(results, measured, main)))
    facts += _file_caveats(results)
    if thinking := [c for c in measured if c.origin != "live" and finding(c, "thinking")]:
        thinkers = list(dict.fromkeys(labels.framework_name(cell.framework).title for cell in thinking))
        unpriced_thinking = "The replies hold none, so a real model's would be billed on top."
        facts.append(Fact("Thinking", f"It is turned on by {joined(thinkers)}. {unpriced_thinking}"))
    if (results.other_load or 0) > BUSY:
        busy = f"Other programs took {results.other_load:.0%} of the cores, so doubt the timings."
        facts.append(Fact("Busy machine", busy, warning=True))
    estimates = [why for cell in measured for each in breakdowns(cell) for why in each.estimated_because]
    if estimates:
        causes = _short_model_names(", or ".join(dict.fromkeys(estimates)))
        facts.append(Fact("Estimates", f"{ESTIMATE} marks them. A request is estimated if {causes}."))
    if unpriced := {model: None for model, price in results.prices.items() if price is None}:
        facts.append(Fact("Cost", " ".join(prices_used(unpriced))))
    facts += sandboxing(results.cells)
    if results.cells:
        date = f" Run on {results.created[:10]}." if results.created else ""
        facts.append(Fact("Machine", _machines(results.cells) + date))
    return (*facts, _outcomes(results.cells))


def problems(
    results: Results, work: Work | None, recorded: Work | None, labels: AdapterLabels
) -> tuple[str, ...]:
    """Say why cells could not be measured, and why a framework has no cost on the first screen."""
    leading = [*work.leading_cells, *(cell for cell in work.cells if cell.is_baseline)] if work else []
    errors = [cell for cell in results.cells if cell.status == "error"]
    only_recorded = [
        _naming_its_set(wrong)
        for cell in (work.leading_cells if work else ())
        if recorded and cell.status == "ok" and (wrong := recorded.outcome(cell.adapter, cell.protocol).cell)
    ]
    reasons = TableBuilder(labels).reasons([*errors, *leading, *only_recorded], by_title=True)
    more = len(reasons) - _MOST_LISTED
    return (
        *reasons[:_MOST_LISTED],
        *([f"results.csv has {counted(more, 'more reason')}."] if more > 0 else []),
    )


def _naming_its_set(cell: Cell) -> Cell:
    """The chart counts over all sets of recorded conversations, and a cell's reason over one."""
    reason = cell.reason and re.sub(r"(in \d+ of \d+ conversations)\.", r"\1 of this set.", cell.reason)
    return cell.model_copy(update={"reason": reason and f'The set "{cell.scenario}": {reason}'})


def who_answered(cells: Sequence[Cell]) -> str:
    """Say in a line who wrote the replies."""
    origins = {cell.origin for cell in cells if cell.is_measured}
    said = [words for origin, words in _ORIGINS.items() if origin in origins]
    if not said:
        return ""
    unmeasured = "" if "live" in origins else ", so accuracy is not measured"
    return f"The replies came from {joined(said)}{unmeasured}."


def _short_model_names(text: str) -> str:
    return _BEDROCK_ID.sub(r"\1 on Bedrock", text)


def _answers(cells: Sequence[Cell]) -> str:
    sources = Counter(map(answered_by, cells))
    who = ", ".join(
        f"{source} ({counted(number, 'cell')})" if len(sources) > 1 else source
        for source, number in sources.items()
    )
    models = list(dict.fromkeys(_short_model_names(cell.model) for cell in cells))
    names = agreeing(len(models), "name", "names")
    sentences = [f"{who[0].upper()}{who[1:]}, under the model {names} {joined(models)}."]
    if any(cell.origin == "scripted" for cell in cells):
        sentences.append(
            "Scripted replies never err, so they measure the framework and not a model. "
            "A longer prompt may buy accuracy that they cannot show."
        )
    if any(cell.replies == "recording" for cell in cells):
        sentences.append(
            "Recorded replies show what a framework sends, and not how a model would react to it."
        )
    if drifted := sum(trial.matches.get("drifted", 0) for cell in cells for trial in cell.trials):
        sentences.append(f"{counted(drifted, 'call')} got a reply that was recorded for another wording.")
    return " ".join(sentences)


def _versions(cells: Sequence[Cell], labels: AdapterLabels) -> str:
    """List the version of each framework's first package. Its page has the rest."""
    defaults = [cell for cell in cells if cell.packages and cell.framework not in labels.baselines]
    # The baselines' clients can share a name, as openai does in Python and JavaScript.
    several = len(labels.baselines) > 1
    found: dict[str, str] = {}
    for cell in sorted(
        cells if several else defaults or cells,
        key=lambda cell: (cell.framework in labels.baselines, cell.is_variant, cell.adapter),
    ):
        if first := " ".join(next(iter(cell.packages.items()), ())):
            whose = f" (in {cell.framework})" if several and cell.framework in labels.baselines else ""
            found.setdefault(cell.framework, first + whose)
    return listed(found.values()) + "." if found else ""


def _trials(results: Results, cells: Sequence[Cell], main: CellGroup | None) -> str:
    def span(own: Sequence[Cell]) -> str:
        fewest, most = min(map(trial_count, own)), max(map(trial_count, own))
        return counted(most, "trial") if fewest == most else f"{fewest} to {most} trials"

    timed = [cell for cell in (main.cells if main else ()) if cell.is_measured] or cells
    jobs = max(cell.jobs or results.jobs for cell in timed)
    sentences = [f"{span(timed)} a cell, {counted(jobs, 'job')} at a time."]
    if main and (span(timed), jobs) != (span(cells), results.jobs):
        overall = span(cells) + (f", some {results.jobs} at a time" if jobs < results.jobs else "")
        sentences = [f"In {main.title}, {sentences[0]}", f"Over the whole run, {overall}."]
    if any(cell.timed and trial_count(cell) == 1 for cell in cells):
        sentences.append("A timing from one trial is rough.")
    if any(cell.timed and (cell.jobs or results.jobs) > 1 for cell in timed):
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


def sandboxing(cells: Sequence[Cell]) -> list[Fact]:
    facts = []
    for how, sentence in _SANDBOX_NOTES.items():
        if names := [c.adapter for c in cells if any(t.findings.get("sandbox") == how for t in c.trials)]:
            facts.append(Fact("Sandbox", sentence.format(listed(names)), warning=how == "off"))
    return facts


def _file_caveats(results: Results) -> Iterator[Fact]:
    for name, info in results.scenarios.items():
        if info.file:
            models = {cell.model for cell in results.cells if cell.scenario == name}
            yield from _caveats_of_file(name, info.file, models)
            yield from _far_from_the_bill(name, results.cells)


def _far_from_the_bill(name: str, cells: Sequence[Cell]) -> Iterator[Fact]:
    baseline = next((c for c in cells if c.scenario == name and c.is_baseline and c.status == "ok"), None)
    sent, billed = (baseline and baseline.median(each) for each in ("input_tokens", "recorded_input_tokens"))
    if baseline and sent and billed and abs(sent / billed - 1) > _NEAR_THE_BILL:
        yield Fact(
            "Far from the bill",
            f"On {name}, {baseline.adapter} sends {sent / billed:.0%} of the input that was billed. The file "
            "may lack a part of its requests, such as the tools, or the count is an estimate.",
            warning=True,
        )


def _caveats_of_file(name: str, file: FileSummary, models: set[str]) -> Iterator[Fact]:
    replayable = file.conversations - len(file.left_out)
    if file.left_out:
        causes = [f"{each.conversation}, because {each.cause}" for each in file.left_out[:_MOST_LISTED]]
        more = len(file.left_out) - len(causes)
        yield Fact(
            "Left out",
            f"Of the {counted(file.conversations, 'conversation')} in {name}, {len(file.left_out):,} "
            f"cannot be replayed: {'; '.join(causes)}."
            + (f" results.json lists {more:,} more." if more else ""),
            warning=True,
        )
    if file.sample is not None and file.sample < replayable:
        yield Fact("Sample", f"{file.sample:,} of the {replayable:,} conversations in {name} were replayed.")
    for framework, number in file.framework_prompts.items():
        yield Fact(
            "Already holds a framework's prompt",
            f"The prompt of {framework} is in {counted(number, 'conversation')} of {name}. Every adapter "
            f"is charged for it, and {framework} twice. For a fair comparison, take it out of the file.",
            warning=True,
        )
    if file.trimmed:
        yield Fact(
            "Trimmed recording",
            f"In {counted(file.trimmed, 'conversation')} of {name}, the recorded requests left earlier "
            "messages out. A framework that keeps them all sends more than was billed.",
        )
    if file.begin_earlier:
        yield Fact(
            "Begins before the recording",
            f"In {counted(file.begin_earlier, 'conversation')} of {name}, the first request already "
            "holds replies. They are replayed as calls too, so the cost is that of the whole conversation.",
            warning=True,
        )
    if file.overlapping:
        yield Fact(
            "Overlapping conversations",
            f"In {name}, a longer conversation repeats {counted(file.overlapping, 'other')} from the start. "
            "If the file has a line for each request, keep only each conversation's last line.",
            warning=True,
        )
    if file.models and not models <= file.models.keys():
        yield Fact(
            "Another model",
            f"{name} was recorded with {joined(list(file.models))} and is replayed as "
            f"{joined(sorted(models))}, so its counts can differ from the recorded bill.",
        )
    elif file.models and (unnamed := min(file.sample or replayable, replayable) - sum(file.models.values())):
        others = f"Each conversation in {name} is replayed with its own model"
        yield Fact(
            "Several models", f"{others}, and the {unnamed:,} that name none with {joined(sorted(models))}."
        )
    elif len(file.models) > 1:
        each = joined([f"{model} ({number:,})" for model, number in file.models.items()])
        yield Fact("Several models", f"Each conversation in {name} is replayed with its own model: {each}.")
