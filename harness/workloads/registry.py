"""Finds the workload of a scenario or of a journal."""

from pathlib import Path

from harness.journal.events import Opened
from harness.journal.lazy_bodies import read_own_journal
from harness.measure.outcome import Outcome
from harness.scenario.model import Scenario
from harness.workloads.conversation.workload import ConversationWorkload
from harness.workloads.workload import Workload

WORKLOADS = (ConversationWorkload(), Workload())


def workload_of(scenario: Scenario) -> Workload:
    return next(workload for workload in WORKLOADS if workload.applies(scenario))


def measure_journal(path: Path) -> Outcome:
    events = read_own_journal(path)
    opened = next(events)
    assert isinstance(opened, Opened)
    return workload_of(Scenario.model_validate(opened.scenario)).measure(opened, events)
