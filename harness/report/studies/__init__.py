"""The report's sections by subject. A module has a function `study`, and `METRICS` for the glossary."""

from collections.abc import Iterator, Mapping

from harness.report.metrics import Metric
from harness.report.roster import Roster
from harness.report.studies import (
    approvals,
    crashes,
    faults,
    footprint,
    growth,
    mcp,
    memory,
    messaging,
    remedies,
    stores,
    teams,
)
from harness.report.view import Study
from harness.results.model import Results
from harness.scenario.suites import CORE_EXPERIMENT

_SUBJECTS = (growth, remedies, teams, crashes, stores, approvals, faults, memory, mcp, messaging, footprint)
"""In the order of the page."""


def studies(results: Results, roster: Roster) -> Iterator[tuple[Study, Mapping[str, Metric]]]:
    # The core scenarios have sections, and the suites run the same work among their own cases.
    cells = tuple(cell for cell in results.cells if cell.experiments != (CORE_EXPERIMENT,))
    studied = results.model_copy(update={"cells": cells})
    for subject in _SUBJECTS:
        if study := subject.study(studied, roster):
            yield study, getattr(subject, "METRICS", {})
