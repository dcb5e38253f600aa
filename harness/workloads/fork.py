"""The fork workload: a task is done once, and then again by a new process from a past checkpoint."""

from collections.abc import Sequence
from typing import Any

from harness.files.yaml import Document
from harness.journal.events import Answered, Event
from harness.measure.checks import Problems
from harness.measure.trial_log import TrialLog
from harness.scenario.file_schema import PointSpec
from harness.scenario.model import Scenario
from harness.workloads.workload import Stage, Workload


class ForkWorkload(Workload):
    key = "fork"
    spec = PointSpec
    persistence = "crash"

    @classmethod
    def expand(cls, section: PointSpec, scenario: Scenario, document: Document) -> Scenario:
        return scenario.replace(fork_after=section.steps_of(len(scenario.steps)))

    @classmethod
    def applies(cls, scenario: Scenario) -> bool:
        return scenario.fork_after is not None

    def job_fields(self, stage: Stage, url: str) -> dict[str, Any]:
        return {"scenario": {"fork_after": self.scenario.fork_after}}

    def next_stage(self, stage: Stage, events: Sequence[Event]) -> Stage | None:
        answered = any(isinstance(event, Answered) for event in events)
        return Stage("fork") if stage.mode == "start" and answered else None

    def checks(self, log: TrialLog) -> Problems:
        later = {step.id for step in log.scenario.steps[log.scenario.fork_after :]}
        skipped = later - {call.step for call in log.steps if call.process > 1}
        went_on = not skipped and log.first(Answered, 2)
        problem = None if went_on else "the fork did not run on from the past checkpoint"
        return {"forked": problem} | super().checks(log)


WORKLOAD = ForkWorkload
