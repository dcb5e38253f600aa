"""Builds the main tables of a group of cells, with their ranking and notes."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from harness.files.redact_paths import without_local_paths
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import CellGroup, MatchingCells, answered_by, samples
from harness.report.view.columns import (
    Column,
    added,
    linked,
    measured,
    metric_value,
    multiple,
    persistence,
    with_note,
)
from harness.report.view.costs import CACHED, UNCACHED, as_it_comes, baseline_cache_notes
from harness.report.view.model import Heading, Row, RowGroup, Table, Value
from harness.report.view.significance import TIES, apart
from harness.report.view.wording import listed
from harness.results.model import Cell

Rank = Callable[[Cell], tuple[float, ...]]

PERSISTENCE_NOTE = (
    "Support for checkpoints is native (a documented switch), glue (the adapter decides when to save and "
    "load) or none (it starts again from zero). A switch takes a few lines too, which are not counted."
)
AS_IT_COMES = "The cost is as the framework comes, with whatever its own requests get from the prompt cache."
_BY_PERSISTENCE = {"native": "native", "glue": "with glue", "none": "without checkpoints"}
_MOST_LOSSES = 12


def by(*metrics: str) -> Rank:
    """Make a sort key from the metrics' medians. A cell that lacks a metric goes last."""
    return lambda cell: tuple(math.inf if (own := cell.median(name)) is None else own for name in metrics)


def _reason(cell: Cell) -> Value:
    if cell.status == "ok":
        return Value("")
    alike = sum(trial.status == cell.status for trial in cell.trials)
    share = (f"In {alike} of {len(cell.trials)} trials.",) if 0 < alike < len(cell.trials) else ()
    return Value(without_local_paths(cell.reason or "No reason was recorded.", {}), share)


def _lost_constraints(cell: Cell) -> Value:
    found = (trial.findings.get("lost_constraints", "") for trial in cell.trials)
    lost = list(dict.fromkeys(line for text in found for line in text.splitlines()))
    more = (f"and {len(lost) - _MOST_LOSSES} more, in results.json",) if len(lost) > _MOST_LOSSES else ()
    return Value("; ".join(lost[:_MOST_LOSSES]), more) if lost else Value()


