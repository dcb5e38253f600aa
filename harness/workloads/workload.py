"""The base class of every kind of work. Its own methods serve and measure one task with no interruption."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.gateway.trial_routes import TrialRoutes
from harness.journal.events import Event, Opened
from harness.journal.write import Journal
from harness.measure.outcome import Outcome, measure
from harness.measure.trial_log import TrialLog
from harness.replies.source import ReplySource
from harness.scenario.model import Scenario
from harness.workloads.restarts import Stage, next_stage


@dataclass(frozen=True)
class TrialContext:
    """What the runner hands to the routes of a trial."""

    scenario: Scenario
    model: str
    journal: Journal
    open_source: Callable[[Scenario], ReplySource]
    state_folder: Path
    progressed: Callable[[int, int], None]
    """Takes how many parts of a long trial are done, and of how many."""


class Workload:
    def applies(self, scenario: Scenario) -> bool:
        return True

    def routes(self, context: TrialContext) -> TrialRoutes:
        return TrialRoutes(context.scenario, context.journal, context.open_source)

    def next_stage(self, scenario: Scenario, stage: Stage, events: Sequence[Event]) -> Stage | None:
        """What another process is told, if the trial needs one. `events` are those of the last process."""
        return next_stage(scenario, stage, events)

    def measure(self, opened: Opened, events: Iterable[Event]) -> Outcome:
        """`events` are those of the journal after its first."""
        return measure(TrialLog([opened, *events]))
