"""A fork from a past checkpoint, and a fan-out whose last branch is killed."""

from harness.journal.events import Answered, Killed
from harness.measure.study import Problems, Study
from harness.measure.trial_log import TrialLog
from harness.scenario.visible_text import VisibleText


def _finished(log: TrialLog) -> list[TrialLog]:
    """The branches that had answered before the kill."""
    return [run for run in log.runs if run.first(Answered, 1)] if log.first(Killed) else []


def _metrics(log: TrialLog) -> dict[str, float]:
    if not log.runs:
        return {}
    finished = _finished(log)
    return {
        "branches_finished": len(finished),
        "branches_lost": sum(any(call.request.process > 1 for call in run.generations) for run in finished),
    }


def _checks(log: TrialLog, usual: Problems) -> Problems:
    if log.runs:
        # A framework that saves only between its branches loses the killed one, which is no fault.
        kept = {name: what for name, what in usual.items() if name != "state_survived"}
        raised = (f"the run raised {event.text[:200].rstrip('.')}" for event in log.observed("run_error"))
        return kept | _joined(log) | {"no_run_raised": next(raised, None)}
    later = {step.id for step in log.scenario.steps[log.scenario.fork_after :]}
    skipped = later - {call.step for call in log.steps if call.process > 1}
    went_on = not skipped and log.first(Answered, 2)
    return {"forked": None if went_on else "the fork did not run on from the past checkpoint"} | usual


def _joined(log: TrialLog) -> Problems:
    for number, run in enumerate(log.runs, start=1):
        output = VisibleText(event.text for event in run.observed("joined"))
        if not all(map(output.shows_fact, run.scenario.facts)):
            return {"joined": f"the joined state lacks the output of branch {number}"}
    return {"joined": None}


STUDY = Study(lambda log: log.scenario.routine in ("fork", "fan-out"), _metrics, checks=_checks)