class ScenarioTables:
    def __init__(self, group: CellGroup, labels: AdapterLabels) -> None:
        self.group = group
        self.labels = labels
        self._is_timed = any(cell.timed for cell in group.cells if cell.is_measured)
        self._mixed = len({cell.origin for cell in group.cells if cell.status == "ok"}) > 1
        self._main_rank = {
            "uninterrupted": by("input_tokens"),
            "approval": by("repeated_tool_calls", "repeated_input_tokens", "input_tokens"),
            "crash": by("repeated_tool_calls", "catch_up_s"),
        }[group.kind]

    def traffic(self) -> Table:
        columns = [
            measured("roundtrips"),
            measured("input_tokens"),
            added(self.group, "input_tokens", essential=False),
            multiple(self.group, "input_tokens"),
            measured("output_tokens"),
            measured("framework_prompt_tokens"),
        ]
        notes = ["Ranked by input tokens, after the baseline."]
        if priced := [cell for cell in self.group.cells if samples(cell, UNCACHED)]:
            cached = as_it_comes(*priced) == CACHED
            _, cost = measured("cached_cost_per_1000_runs_usd" if cached else "cost_per_1000_runs_usd")
            columns.append((Heading("1,000 runs", "USD"), cost))
            notes.append(AS_IT_COMES if cached else "The cost is without the provider's prompt cache.")
            notes += baseline_cache_notes(priced) if cached else []
        return self.table("What it sends to the model", columns, notes, by("input_tokens"), is_main=True)

    def prompt(self) -> Table:
        names = (
            "framework_prompt_tokens",
            "first_request_tokens",
            "system_prompt_tokens",
            "tool_schema_tokens",
        )
        note = (
            "Ranked by the prompt added, which counts the whole first request, "
            "because some frameworks put their own text in a user message."
        )
        return self.table("Prompt weight", map(measured, names), [note], by("framework_prompt_tokens"))

    def constraints(self) -> Table | None:
        if not any(samples(cell, "lost_constraint_tokens") for cell in self.group.cells):
            return None
        columns = [
            measured("tool_schema_tokens"),
            measured("lost_constraint_tokens"),
            (Heading("Never reached the model", form="prose"), _lost_constraints),
        ]
        notes = [
            "A framework that drops a constraint sends a shorter prompt, and tells the model less. "
            "The tokens are what those constraints add to the scenario's own definitions, in each request.",
            "A rewrite that allows the same values is no loss. Where tools are described in the prompt, "
            "types and required parameters are not judged.",
        ]
        return self.table("Constraints that were lost", columns, notes, by("lost_constraint_tokens"))

    def crash(self) -> Table:
        columns = [
            persistence(self.labels),
            self._repeats(),
            measured("repeated_input_tokens"),
            multiple(self.group, "input_tokens", essential=False),
            with_note(measured("catch_up_s"), self._tied),
            measured("restart_s"),
            measured("restore_s", essential=False),
            measured("recovery_s", essential=False),
        ]
        notes = [
            "Each kind of support is ranked apart, by repeated tool calls and then by catch-up.",
            TIES,
            "Catch-up runs from the kill to the first new step. It includes a start-up, and the reply delay "
            "of each call on the way, so repeated work costs more with a slower model.",
            PERSISTENCE_NOTE,
        ]
        return self._by_persistence(self.table("What a crash costs", columns, notes, is_main=True))

    def approval(self) -> Table:
        columns = [
            persistence(self.labels),
            self._repeats(),
            measured("repeated_input_tokens"),
            measured("roundtrips", essential=False),
            measured("input_tokens", essential=False),
            multiple(self.group, "input_tokens"),
            *([measured("restore_s"), measured("restart_s", essential=False)] if self._is_timed else []),
        ]
        notes = [
            "Each kind of support is ranked apart, by repeated tool calls, then by repeated and total input.",
            "Model calls and input are for the whole task.",
            PERSISTENCE_NOTE,
        ]
        return self._by_persistence(self.table("What an approval costs", columns, notes, is_main=True))

    def _repeats(self) -> Column:
        heading, show = measured("repeated_tool_calls")
        return heading, lambda cell: replace(show(cell), warning=self.group.lost_progress(cell))

    def _tied(self, cell: Cell) -> str | None:
        """Say "tied" if the catch-up time is within the noise of a row of equal rank."""

        def standing(each: Cell) -> tuple[object, ...]:
            return each.status, each.persistence, each.is_variant, each.median("repeated_tool_calls")

        peers = [each for each in self.group.cells if each is not cell and standing(each) == standing(cell)]
        tied = cell.status == "ok" and any(apart(cell, each, "catch_up_s") == "tie" for each in peers)
        return "tied" if tied else None

    def _by_persistence(self, table: Table) -> Table:
        """Group the rows by persistence, so that glue is never ranked against native support."""
        cells = sorted(self.group.cells, key=self._main_rank)
        rows = {row.name: row for row in table.rows if row.status == "ok"}
        found: dict[tuple[bool, str], list[Row]] = {
            (variant, persistence): [] for variant in (False, True) for persistence in _BY_PERSISTENCE
        }
        for cell in cells:
            if row := rows.get(self.labels.name(cell)):
                found[row.name.is_variant, cell.persistence or "none"].append(row)
        row_groups = [
            RowGroup("variants", f"Variants, {_BY_PERSISTENCE[persistence]}", tuple(own))
            if variant
            else RowGroup("defaults", f"Defaults, {_BY_PERSISTENCE[persistence]}", tuple(own))
            for (variant, persistence), own in found.items()
            if own
        ]
        return replace(
            table,
            row_groups=(
                *row_groups,
                *(row_group for row_group in table.row_groups if row_group.kind == "unranked"),
            ),
        )

    def checkpoints(self, matching: MatchingCells) -> Table:
        if not self._is_timed:
            untimed = [persistence(self.labels), measured("checkpoint_count"), measured("checkpoint_bytes")]
            return self.table(
                "Checkpoints", untimed, ["These trials ran beside others, so they have no timings."]
            )
        names = ("checkpoint_ms", "checkpoint_save_ms", "checkpoint_count", "checkpoint_bytes")
        columns = [persistence(self.labels), *map(measured, names), measured("step_overhead_ms")]
        notes = [
            "Read the times with the number of saves, because fewer checkpoints are not faster ones.",
            "Own time per step is the check from outside, as the gateway saw it. "
            "A save in the background need not add to it.",
        ]
        found = {self.labels.name(cell): matching.of(self.group, cell) for cell in self.group.cells}

        def without(cell: Cell) -> Value:
            uninterrupted = found[self.labels.name(cell)]
            other = uninterrupted.cell_of(cell.adapter, cell.protocol) if uninterrupted else None
            return metric_value(other, "step_overhead_ms") if other and other.status == "ok" else Value()

        if sources := [each for each in found.values() if each]:
            columns.append((Heading("The same, without checkpoints", "ms"), without))
            notes.append(f"The time without checkpoints is from {listed(each.title for each in sources)}.")
            if delays := [each.delay for each in sources if each.delay != self.group.delay]:
                notes.append(
                    f"The reply delay differs ({listed(delays)} there, {self.group.delay} here), "
                    "so not all of the gap need come from checkpoints."
                )
        return self.table("Checkpoints", columns, notes)

    def table(
        self,
        title: str,
        wanted: Iterable[Column],
        notes: Sequence[str],
        rank: Rank | None = None,
        is_main: bool = False,
    ) -> Table:
        cells, columns = self.group.cells, list(wanted)
        if is_main and any(cell.status != "ok" for cell in cells):
            columns.append((Heading("Reason", form="prose", essential=False), _reason))
        headings = tuple(heading for heading, _ in columns)
        ratio, _ = multiple(self.group, "input_tokens")
        restarts = any(cell.is_baseline and cell.persistence == "none" for cell in cells)
        if restarts and any(heading.text == ratio.text for heading in headings):
            notes = [
                *notes,
                "The baseline starts again from zero, so a framework that resumes can send less.",
            ]
        if is_main and any(cell.status == "failed" for cell in cells):
            notes = [*notes, "A failed cell may have done less of the work, so it is compared with nothing."]
        rows = [
            Row(
                self.labels.name(cell),
                tuple(linked(show(cell), cell) for _, show in columns),
                cell.status,
                answered_by(cell) if self._mixed and cell.status == "ok" else "",
            )
            for cell in sorted(cells, key=rank or self._main_rank)
        ]
        return Table(title, headings, self.labels.row_groups(rows), tuple(notes))
