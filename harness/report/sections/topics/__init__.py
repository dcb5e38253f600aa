"""The report's sections by subject. A module has a function `study`, and `METRICS` for the glossary."""

from collections.abc import Iterator, Mapping

from harness.report.sections.topics import (
    approvals,
    conversations,
    crashes,
    faults,
    footprint,
    growth,
    history_trimming,
    mcp,
    memory,
    messaging,
    stores,
    teams,
)
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.metrics import Metric
from harness.report.view.model import Topic
from harness.results.model import Results
from harness.scenario.suites import CORE_EXPERIMENT

_SUBJECTS = (
    conversations,
    growth,
    history_trimming,
    teams,
    crashes,
    stores,
    approvals,
    faults,
    memory,
    mcp,
    messaging,
    footprint,
)
"""In the order of the page."""


def studies(results: Results, roster: AdapterLabels) -> Iterator[tuple[Topic, Mapping[str, Metric]]]:
    # The core scenarios have sections, and the suites run the same work among their own cases.
    cells = tuple(c for c in results.cells if c.experiments != (CORE_EXPERIMENT,) or c.kind == "conversation")
    studied = results.model_copy(update={"cells": cells})
    for subject in _SUBJECTS:
        if study := subject.study(studied, roster):
            yield study, getattr(subject, "METRICS", {})
