"""Many runs on one store: throughput, errors, and whether each run's state reads back whole and its own."""

import re

from harness.journal.events import Answered
from harness.measure.study import Problems, Study
from harness.measure.trial_log import TrialLog
from harness.scenario.visible_text import VisibleText

_LOCK = re.compile(r"\b(dead)?lock(ed|s)?\b|\bbusy\b", re.IGNORECASE)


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
            for visible in (_stored(run), *(call.visible for call in run.generations))
        )
    ]


def _metrics(log: TrialLog) -> dict[str, float]:
    errors = _errors(log)
    figures: dict[str, float] = {
        "store_errors": len(errors),
        "lock_errors": sum(bool(_LOCK.search(text)) for text in errors),
        "runs_lost": len(_lost(log)),
        "runs_mixed_up": len(_mixed_up(log)),
    }
    if (answers := log.all(Answered, 1)) and log.calls:
        figures["steps_per_s"] = len(log.steps) / (answers[-1].t - log.calls[0].request.t)
    return figures


def _checks(log: TrialLog, usual: Problems) -> Problems:
    total = len(log.runs)
    errors, lost, mixed = log.observed("run_error"), len(_lost(log)), len(_mixed_up(log))
    found = {
        "no_run_raised": errors
        and f"{len(errors)} of {total} runs raised {errors[0].text[:200].rstrip('.')}",
        "state_kept_apart": mixed and f"{mixed} of {total} runs held the state of another",
        "state_read_back": lost and f"the last state of {lost} of {total} runs could not be read back",
    }
    return {name: problem or None for name, problem in found.items()} | usual


def _findings(log: TrialLog) -> dict[str, str]:
    errors = _errors(log)
    return {"store_error": errors[0][:200]} if errors else {}


STUDY = Study(lambda log: log.scenario.routine == "load", _metrics, _findings, _checks)
