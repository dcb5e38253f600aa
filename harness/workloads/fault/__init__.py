"""The work of one agent or of a team, during which the provider, the model or a tool fails."""

from collections.abc import Sequence
from typing import Any

from harness.files.yaml import Document
from harness.gateway.trial_routes import TrialRoutes
from harness.journal.events import Event, Injected, Raised
from harness.measure.checks import Problems
from harness.measure.trial_log import TrialLog
from harness.scenario.model import Scenario
from harness.workloads.fault.inject import FaultInjector
from harness.workloads.fault.measure import METRICS, checks, findings, metrics
from harness.workloads.fault.spec import FaultSpec
from harness.workloads.team import TeamWorkload
from harness.workloads.workload import Stage, TrialContext, Workload


class FaultWorkload(Workload):
    key = "fault"
    spec = FaultSpec
    beside = ("team",)
    hidden_params = ("fault", "fault_step")
    declared_metrics = METRICS

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self._fault = FaultSpec.model_validate(scenario.fault)
        self._work = TeamWorkload(scenario) if scenario.team else Workload(scenario)
        self.scripted_model = self._work.scripted_model
        self.persistence = "crash" if self._fault.resume else None

    @classmethod
    def expand(cls, section: FaultSpec, scenario: Scenario, document: Document) -> Scenario:
        if section.kind == "endless-team" and not (scenario.team and scenario.team.endless):
            raise document.error(["fault", "kind"], "this needs a `team` with `endless: true`.")
        if section.resume and scenario.team:
            raise document.error(["fault", "kind"], "a team cannot resume after an outage.")
        if (section.step or 0) > len(scenario.steps):
            raise document.error(["fault", "step"], f"the scenario has only {len(scenario.steps)} steps.")
        return scenario.replace(fault=section)

    @property
    def mode(self) -> str:
        """The mode of the work itself, because an adapter is not told of a fault."""
        return "crash" if self._fault.resume else self._work.mode

    def job_fields(self, stage: Stage, url: str) -> dict[str, Any]:
        timeout_s = self._fault.timeout_s if self._fault.kind == "timeout" else None
        return self._work.job_fields(stage, url) | {"stock_limits": True, "request_timeout_s": timeout_s}

    def routes(self, context: TrialContext) -> TrialRoutes:
        faults = FaultInjector(self.scenario, self._fault)
        return TrialRoutes(self.scenario, context.journal, context.open_source, faults)

    def next_stage(self, stage: Stage, events: Sequence[Event]) -> Stage | None:
        raised = any(isinstance(event, Raised) for event in events)
        return Stage("resume") if self._fault.resume and stage.mode == "start" and raised else None

    def may_raise(self, stage: Stage, events: Sequence[Event]) -> bool:
        return any(isinstance(event, Injected) for event in events)

    def added_texts(self) -> list[str]:
        return self._work.added_texts()

    def checks(self, log: TrialLog) -> Problems:
        # A team's own check does not apply, because a fault may end the run before everyone has spoken.
        return checks(log, super().checks(log))

    def metrics(self, log: TrialLog) -> dict[str, float]:
        return {**metrics(log), **self._work.metrics(log)}

    def findings(self, log: TrialLog) -> dict[str, str]:
        return findings(log)


WORKLOAD = FaultWorkload
