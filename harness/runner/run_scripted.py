"""Runs a few cells on scripted replies and writes no report, for `adapter` and `bisect`."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from harness.results.model import Results
from harness.runner.adapter_manifest import Adapter
from harness.runner.matrix import PlannedCell
from harness.runner.run import Observer, Run
from harness.runner.select_replies import Sources
from harness.scenario.catalog import find_scenario
from harness.scenario.parameters import read_settings
from harness.tokens import count_text
from harness.wire.protocols import PROTOCOLS
from harness.workloads.build_scenario import expand

Progress = Callable[[int], AbstractContextManager[Observer]]
"""Given the number of trials, opens the display of their progress."""


def own_cells(adapter: Adapter, scenario: str, settings: Sequence[str] = ()) -> list[PlannedCell]:
    """The adapter's cells in a scenario, without those that its manifest does not handle."""
    file = find_scenario(scenario)
    works = [expand(file.document, each, count_text) for each in file.combinations(read_settings(settings))]
    model = PROTOCOLS[adapter.protocol].default_model
    return [PlannedCell(work, adapter, 1, model) for work in works if not adapter.why_not(work)]


def run_scripted(
    cells: list[PlannedCell], out: Path, timeout_s: float, progress: Progress, record_in: Path | None = None
) -> Results:
    sources = Sources("scripted", None, record_in, record=record_in is not None)
    with progress(len(cells)) as observer:
        results = Run(cells, sources, out, 1, timeout_s, observer).execute()
    if not results.complete:
        raise KeyboardInterrupt
    return results
