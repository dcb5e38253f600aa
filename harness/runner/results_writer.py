"""Collects finished trials into results, and keeps the run's folder up to date with them."""

import json
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

from harness import __version__
from harness.errors import BadInput
from harness.files.own_outputs import holds_nothing
from harness.files.write import write_atomically
from harness.host.machine import LoadMeter
from harness.pricing.prices import Price
from harness.results.cell_identity import package_changes
from harness.results.cells import is_finished, joined, split_by_trial, with_tares
from harness.results.finished_trials_log import PENDING, add_pending, read_with_pending
from harness.results.merge import unlike_cells, unlike_runs
from harness.results.model import Cell, Plan, RerunInfo, Results, ScenarioInfo, Trial
from harness.results.owned_files import find_in_run
from harness.results.prepare_run_folder import keep_paid_journals, refuse_foreign_results, remove_run
from harness.results.recount import recounted
from harness.results.redaction.run_redactor import RunRedactor
from harness.results.redaction.stored_results import redact_info
from harness.results.store import NAME, write_results
from harness.results.tokens_by_call_and_agent import Breakdown
from harness.runner.concurrency import Concurrency
from harness.runner.executor import TrialResult, TrialSetting, journal_name, trial_name
from harness.runner.matrix import PlannedCell
from harness.runner.rerun_info import Provenance
from harness.runner.snapshot_sources import copies_of
from harness.scenario.model import Scenario
from harness.tokens import COUNTER_VERSION
from harness.workloads.registry import workload_of

# Rewriting all results after each trial would be quadratic. In a larger run, it may take this share of time.
_FEW_TRIALS = 20
_WRITING_SHARE = 0.005


