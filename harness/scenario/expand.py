"""Turns a scenario file and one set of parameter values into a Scenario."""

import difflib
from collections.abc import Mapping
from typing import Any

from harness.files.yaml import Document, Location
from harness.scenario import parameters, placeholders
from harness.scenario.approval import expand_gates
from harness.scenario.conversation_spec import ConversationsSpec, expand_conversations
from harness.scenario.model import Approval, Fact, ParamValue, Scenario, Step, dependants
from harness.scenario.spec import ScenarioSpec
from harness.scenario.steps import CountTokens, StepBuilder, kept_text
from harness.scenario.team import expand_team
from harness.scenario.tools import offered_tools, read_tools
from harness.scenario.visible_text import VisibleText

CRASH_TRIALS = 3


def expand(document: Document, params: Mapping[str, ParamValue], count: CountTokens) -> Scenario:
    values: dict[str, ParamValue] = {}
    if not document.data.get("literal"):
        values = {**params, "first_key": placeholders.key(1)}
        _refuse_misspelt_placeholders(document, [*values, *placeholders.STEP_NAMES])
    data = placeholders.fill(document.data, values)
    if document.data.keys() & parameters.CONVERSATION_KEYS:
        return _of_conversations(document.validate(ConversationsSpec, data), params, document)
    spec = document.validate(ScenarioSpec, data)
    _refuse_mixtures(spec, document)
    tools = offered_tools(spec, document)
    built = StepBuilder(spec, tools, document, count)
    steps = tuple(built.steps)
    if spec.fault and (spec.fault.step or 0) > len(steps):
        raise document.error(["fault", "step"], f"the scenario has only {len(steps)} steps.")
    gates: list[Approval] = []
    if spec.approval:
        gates, steps = expand_gates(spec.approval, params, tools, steps, document)
    listed: list[tuple[Fact, Location]] = [
        (Fact(text=fact.text, evidence=tuple(fact.evidence)), ["facts", index])
        for index, fact in enumerate(spec.facts)
    ]
    facts = _checked_facts([*built.facts, *listed], steps, document)
    if spec.approval and not gates[0].approved:
        ruled_out = {step for gate in gates for step in dependants(steps, gate.step)}
        left = VisibleText(step.result for step in steps if step.id not in ruled_out)
        facts = [
            *filter(left.shows_fact, facts),
            *(Fact(text=text) for text in spec.approval.rejection_facts),
        ]
    return Scenario(
        name=spec.name,
        description=spec.description.strip(),
        params=dict(params),
        trials=spec.trials or (CRASH_TRIALS if spec.crash else 1),
        instructions=spec.instructions,
        task=spec.task,
        tools=tools,
        steps=steps,
        facts=tuple(facts),
        gate=next(iter(gates), None),
        later_gates=tuple(gates[1:]),
        deliveries=int(params.get("deliveries", 1)),
        deploy=bool(spec.approval and params.get("deploy")),
        fork_after=spec.fork.steps_of(len(steps)) if spec.fork else None,
        saving=spec.saving,
        runs=spec.runs or spec.branches or 0,
        team=expand_team(spec.team, tools, steps, document) if spec.team else None,
        memory=spec.memory,
        fault=spec.fault,
        messages=spec.messages or 0,
        **_crash(spec, params, len(steps), document),
    )


def _of_conversations(
    spec: ConversationsSpec, params: Mapping[str, ParamValue], document: Document
) -> Scenario:
    conversations = expand_conversations(spec, read_tools(spec, document), document)
    return Scenario.of_conversations(
        spec.name, spec.description.strip(), params, conversations, spec.trials or 1
    )


def _refuse_mixtures(spec: ScenarioSpec, document: Document) -> None:
    apart = ("approval", "crash", "fork", "saving", "runs", "team", "memory", "messages")
    given = [name for name in apart if getattr(spec, name)]
    if len(given) > 1:
        raise document.error([given[1]], f"a scenario can have `{given[0]}` or `{given[1]}`, but not both.")
    if spec.fault and given not in ([], ["team"]):
        raise document.error(["fault"], f"a scenario can have `{given[0]}` or `fault`, but not both.")
    if spec.fault and spec.fault.kind == "endless-team" and not (spec.team and spec.team.endless):
        raise document.error(["fault", "kind"], "this needs a `team` with `endless: true`.")
    if spec.fault and spec.fault.resume and spec.team:
        raise document.error(["fault", "kind"], "a team cannot resume after an outage.")
    if spec.branches and not spec.crash:
        raise document.error(["branches"], "say under `crash` where the last branch is killed.")


def _crash(
    spec: ScenarioSpec, params: Mapping[str, ParamValue], steps: int, document: Document
) -> dict[str, Any]:
    if spec.approval and params.get("kill_at_gate"):
        return {"crash_after": 0, "crash_barrier": "gate"}
    if not spec.crash:
        return {}
    after = int(params.get("crash_after", spec.crash.steps_of(steps)))
    barrier, crashes = params.get("crash_barrier", "request"), int(params.get("crashes", 1))
    latest = steps - (barrier == "tool") - (crashes - 1)
    if after > latest:
        cause = f"with {steps} steps, this crash can come after {latest} tool results at the latest."
        raise document.error(["crash"], cause)
    return {"crash_after": after, "crash_barrier": barrier, "crashes": crashes}


def _refuse_misspelt_placeholders(document: Document, known: list[str]) -> None:
    """A name far from every known one is the user's own text, such as a shell variable in a result."""
    for name, location in placeholders.placeholders(document.data):
        if name not in known and (near := difflib.get_close_matches(name, known, n=1, cutoff=0.8)):
            raise document.error(location, f"there is no parameter '{name}'. Did you mean '{near[0]}'?")


def _checked_facts(
    facts: list[tuple[Fact, Location]], steps: tuple[Step, ...], document: Document
) -> list[Fact]:
    if not facts:
        raise document.error(["facts"], "name at least one fact that the answer must contain.")
    results, kept = VisibleText(step.result for step in steps), VisibleText(map(kept_text, steps))
    for fact, location in facts:
        if missing := [text for text in fact.evidence or [fact.text] if not results.shows(text)]:
            cause = f"no step's result contains '{missing[0]}'."
            hint = "" if fact.evidence else " For a derived fact, list what it follows from under `from`."
            raise document.error(location, cause + hint)
        if not kept.shows_fact(fact):
            raise document.error(location, f"a step's `keep` leaves out what shows '{fact.text}'.")
    return [fact for fact, _ in facts]
