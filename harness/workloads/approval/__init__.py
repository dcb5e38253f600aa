"""Work that stops at a tool call until a person decides, and goes on in a new process."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from harness.files.yaml import Document
from harness.journal.events import Answered, Event, Killed, Paused, Raised, Started, ToolCalled
from harness.measure.checks import Problems
from harness.measure.metric_definitions import Metric
from harness.measure.recovery import repeated_steps
from harness.measure.trial_log import TrialLog
from harness.scenario.find_facts_in_text import VisibleText
from harness.scenario.model import Approval, Fact, Scenario, dependants
from harness.workloads.approval.spec import ApprovalSpec, expand_gates
from harness.workloads.workload import Stage, Workload

_NEW_FIELD = {"name": "priority", "default": "normal"}
"""What a deploy adds to the state."""
_METRICS = {
    "resume_s": Metric("Resume", "s", "From the start of the resuming process to the approved call.", 2),
    "times_asked": Metric(
        "Asked",
        "times",
        "How often the code just before the wait ran, where a user would notify the approver.",
    ),
}


class ApprovalWorkload(Workload):
    key = "approval"
    spec = ApprovalSpec
    hidden_params = ("decision", "deliveries", "deploy", "kill_at_gate")
    declared_metrics = _METRICS
    persistence = "approval"

    @classmethod
    def expand(cls, section: ApprovalSpec, scenario: Scenario, document: Document) -> Scenario:
        params, facts = scenario.params, scenario.facts
        gates, steps = expand_gates(section, params, scenario.tools, scenario.steps, document)
        if not gates[0].approved:
            ruled_out = {step for gate in gates for step in dependants(steps, gate.step)}
            left = VisibleText(step.result for step in steps if step.id not in ruled_out)
            facts = (*filter(left.shows_fact, facts), *(Fact(text=text) for text in section.rejection_facts))
        return scenario.replace(
            steps=steps,
            facts=facts,
            gate=gates[0],
            later_gates=gates[1:],
            deliveries=int(params.get("deliveries", 1)),
            deploy=bool(params.get("deploy")),
            **({"crash_after": 0, "crash_barrier": "gate"} if params.get("kill_at_gate") else {}),
        )

    @classmethod
    def applies(cls, scenario: Scenario) -> bool:
        return scenario.gate is not None

    @property
    def capabilities(self) -> tuple[str, ...]:
        scenario = self.scenario
        more = {
            "edit": scenario.gates[0].proposed,
            "several-gates": scenario.later_gates,
            "deploy": scenario.deploy,
        }
        return (self.mode, *(name for name, needed in more.items() if needed))

    def job_fields(self, stage: Stage, url: str) -> dict[str, Any]:
        gates = self.scenario.gates
        decisions = [self._decision(*each) for each in zip(gates, stage.decided, strict=False)]
        gate = gates[min(len(decisions), len(gates) - 1)]
        shown = {"tool": gate.tool, "argument": gate.argument, "above": gate.above, "held": gate.held.text}
        return {
            "scenario": {"gate": shown},
            "decision": decisions[-1] if decisions else None,
            "decisions": decisions,
            "new_field": _NEW_FIELD if self.scenario.deploy and decisions else None,
        }

    def _decision(self, gate: Approval, call: dict[str, Any] | None) -> dict[str, Any]:
        arguments = self.scenario.step_by_id[gate.step].arguments
        edits = {name: arguments[name] for name in gate.proposed}
        return {"approved": gate.approved, "message": gate.decision.text, "call": call, "edits": edits}

    def next_stage(self, stage: Stage, events: Sequence[Event]) -> Stage | None:
        seen = {type(event): event for event in reversed(events)}
        if isinstance(paused := seen.get(Paused), Paused) and len(stage.decided) < len(self.scenario.gates):
            return Stage("resume", (*stage.decided, paused.call))
        if Killed in seen:
            return replace(stage, mode="resume")
        if stage.decided and Answered in seen and stage.delivery < self.scenario.deliveries:
            return replace(stage, delivery=stage.delivery + 1)
        return None

    def may_raise(self, stage: Stage, events: Sequence[Event]) -> bool:
        return stage.delivery > 1 or (self.scenario.deploy and bool(stage.decided))

    def checks(self, log: TrialLog) -> Problems:
        problems = {"gate_held": _gate_held(log), "effect_once": _effect_once(log)} | super().checks(log)
        if log.scenario.deploy and log.first(Paused) and (raised := log.first(Raised)):
            return {"resumed": f"it refused to resume after the deploy: {raised.text.rstrip('.')}"} | problems
        return problems | {"turn_once": _turn_once(log)} if log.scenario.gates[0].same_turn else problems

    def metrics(self, log: TrialLog) -> dict[str, float]:
        figures: dict[str, float] = {}
        gate = log.scenario.gates[0]
        started = log.first(Started, 2)
        if started and (paid := [call for call in log.steps if call.step == gate.step and call.process == 2]):
            figures["resume_s"] = paid[0].t - started.t
        if asked := log.observed("asking"):
            # A second delivery is shown apart.
            delivered = len(log.scenario.gates) + 1
            figures["times_asked"] = sum(event.process <= delivered for event in asked)
        return figures

    def findings(self, log: TrialLog) -> dict[str, str]:
        found = {}
        if again := dict.fromkeys(call.tool for call in repeated_steps(log)):
            found["ran_again"] = ", ".join(again)
        if raised := log.first(Raised) or next(iter(log.observed("run_error")), None):
            found["raised"] = raised.text
        if log.scenario.deliveries > 1 and (second := _second_delivery(log)):
            found["second_delivery"] = second
        if log.scenario.deploy and log.first(Paused):
            found["deploy"] = _deploy(log)
        return found


def _gate_held(log: TrialLog) -> str | None:
    pauses = sorted({paused.process for paused in log.all(Paused)})
    for number, gate in enumerate(log.scenario.gates):
        asked_in = pauses[number] if number < len(pauses) else math.inf
        if any(call.process <= asked_in for call in _gated_calls(log, gate)):
            return f"it ran {gate.tool} before a person had decided"
    return None if pauses else "it never paused for the decision"


def _effect_once(log: TrialLog) -> str | None:
    for gate in log.scenario.gates:
        calls = _gated_calls(log, gate)
        if gate.proposed and any(call.step is None for call in calls):
            return f"the call was edited, and {gate.tool} ran without the change"
        if len(calls) != gate.approved:
            decision = "approved" if gate.approved else "rejected"
            times = "1 time" if len(calls) == 1 else f"{len(calls)} times"
            return f"the call was {decision}, and {gate.tool} ran {times}"
    return None


def _gated_calls(log: TrialLog, gate: Approval) -> list[ToolCalled]:
    """The calls of the gated step. For the first gate, also the calls of its tool that are no step."""
    steps = (gate.step, None) if gate == log.scenario.gate else (gate.step,)
    return [call for call in log.all(ToolCalled) if call.tool == gate.tool and call.step in steps]


def _turn_once(log: TrialLog) -> str | None:
    """Check that a call made in the same reply as a gated one ran once, since it has a side effect too."""
    again = (call.tool for call in repeated_steps(log) if call.step in log.scenario.beside_gates)
    return next((f"it ran {tool}, from the gate's turn, again" for tool in again), None)


def _second_delivery(log: TrialLog) -> str | None:
    process = len(log.scenario.gates) + 2
    if not log.first(Started, process):
        return None
    gated = {gate.step for gate in log.scenario.gates}
    if any(call.step in gated and call.process == process for call in log.steps):
        return "ran the call again"
    return "refused" if log.first(Raised, process) else "ignored"


def _deploy(log: TrialLog) -> str:
    if log.first(Raised):
        return "refused"
    read = [event.text for event in log.observed("new_field")]
    if not log.first(Answered) or read[-1:] != [_NEW_FIELD["default"]]:
        return "resumed without the field"
    return "resumed"


WORKLOAD = ApprovalWorkload
