"""Work in which a framework's memory stores notes, is queried for each, and is then on during a task."""

from functools import cached_property
from typing import Any

from harness.measure.checks import Problems
from harness.measure.trial_log import TrialLog
from harness.workloads.memory.measure import METRICS, checks, findings, metrics
from harness.workloads.memory.replies import MemoryModel
from harness.workloads.memory.sentence_model import load_sentence_model
from harness.workloads.memory.spec import MemorySpec
from harness.workloads.workload import Stage, Workload


class MemoryWorkload(Workload):
    key = "memory"
    spec = MemorySpec
    declared_metrics = METRICS
    scripted_model = MemoryModel

    @cached_property
    def _texts(self) -> dict[str, list[str]]:
        memory = MemorySpec.model_validate(self.scenario.memory)
        return {"notes": memory.texts, "queries": [query.text for query in memory.queries]}

    def prepare(self) -> None:
        load_sentence_model()

    def job_fields(self, stage: Stage, url: str) -> dict[str, Any]:
        return {"scenario": {"memory": self._texts}}

    @property
    def extra_calls(self) -> int:
        """Far more calls than any memory makes to store the notes and answer the queries."""
        return 20 * len(self._texts["notes"])

    def added_texts(self) -> list[str]:
        return [*self._texts["notes"], *self._texts["queries"]]

    def checks(self, log: TrialLog) -> Problems:
        return checks(log, super().checks(log))

    def metrics(self, log: TrialLog) -> dict[str, float]:
        return metrics(log)

    def findings(self, log: TrialLog) -> dict[str, str]:
        return findings(log)


WORKLOAD = MemoryWorkload
