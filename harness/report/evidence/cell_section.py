"""Formats one cell's stored results for its section of an evidence page."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple
from urllib.parse import quote

from harness.measure.metric_definitions import USD
from harness.report.evidence.rerun_command import Command
from harness.report.evidence.timeline import Timeline
from harness.report.evidence.trial_view import MOST_TRIALS, TrialView
from harness.report.view.columns import marked
from harness.report.view.model import Name, Value
from harness.report.view.numbers import difference, number, ratio
from harness.results.metric_table import metric
from harness.results.model import Cell, Figure, follows_the_machine
from harness.results.owned_files import find_in_run


class CellFigure(NamedTuple):
    metric: str
    heading: str
    median: str
    by_trial: str
    """Empty if the trials do not differ."""
    against_baseline: str
    trial: int
    """The trial that is nearest to the median. 0 if that is the one whose requests are shown."""


@dataclass(frozen=True)
class CellSection:
    cell: Cell
    name: Name
    anchor: str
    title: str
    """The adapter's label, with the protocol and model if another on the page has the same label."""
    command: Command
    trial_view: TrialView
    other_timelines: Sequence[tuple[int, Timeline]]
    baseline: Cell | None
    baseline_anchor: str
    out: Path

    @property
    def command_line(self) -> str:
        return f"python -m harness run {shlex.join(self.command.options)}"

    @property
    def answered_by(self) -> str:
        cell = self.cell
        origins = {"scripted": "the scripted model", "live": "a live model"}
        recorded = f"A cassette recorded from {origins.get(cell.recorded_from or '', 'an unknown source')}"
        who = {
            "cassette": recorded,
            "scripted": "The scripted model",
            "live": "A live model",
            "recording": "The recorded replies",
        }[cell.replies]
        return f"{who}, as {cell.model}, on the {cell.protocol} protocol"

    @property
    def trials(self) -> str:
        statuses = Counter(
            trial.status for trial in self.cell.trials if trial.journal or trial.status == "ok"
        )
        return ", ".join(f"{count:,} {status}" for status, count in statuses.items())

    def checks(self, passed: bool) -> list[str]:
        made = Counter(name for trial in self.cell.trials for name in trial.checks)
        failed = Counter(name for trial in self.cell.trials for name, ok in trial.checks.items() if not ok)
        if passed:
            return [name for name in made if not failed[name]]
        return [
            f"{name} ({n} of {made[name]} trials)" if made[name] > 1 else name for name, n in failed.items()
        ]

    @property
    def findings(self) -> dict[str, list[str]]:
        found: dict[str, dict[str, None]] = {}
        for trial in self.cell.trials:
            lost = {"lost_descriptions": ", ".join(trial.lost_descriptions)}
            estimated = {
                "estimated_because": "; ".join(trial.breakdown.estimated_because if trial.breakdown else ())
            }
            for name, text in (trial.findings | lost | estimated).items():
                if text:
                    found.setdefault(name.replace("_", " ").capitalize(), {})[text] = None
        return {name: list(texts)[:MOST_TRIALS] for name, texts in found.items()}

    @property
    def figures(self) -> Iterator[CellFigure]:
        for name, samples in self.cell.samples.items():
            if (middle := self.cell.median(name)) is not None:
                text = marked(
                    Value(number(middle, metric(name)), evidence=f"#{self.anchor}"), self.cell, name
                ).text
                by_trial = _listed(name, samples) if len(set(samples)) > 1 else ""
                yield CellFigure(
                    name,
                    _heading(name),
                    text,
                    by_trial,
                    self._against(name, middle),
                    self._median_trial(name),
                )

    def _against(self, name: str, own: Figure) -> str:
        baseline = self.baseline
        if baseline is None or {baseline.status, self.cell.status} != {"ok"}:
            return ""
        theirs = baseline.median(name)
        unlike = follows_the_machine(name) and baseline.timed_on != self.cell.timed_on
        if theirs is None or theirs == own or unlike:
            return ""
        return ", ".join(filter(None, [difference(own, theirs, metric(name)), ratio(own, theirs)]))

    def _median_trial(self, name: str) -> int:
        samples, trials, shown = self.cell.samples[name], self.cell.trials, self.trial_view.number
        if len(samples) != len(trials):
            return 0
        middle = median(self.cell.measured(name))
        gaps = {
            trial.number or place: abs(sample - middle)
            for place, (trial, sample) in enumerate(zip(trials, samples, strict=True), 1)
            if sample is not None
        }
        nearest = min(gaps, key=lambda number: (gaps[number], number != shown))
        return 0 if nearest == shown else nearest

    @property
    def files(self) -> Iterator[tuple[str, str]]:
        for place, trial in enumerate(self.cell.trials, 1):
            for kind, name in (("journal", trial.journal), ("log", trial.log)):
                if name and find_in_run(self.out, name):
                    yield f"{kind} {trial.number or place}", f"../{quote(name, errors='surrogateescape')}"


def _heading(name: str) -> str:
    known = metric(name)
    return f"{known.heading}, {known.unit}" if known.unit not in ("", "count", USD) else known.heading


def _listed(name: str, samples: Sequence[Figure | None]) -> str:
    """Format the samples in the order of the trials."""
    words = ["none" if each is None else number(each, metric(name)) for each in samples[:MOST_TRIALS]]
    more = f" and {len(samples) - MOST_TRIALS:,} more" if len(samples) > MOST_TRIALS else ""
    return " \N{MIDDLE DOT} ".join(words) + more
