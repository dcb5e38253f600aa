"""The crash workload: the adapter's process is killed at a fixed point, and a new one resumes."""

from collections.abc import Sequence
from typing import Any, ClassVar

from harness.files.yaml import Document
from harness.journal.events import Event, Killed
from harness.scenario.file_schema import PointSpec
from harness.scenario.model import Scenario
from harness.workloads.workload import Stage, Workload


class CrashWorkload(Workload):
    key = "crash"
    spec: ClassVar[Any] = PointSpec
    trials = 3
    hidden_params = ("crash_after", "crash_barrier", "crashes")
    persistence = "crash"

    @classmethod
    def expand(cls, section: Any, scenario: Scenario, document: Document) -> Scenario:
        params, steps = scenario.params, len(scenario.steps)
        after = int(params.get("crash_after", section.steps_of(steps)))
        barrier, crashes = params.get("crash_barrier", "request"), int(params.get("crashes", 1))
        latest = steps - (barrier == "tool") - (crashes - 1)
        if after > latest:
            cause = f"with {steps} steps, this crash can come after {latest} tool results at the latest."
            raise document.error(["crash"], cause)
        return scenario.replace(crash_after=after, crash_barrier=barrier, crashes=crashes)

    @classmethod
    def applies(cls, scenario: Scenario) -> bool:
        return scenario.crash_after is not None and not scenario.gate and not scenario.runs

    def next_stage(self, stage: Stage, events: Sequence[Event]) -> Stage | None:
        return Stage("resume") if any(isinstance(event, Killed) for event in events) else None

    def why_incomplete(self, events: Sequence[Event]) -> str | None:
        if any(isinstance(event, Killed) for event in events):
            return None
        return f"It ended before the crash point, {self.scenario.crash_after} tool results in."


WORKLOAD = CrashWorkload
