"""Writes the sentences at the top of the report. Every statement is computed from the results."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from harness.report.sections.overview.cost_and_payback import Prices
from harness.report.sections.overview.findings.costs import break_even, money, success
from harness.report.sections.overview.findings.recovery import recovery
from harness.report.sections.overview.findings.timing import time
from harness.report.sections.overview.findings.tokens import calls_and_tokens
from harness.report.sections.overview.headline_selection import HeadlineSelection
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import CellGroup
from harness.report.view.model import Finding, Value


def findings(
    selection: HeadlineSelection,
    every: Sequence[CellGroup],
    labels: AdapterLabels,
    prices: Prices,
) -> tuple[Finding, ...]:
    """Write the findings. `every` is all uninterrupted work, where an expensive framework may do better."""
    said: dict[str, Iterable[str | Value]] = {}
    if main := selection.main_group:
        said["Calls and tokens"] = calls_and_tokens(main, labels)
        said["Success"] = success(main, labels)
        said["Money"] = money(main, labels, prices)
        said["Break-even"] = break_even(main, every, labels)
        said["Time"] = time(main, labels)
    if selection.crashes:
        said["A crash"] = recovery(selection.crashes, labels, "After a kill")
    if selection.approvals:
        said["An approval"] = recovery(selection.approvals, labels, "Resumed in a new process")
    found = (Finding(label, tuple(parts)) for label, parts in said.items())
    return tuple(replace(each, parts=_trimmed(each.parts)) for each in found if each.parts)


def _trimmed(parts: tuple[str | Value, ...]) -> tuple[str | Value, ...]:
    """Remove the space after the last sentence."""
    return (*parts[:-1], parts[-1].rstrip()) if isinstance(parts[-1], str) else parts
