"""Redacts results, also those of a release that stored secrets."""

from collections.abc import Iterable

from harness.measure.usage_totals import AgentUsage, PrefixBreak
from harness.results.model import AdapterInfo, Cell, Results, Trial
from harness.results.redaction.run_redactor import RunRedactor
from harness.results.tokens_by_call_and_agent import Breakdown


def redact_info(info: AdapterInfo, redactor: RunRedactor) -> AdapterInfo:
    texts = info.model_dump(include={"title", "description", "docs", "changed_defaults", "notes", "traits"})
    return AdapterInfo.model_validate(info.model_dump() | redactor.data(texts))


def redact_agents(agents: Iterable[AgentUsage], redactor: RunRedactor) -> tuple[AgentUsage, ...]:
    """Redact the agents' openings. Where there are secrets, drop the last word: it may be half of one."""

    def opening(text: str) -> str:
        hidden = redactor.message(text)
        return hidden.rpartition(" ")[0] if redactor.secrets else hidden

    return tuple(agent.model_copy(update={"opening": opening(agent.opening)}) for agent in agents)


def redact_break(found: PrefixBreak, redactor: RunRedactor) -> PrefixBreak:
    """Drop a prefix break's excerpts if there is any secret, since they may begin in the middle of one."""
    redactor.message(f"{found.was}\n{found.now}")
    return found.model_copy(update={"was": "", "now": ""}) if redactor.secrets else found


def _redact_breakdown(breakdown: Breakdown) -> Breakdown:
    redactor, first = RunRedactor(), breakdown.first_prefix_break
    agents = redact_agents(breakdown.agents, redactor)
    return breakdown.model_copy(
        update={"agents": agents, "first_prefix_break": first and redact_break(first, redactor)}
    )


def redact_results(results: Results, file_names: bool = False) -> Results:
    """Redact results. `file_names` also redacts names of cells and files, which then lead nowhere."""
    redactor = RunRedactor()
    params = [redactor.data(cell.params) for cell in results.cells]

    def name(text: str | None) -> str | None:
        return redactor.message(text) if text and file_names else text

    def redact_trial(trial: Trial) -> Trial:
        findings = {key: redactor.message(text) for key, text in trial.findings.items()}
        texts = {"reason": trial.reason and redactor.message(trial.reason), "findings": findings}
        files = {"journal": name(trial.journal), "log": name(trial.log)}
        breakdown = trial.breakdown and _redact_breakdown(trial.breakdown)
        return trial.model_copy(update={**texts, **files, "breakdown": breakdown})

    def redact_cell(cell: Cell, params: object) -> Cell:
        releases = tuple(map(redactor.message, cell.asked.releases if cell.asked else ()))
        return cell.model_copy(
            update={
                "name": name(cell.name),
                "params": params,
                "reason": cell.reason and redactor.message(cell.reason),
                "asked": cell.asked and cell.asked.model_copy(update={"releases": releases}),
                "trials": tuple(map(redact_trial, cell.trials)),
            }
        )

    plan = results.plan
    return results.model_copy(
        update={
            "cells": tuple(map(redact_cell, results.cells, params)),
            "plan": plan and plan.model_copy(update={"cells": {name(k): v for k, v in plan.cells.items()}}),
            "adapters": {label: redact_info(info, redactor) for label, info in results.adapters.items()},
            "scenarios": {
                key: info.model_copy(update={"description": redactor.message(info.description)})
                for key, info in results.scenarios.items()
            },
        }
    )
