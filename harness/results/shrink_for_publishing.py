"""Leaves out of a published copy's results the details that its evidence pages show."""

from harness.results.model import Results, Trial
from harness.results.tokens_by_call_and_agent import Breakdown
from harness.scenario.suites import only_in_topics

_SUMMARY = {"first_prefix_break", "cache_rules", "estimated_because"}


def thinned(results: Results) -> Results:
    """Drop each trial's breakdown if the cell's first trial has the same status and breakdown."""

    def thin(trial: Trial, first: Trial) -> Trial:
        same = trial is not first and (trial.status, trial.breakdown) == (first.status, first.breakdown)
        return trial.model_copy(update={"breakdown": None}) if same else trial

    cells = (
        cell.model_copy(update={"trials": tuple(thin(trial, cell.trials[0]) for trial in cell.trials)})
        for cell in results.cells
    )
    return results.model_copy(update={"cells": tuple(cells)})


def without_call_details(results: Results) -> Results:
    """Drop the tokens by call and by agent from the cells of suites. `call_tokens` and all figures stay."""

    def thin(trial: Trial) -> Trial:
        if trial.breakdown is None:
            return trial
        return trial.model_copy(
            update={"breakdown": Breakdown(**trial.breakdown.model_dump(include=_SUMMARY))}
        )

    cells = (
        cell.model_copy(update={"trials": tuple(map(thin, cell.trials))})
        if only_in_topics(cell.experiments) and cell.kind != "conversation"
        else cell
        for cell in results.cells
    )
    return results.model_copy(update={"cells": tuple(cells)})
