"""Stops the agent at a call that needs a person, with saved memory and without."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from smolagents import AgentError, MultiStepAgent
from smolagents.memory import ActionStep

from agent import build_agent
from saved_memory import SavedMemory
from tare_adapter import Job, Tool
from tare_hold import Hold


class _Gate(Hold):
    def exit_if_waiting(self) -> None:
        if self.waiting is not None:
            self._job.observe("asking")
            self._job.paused(self.waiting)
            sys.exit()


class ExitAtGate(_Gate):
    """Nothing is saved. The new process starts from zero, and has the decision at the gate."""

    def call(self, tool: Tool, arguments: dict[str, Any]) -> str:
        result = super().call(tool, arguments)
        self.exit_if_waiting()
        return result


class InterruptAtGate(_Gate):
    """A code block cannot be suspended. It runs to its end without the call, and then the agent stops."""

    def interrupt(self, step: ActionStep, agent: MultiStepAgent) -> None:
        if self.waiting is not None:
            agent.interrupt()  # type: ignore[no-untyped-call]

    @contextmanager
    def pausing(self) -> Iterator[None]:
        """Exits if a call was held, even when the same code block went on to give a final answer."""
        try:
            yield
        except AgentError:
            if self.waiting is None:
                raise
        self.exit_if_waiting()


def run_with_approval(job: Job) -> object:
    memory, gate = SavedMemory(job), InterruptAtGate(job)
    agent = build_agent(job, gate.call, step_callbacks=[memory.save, gate.interrupt])
    restored = job.resuming and memory.restore(agent)
    with gate.pausing():
        return agent.run(job.decision.message if restored and job.decision else job.task, reset=not restored)
