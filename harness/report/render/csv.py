"""Renders the results as CSV: a row for each cell, with the median of each metric."""

import csv
import io
import re

from harness.files.redact_paths import without_local_paths
from harness.output.markdown import one_line
from harness.report.view.cell_groups import is_estimate, samples, trial_count
from harness.report.view.urls import address_of
from harness.report.view.wording import listed, settings
from harness.results.metric_table import METRICS
from harness.results.model import Cell, Results

# A spreadsheet takes these for the start of a formula, in their full-width forms too.
_FORMULA = re.compile(r"\s*[-=+@\uff0d\uff1d\uff0b\uff20]")
_FIELDS = (
    "scenario",
    "adapter",
    "protocol",
    "model",
    "status",
    "replies",
    "recorded_from",
    "baseline",
    "persistence",
)


def render_csv(results: Results) -> str:
    stored = {name for cell in results.cells for name in cell.samples if samples(cell, name)}
    metrics = [name for name in (*METRICS, *sorted(stored - METRICS.keys())) if name in stored]
    columns = [
        *_FIELDS,
        "params",
        "packages",
        "reason",
        "credit",
        "trials",
        "jobs",
        "estimate",
        "evidence",
        *metrics,
    ]
    table = io.StringIO()
    csv.writer(table).writerows(
        [map(_as_text, columns), *(_row(cell, results, metrics) for cell in results.cells)]
    )
    return table.getvalue()


def _row(cell: Cell, results: Results, metrics: list[str]) -> list[object]:
    texts = [
        *(getattr(cell, name) or "" for name in _FIELDS),
        listed(settings(cell.params)),
        listed(map(" ".join, cell.packages.items())),
        without_local_paths(cell.reason or "", {}),
        info.file.credit if (info := results.scenarios.get(cell.scenario)) and info.file else "",
    ]
    conditions = [
        trial_count(cell),
        cell.jobs or results.jobs,
        str(is_estimate(cell)).lower(),
        address_of(cell),
    ]
    medians = (cell.median(name) if samples(cell, name) else None for name in metrics)
    return [*map(_as_text, texts), *conditions, *(each and round(each, 10) for each in medians)]


def _as_text(text: str) -> str:
    """Escape formulas with an apostrophe, also after a semicolon, where some spreadsheets split a line."""
    return ";".join(f"'{part}" if _FORMULA.match(part) else part for part in one_line(text).split(";"))
