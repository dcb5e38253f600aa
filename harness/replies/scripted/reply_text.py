"""Writes the scripted model's text. Every framework gets the same wording."""

import json
from collections.abc import Sequence

from harness.scenario.find_facts_in_text import VisibleText
from harness.scenario.model import Scenario, Step


def findings(scenario: Scenario, visible: VisibleText) -> str:
    facts = [f"- {fact.text}" for fact in scenario.facts if visible.shows_fact(fact)]
    return "\n".join(["Findings:", *(facts or ["- none"])])


def hand_over(scenario: Scenario, visible: VisibleText, upcoming: Step) -> str:
    """Write what a later turn needs to know when it will not see this one's history."""
    evidence = [
        text
        for fact in scenario.facts
        if not visible.shows_fact(fact)
        for text in fact.evidence
        if visible.shows(text)
    ]
    lines = [findings(scenario, visible), *(f"- {text}" for text in dict.fromkeys(evidence))]
    return "\n".join([*lines, *_progress(scenario, visible), next_call(upcoming)])


def progress_report(
    scenario: Scenario, visible: VisibleText, steps: Sequence[Step], more: Sequence[str] = ()
) -> str:
    """Write the visible facts that these steps found, and how far the work has come.

    It leaves out what other steps found. Reports that repeated each other would make every shared history
    grow with the cube of the turns, and that would be the script's doing.
    """
    results = VisibleText(step.result for step in steps)
    found: list[str] = []
    for fact in scenario.facts:
        own = [text for text in fact.evidence or [fact.text] if results.shows(text)]
        if own:
            found += [fact.text] if visible.shows_fact(fact) else filter(visible.shows, own)
    lines = ["Findings:", *(f"- {text}" for text in dict.fromkeys(found))] if found else []
    return "\n".join([*lines, *_progress(scenario, visible, more)])


def next_call(step: Step) -> str:
    return f"Next: {step.tool} {json.dumps(step.arguments, ensure_ascii=False)}"


def _progress(scenario: Scenario, visible: VisibleText, more: Sequence[str] = ()) -> list[str]:
    """A line with the fewest references that prove all that is done, if anything is."""
    done = scenario.proven_done(visible.references)
    implied = {needed for step in scenario.steps if step.id in done for needed in step.needs}
    references = [*(step.reference for step in scenario.steps if step.id in done - implied), *more]
    return [f"Done up to: {', '.join(references)}"] if references else []
