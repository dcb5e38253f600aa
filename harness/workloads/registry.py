"""Loads the workloads, and finds the one of a scenario or of a journal."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from harness.journal.events import Event, Opened
from harness.journal.lazy_bodies import read_own_journal
from harness.measure.outcome import Outcome
from harness.scenario.model import Scenario
from harness.workloads import NAMES
from harness.workloads.workload import Workload

WORKLOADS: tuple[type[Workload], ...] = tuple(
    import_module(f"harness.workloads.{name.replace('-', '_')}").WORKLOAD for name in NAMES
)


def workload_of(scenario: Scenario) -> Workload:
    return next((each for each in WORKLOADS if each.applies(scenario)), Workload)(scenario)


def measure_events(journal: Iterable[Event]) -> Outcome:
    events = iter(journal)
    opened = next(events)
    assert isinstance(opened, Opened)
    return workload_of(Scenario.model_validate(opened.scenario)).measure(opened, events)


def measure_journal(path: Path) -> Outcome:
    return measure_events(read_own_journal(path))
