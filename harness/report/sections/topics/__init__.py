"""Builds the report's sections by topic, such as crashes or teams. Each module has a function `topic`."""

from collections.abc import Iterator, Sequence

from harness.report.sections.topics import (
    approvals,
    checkpoints,
    conversations,
    crashes,
    faults,
    footprint,
    growth,
    history_trimming,
    mcp,
    memory,
    messaging,
    prompt_cache,
    teams,
)
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import group_cells
from harness.report.view.columns import Column as Column
from harness.report.view.columns import measured
from harness.report.view.columns import metric_value as metric_value
from harness.report.view.columns import persistence as persistence
from harness.report.view.model import Topic
from harness.report.view.table_builder import TableBuilder
from harness.results.model import Cell, Results
from harness.scenario.suites import CORE_EXPERIMENT
from harness.workloads.registry import WORKLOADS
from harness.workloads.workload import Workload

_MODULES = {
    conversations: ("conversation",),
    prompt_cache: (),
    growth: (),
    history_trimming: (),
    teams: ("team",),
    crashes: ("crash", "fork", "fan-out"),
    checkpoints: ("saving", "load"),
    approvals: ("approval",),
    faults: ("fault",),
    memory: ("memory",),
    mcp: (),
    messaging: ("messaging",),
    footprint: (),
}
"""In the order of the page, each with the workloads that it shows."""


def topics(results: Results, labels: AdapterLabels) -> Iterator[Topic]:
    # The core scenarios have sections, and the suites run the same work among their own cases.
    cells = tuple(c for c in results.cells if c.experiments != (CORE_EXPERIMENT,) or c.kind == "conversation")
    in_suites = results.model_copy(update={"cells": cells})
    yield from filter(None, (module.topic(in_suites, labels) for module in _MODULES))
    shown = {kind for kinds in _MODULES.values() for kind in kinds}
    for workload in WORKLOADS:
        if workload.name not in shown and (own := [c for c in results.cells if c.kind == workload.name]):
            yield _from_metrics(workload, own, TableBuilder(labels))


def _from_metrics(workload: type[Workload], cells: Sequence[Cell], builder: TableBuilder) -> Topic:
    """Build a plain section for a workload with no module here: a table of its metrics per scenario."""
    names = (*workload.declared_metrics, "roundtrips", "input_tokens", "output_tokens")
    columns = [measured(name) for name in names if any(name in cell.samples for cell in cells)]
    tables = (
        builder.listing(each.title, builder.ordered(each.cells), columns) for each in group_cells(cells)
    )
    introduction = (workload.__doc__ or "").partition("\n")[0]
    return Topic(workload.name, workload.name.capitalize(), introduction, tuple(tables))
