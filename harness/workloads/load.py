"""The load-test workload: many runs share one store, and a new process then reads each one's state."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from harness.journal.events import Answered, Event
from harness.measure.checks import Problems
from harness.measure.metric_definitions import Metric
from harness.measure.trial_log import TrialLog
from harness.scenario.file_schema import MAX_RUNS
from harness.scenario.find_facts_in_text import VisibleText
from harness.scenario.model import Scenario
from harness.workloads.workload import Stage, Workload

_LOCK = re.compile(r"\b(dead)?lock(ed|s)?\b|\bbusy\b", re.IGNORECASE)
_METRICS = {
    "steps_per_s": Metric(
        "Throughput", "steps/s", "Steps of all runs, from the first request to the last answer.", 1
    ),
    "store_errors": Metric("Errors", "count", "Runs that raised, and saves that failed without raising."),
    "lock_errors": Metric(
        "Lock errors", "count", "Those of the errors that speak of a lock or a busy store."
    ),
    "runs_lost": Metric(
        "Lost", "runs", "Runs that answered, and whose last state a new process could not read."
    ),
    "runs_mixed_up": Metric("Mixed up", "runs", "Runs that were sent, or read back, the state of another."),
}


class LoadWorkload(Workload):
    key = "runs"
    spec = Annotated[int, Field(ge=1, le=MAX_RUNS)]
    declared_metrics = _METRICS
    persistence = "crash"

    @classmethod
    def applies(cls, scenario: Scenario) -> bool:
        return scenario.runs > 0 and scenario.crash_after is None

    def next_stage(self, stage: Stage, events: Sequence[Event]) -> Stage | None:
        return Stage("read") if stage.mode == "start" else None

    def metrics(self, log: TrialLog) -> dict[str, float]:
        errors = _errors(log)
        figures: dict[str, float] = {
            "store_errors": len(errors),
            "lock_errors": sum(bool(_LOCK.search(text)) for text in errors),
            "runs_lost": len(_lost(log)),
            "runs_mixed_up": len(_mixed_up(log)),
        }
        if (answers := log.all(Answered, 1)) and log.calls:
            figures["steps_per_s"] = len(log.steps) / (answers[-1].t - log.calls[0].began)
        return figures

    def checks(self, log: TrialLog) -> Problems:
        total = len(log.runs)
        errors, lost, mixed = log.observed("run_error"), len(_lost(log)), len(_mixed_up(log))
        found = {
            "no_run_raised": errors
            and f"{len(errors)} of {total} runs raised {errors[0].text[:200].rstrip('.')}",
            "state_kept_apart": mixed and f"{mixed} of {total} runs held the state of another",
            "state_read_back": lost and f"the last state of {lost} of {total} runs could not be read back",
        }
        return {name: problem or None for name, problem in found.items()} | super().checks(log)

    def findings(self, log: TrialLog) -> dict[str, str]:
        errors = _errors(log)
        return {"store_error": errors[0][:200]} if errors else {}


def _errors(log: TrialLog) -> list[str]:
    return [event.text for name in ("run_error", "save_error") for event in log.observed(name)]


def _stored(run: TrialLog) -> VisibleText:
    return VisibleText(event.text for event in run.observed("stored"))


def _lost(log: TrialLog) -> list[TrialLog]:
    """The runs that answered, and whose stored state lacks some of what they had found."""
    return [
        run
        for run in log.runs
        if run.first(Answered) and not all(map(_stored(run).shows_fact, run.scenario.facts))
    ]


def _mixed_up(log: TrialLog) -> list[TrialLog]:
    """The runs that were sent, or read back, a reference of another run."""
    own = [
        VisibleText([run.scenario.task, *(step.result for step in run.scenario.steps)]).references
        for run in log.runs
    ]
    everyone = frozenset[str]().union(*own)
    return [
        run
        for run, references in zip(log.runs, own, strict=True)
        if any(
            visible.references & (everyone - references)
            for visible in (_stored(run), *(run.visible(call) for call in run.generations))
        )
    ]


WORKLOAD = LoadWorkload
