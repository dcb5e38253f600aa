"""Decides, from what has happened so far, whether a trial needs another process and what that is told."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from harness.journal.events import Answered, Event, Injected, Killed, Paused, Raised
from harness.scenario.model import Scenario


@dataclass(frozen=True)
class Stage:
    mode: Literal["start", "resume", "fork", "read"] = "start"
    decided: tuple[dict[str, Any] | None, ...] = ()
    """The calls that a person has decided on, as the adapter showed them."""
    delivery: int = 1


def next_stage(scenario: Scenario, stage: Stage, events: Sequence[Event]) -> Stage | None:
    """`events` are those of the process that has just ended."""
    seen = {type(event) for event in events}
    paused = next((event for event in events if isinstance(event, Paused)), None)
    if paused and len(stage.decided) < len(scenario.gates):
        return Stage("resume", (*stage.decided, paused.call))
    if Killed in seen:
        return replace(stage, mode="resume")
    if stage.decided and Answered in seen and stage.delivery < scenario.deliveries:
        return replace(stage, delivery=stage.delivery + 1)
    if stage.mode != "start":
        return None
    if Raised in seen and scenario.fault and scenario.fault.resume:
        return Stage("resume")
    if scenario.routine == "fork" and Answered in seen:
        return Stage("fork")
    return Stage("read") if scenario.routine == "load" else None


def may_raise(scenario: Scenario, stage: Stage, events: Sequence[Event]) -> bool:
    """Whether an error that ends the process is the framework's answer to the scenario, and so a finding."""
    provoked = any(isinstance(event, Injected) for event in events)
    return provoked or stage.delivery > 1 or (scenario.deploy and bool(stage.decided))
