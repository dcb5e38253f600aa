"""The first screen's sentences. Each is put together from the results, and says nothing that they do not."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from harness.report.sections.overview import cost_and_payback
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
    prices: cost_and_payback.Prices,
) -> tuple[Finding, ...]:
    """`every` holds all of the run's uninterrupted work, in which the heaviest framework may do better."""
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
    """Each sentence ends in a space, which the last does not need."""
    return (*parts[:-1], parts[-1].rstrip()) if isinstance(parts[-1], str) else parts