class ResultsWriter:
    def __init__(self, out: Path, cells: Sequence[PlannedCell], plan: Plan, concurrency: Concurrency) -> None:
        refuse_foreign_results(out)
        self.out = out
        self.kept = 0
        """How many trials are measured, so that a resumed run would not repeat them."""
        self._planned = cells
        self._concurrency, self._slowed = concurrency, concurrency.slowed(cells)
        self._parts: dict[str, list[Cell]] = {cell.name: [] for cell in cells}
        self._cells: dict[str, Cell] = {}
        self._prices: dict[str, Price | None] = {}
        self._run = Results(
            harness_version=__version__,
            counter_version=COUNTER_VERSION,
            created=datetime.now(UTC).isoformat(timespec="seconds"),
            jobs=concurrency.timed,
            plan=plan,
            cells=(),
        )
        self._provenance = Provenance(cells)
        self._copies = copies_of(cell.adapter for cell in cells)
        scenarios = {cell.scenario.name: cell.scenario for cell in cells}
        self._scenarios = {name: _described(scenario) for name, scenario in scenarios.items()}
        adapters = {cell.adapter.label: cell.adapter for cell in cells}
        self._adapters = {label: redact_info(a.info, RunRedactor(a.env)) for label, a in adapters.items()}
        self._sources: dict[str, str] = {}
        """By adapter label: the name of the copy of its code in the run's folder."""
        self._outdated: set[str] = set()
        self._meter: LoadMeter | None = None
        self._next_write = 0.0

    def resume(self, note: Callable[[str], None], remeasure: Sequence[str] = ()) -> None:
        """Take over the measured trials of the run in the folder, but for the adapters in `remeasure`.

        This run may plan more than that one.
        """
        if holds_nothing(self.out / NAME):
            return
        old = recounted(read_with_pending(self.out), self.out, note)
        kept = [part for cell in old.cells for part in split_by_trial(cell) if _was_measured(part)]
        if not kept:
            return
        if why := next(self._differences(old, kept, remeasure), None):
            raise self._refusal(why)
        kept = list(self._as_planned_now(part for part in kept if part.framework not in remeasure))
        for part in kept:
            self._keep(part)
        copied = {
            label: a.source
            for label, a in old.adapters.items()
            if a.source and find_in_run(self.out, a.source)
        }
        self._sources = {part.adapter: copied[part.adapter] for part in kept if part.adapter in copied}
        self._outdated = {*copied.values()} - {*self._sources.values()}
        self._prices |= old.prices
        self._run = self._run.model_copy(update={"created": old.created, "other_load": old.other_load})

    def missing(self, cell: PlannedCell) -> list[int]:
        done = {part.trials[0].number for part in self._parts[cell.name]}
        return [] if None in done else [number for number in range(1, cell.trials + 1) if number not in done]

    def measured(self, cell: PlannedCell) -> list[Cell]:
        return list(filter(_was_measured, self._parts[cell.name]))

    def require_alike(self, cell: PlannedCell, now: TrialSetting) -> None:
        for old in self.measured(cell)[:1]:
            if changes := package_changes(old.packages, now.packages):
                raise self._refusal(f"the cell {cell.name} has other packages: {', '.join(changes)}")
            if (old.replies, old.recorded_from) != (now.replies, now.recorded_from):
                raise self._refusal(f"the cell {cell.name} had {old.replies} replies, and now has others")

    def begin(self, note: Callable[[str], None]) -> None:
        """Clear outdated files and write the first results."""
        again = (journal_name(cell, number) for cell in self._planned for number in self.missing(cell))
        if moved := keep_paid_journals(self.out, self._run, again) if self.kept else remove_run(self.out):
            note(moved)
        for cell in self._planned if self.kept else ():
            for number in (None, *self.missing(cell)):
                (self.out / f"logs/{trial_name(cell, number)}.log").unlink(missing_ok=True)
        for name in self._outdated:
            (self.out / name).unlink(missing_ok=True)
        self._write()

    def watch_load(self, cells: Iterable[PlannedCell]) -> None:
        """Measure what other programs take of this machine, from the first trials whose timings count."""
        if not self._meter and any(cell.name not in self._slowed for cell in cells):
            self._meter = LoadMeter()

    def add(self, cell: PlannedCell, result: TrialResult) -> None:
        outcome = result.outcome
        log = f"logs/{trial_name(cell, result.number)}.log" if outcome.status in ("failed", "error") else None
        if log:
            write_atomically(self.out / log, f"{result.output}\n[tare] {outcome.reason}\n".lstrip())
        self._copy_source(cell)
        part = _one_trial_cell(cell, result, log, self._provenance.of(cell, result))
        jobs = self._concurrency.of(cell)
        part = part.model_copy(
            update={"jobs": None if jobs == self._run.jobs else jobs, "timed": cell.name not in self._slowed}
        )
        prices = outcome.weight.prices if outcome.weight else {}
        alone = {**self._descriptions([cell]), "prices": prices, "plan": None, "cells": (part,)}
        add_pending(self.out, self._run.model_copy(update=alone))
        self._prices |= prices
        self._keep(part)
        if max(self.kept, len(self._planned) // 10) <= _FEW_TRIALS or time.monotonic() >= self._next_write:
            self._write()

    def close(self) -> Results:
        results = self.results()
        write_results(self.out, results)
        (self.out / PENDING).unlink(missing_ok=True)
        return results

    def results(self) -> Results:
        begun = [cell for cell in self._planned if self._parts[cell.name]]
        self._cells |= {c.name: joined(self._parts[c.name]) for c in begun if c.name not in self._cells}
        done = sum(is_finished(self._cells[cell.name], cell.trials) for cell in begun)
        loads = [self._run.other_load, self._meter.others() if self._meter else None]
        return self._run.model_copy(
            update=self._descriptions(begun)
            | {
                "other_load": max((load for load in loads if load is not None), default=None),
                "complete": done == len(self._planned),
                "prices": dict(self._prices),
                "cells": with_tares([self._cells[cell.name] for cell in begun]),
            }
        )

    def _copy_source(self, cell: PlannedCell) -> None:
        """Copy the adapter's code with its first trial, so that a killed run leaves no unlisted copy."""
        if cell.adapter.label not in self._sources:
            name, content = self._copies[cell.adapter.folder]
            if name not in self._sources.values():
                write_atomically(self.out / name, content)
            self._sources[cell.adapter.label] = name

    def _descriptions(self, cells: Sequence[PlannedCell]) -> dict[str, object]:
        return {
            "scenarios": {cell.scenario.name: self._scenarios[cell.scenario.name] for cell in cells},
            "adapters": {
                label: self._adapters[label].model_copy(update={"source": self._sources.get(label)})
                for label in dict.fromkeys(cell.adapter.label for cell in cells)
            },
        }

    def _keep(self, part: Cell) -> None:
        assert part.name
        self._parts[part.name].append(part)
        self._cells.pop(part.name, None)
        self.kept += _was_measured(part)

    def _write(self) -> None:
        began = time.thread_time()
        # Without indents the encoder is several times as fast, and other trials are being timed.
        write_atomically(self.out / NAME, json.dumps(self.results().model_dump()))
        (self.out / PENDING).unlink(missing_ok=True)
        self._next_write = time.monotonic() + (time.thread_time() - began) / _WRITING_SHARE

    def _differences(self, old: Results, kept: list[Cell], remeasure: Sequence[str]) -> Iterator[str]:
        new = self._run
        if not old.plan or not new.plan:
            yield "its results do not say what was planned"
            return
        yield from unlike_runs(old, new)
        if old.plan.shard != new.plan.shard:
            shards = ("/".join(map(str, plan.shard or ["none"])) for plan in (old.plan, new.plan))
            yield f"--shard differs ({' and '.join(shards)})"
        if old.jobs != new.jobs:
            yield f"--jobs differs ({old.jobs} and {new.jobs})"
        for part in kept:
            name, number = part.name or "", part.trials[0].number or 0
            if name not in self._parts or name not in old.plan.cells:
                yield f"it holds the cell {name}, which this run does not plan"
            elif number > new.plan.cells[name].trials:
                yield f"it holds more trials of the cell {name} than --repeat {new.plan.cells[name].trials}"
            elif part.framework not in remeasure:
                yield from unlike_cells(name, old.plan.cells[name], new.plan.cells[name])

    def _as_planned_now(self, kept: Iterable[Cell]) -> Iterator[Cell]:
        """Relabel kept trials for this plan. Drop one that is now timed with fewer trials beside it."""
        planned = {cell.name: cell for cell in self._planned}
        for part in kept:
            cell = planned[part.name or ""]
            timed = cell.name not in self._slowed
            if not timed or (part.timed and (part.jobs or self._run.jobs) == self._concurrency.of(cell)):
                yield part.model_copy(update={"experiments": cell.experiments, "timed": timed})

    def _refusal(self, why: str) -> BadInput:
        return BadInput(
            f"The run in {self.out} and this one are not alike: {why}. "
            "Run it as it was, or leave out --resume to replace it."
        )


def _described(scenario: Scenario) -> ScenarioInfo:
    # In the form that a journal has, so that it is searched only once.
    redacted = RunRedactor().data(scenario.model_dump(mode="json"))
    return ScenarioInfo(description=redacted["description"], file=scenario.file)


def _was_measured(part: Cell) -> bool:
    return part.status in ("ok", "failed")


def _one_trial_cell(cell: PlannedCell, result: TrialResult, log: str | None, rerun: RerunInfo) -> Cell:
    """The cell as it would be with this trial alone."""
    scenario, adapter, outcome, setting = cell.scenario, cell.adapter, result.outcome, result.setting
    trial = Trial(
        status=outcome.status,
        reason=outcome.reason,
        checks=outcome.checks,
        number=result.number,
        machine=setting.machine,
        host=setting.host,
        journal=journal_name(cell, result.number) if result.number else None,
        log=log,
        call_tokens=outcome.call_tokens,
        conversation_tokens=outcome.conversation_tokens,
        failed_conversation=outcome.failed_conversation,
        matches=outcome.matches,
        lost_descriptions=outcome.lost_descriptions,
        findings=outcome.findings,
        breakdown=Breakdown.of(outcome.weight) if outcome.weight else None,
    )
    return Cell(
        name=cell.name,
        scenario=scenario.name,
        adapter=adapter.label,
        params=cell.params,
        status=trial.status,
        reason=trial.reason,
        replies=setting.replies,
        recorded_from=setting.recorded_from,
        model=cell.model,
        protocol=outcome.protocol or adapter.protocol,
        scenario_hash=scenario.hash,
        kind=workload_of(scenario).name,
        baseline=adapter.baseline,
        persistence=adapter.persistence(workload_of(scenario).persistence),
        experiments=cell.experiments,
        packages=setting.packages,
        asked=rerun,
        trials=(trial,),
        samples={name: [figure] for name, figure in outcome.metrics.items()},
    )
