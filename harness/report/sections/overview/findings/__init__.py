"""The first screen's sentences. Each is put together from the results, and says nothing that they do not."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from harness.report.sections.overview import cost_and_payback
from harness.report.sections.overview.findings.costs import break_even, money, success
from harness.report.sections.overview.findings.recovery import survival
from harness.report.sections.overview.findings.timing import time
from harness.report.sections.overview.findings.tokens import calls_and_tokens
from harness.report.sections.overview.headline_selection import Featured
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import CellGroup
from harness.report.view.model import Finding, Value


def findings(
    featured: Featured, every: Sequence[CellGroup], roster: AdapterLabels, prices: cost_and_payback.Prices
) -> tuple[Finding, ...]:
    """`every` holds all of the run's uninterrupted work, in which the heaviest framework may do better."""
    said: dict[str, Iterable[str | Value]] = {}
    if lead := featured.lead:
        said["Calls and tokens"] = calls_and_tokens(lead, roster)
        said["Success"] = success(lead, roster)
        said["Money"] = money(lead, roster, prices)
        said["Break-even"] = break_even(lead, every, roster)
        said["Time"] = time(lead, roster)
    if featured.crashes:
        said["A crash"] = survival(featured.crashes, roster, "After a kill")
    if featured.approvals:
        said["An approval"] = survival(featured.approvals, roster, "Resumed in a new process")
    found = (Finding(label, tuple(parts)) for label, parts in said.items())
    return tuple(replace(each, parts=_trimmed(each.parts)) for each in found if each.parts)


def _trimmed(parts: tuple[str | Value, ...]) -> tuple[str | Value, ...]:
    """Each sentence ends in a space, which the last does not need."""
    return (*parts[:-1], parts[-1].rstrip()) if isinstance(parts[-1], str) else parts
