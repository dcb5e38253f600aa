"""Formats one cell's stored results for its section of an evidence page."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from urllib.parse import quote

from harness.measure.metric_definitions import USD
from harness.report.evidence.rerun_command import Command
from harness.report.evidence.trial_view import TrialView
from harness.report.view.model import Name
from harness.report.view.numbers import number
from harness.results.metrics import metric
from harness.results.model import Cell, Figure
from harness.results.owned_files import find_in_run

_MOST_TRIALS = 30
_LINE = 90


@dataclass(frozen=True)
class CellSection:
    cell: Cell
    name: Name
    anchor: str
    title: str
    """The adapter's label, with the protocol and model if another on the page has the same label."""
    command: Command
    trial_view: TrialView
    out: Path

    @property
    def command_line(self) -> str:
        """The rerun command, already wrapped, because a browser would break it inside an option."""
        lines, options = ["python -m harness run"], self.command.options
        starts = [index for index, word in enumerate(options) if word.startswith("--")]
        for start, end in pairwise([*starts, len(options)]):
            option = shlex.join(options[start:end])
            if len(lines[-1]) + len(option) > _LINE:
                lines.append(" ")
            lines[-1] += f" {option}"
        return " \\\n".join(lines)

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
        return {name: list(texts)[:_MOST_TRIALS] for name, texts in found.items()}

    @property
    def samples(self) -> list[tuple[str, str]]:
        return [(_heading(name), _listed(name, each)) for name, each in self.cell.samples.items() if each]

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
    """Format the samples in the order of the trials, or just one if all are equal."""
    kept = samples[:1] if len(set(samples)) == 1 else samples
    words = ["none" if each is None else number(each, metric(name)) for each in kept[:_MOST_TRIALS]]
    more = f" and {len(kept) - _MOST_TRIALS:,} more" if len(kept) > _MOST_TRIALS else ""
    return " \N{MIDDLE DOT} ".join(words) + more
