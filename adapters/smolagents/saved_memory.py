"""Saves a CodeAgent's memory and its executor's variables after each step, and restores them."""

import pickle
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from smolagents import AgentError, CodeAgent, LocalPythonExecutor, MultiStepAgent
from smolagents.memory import ActionStep, MemoryStep

from agent import build_agent
from tare_adapter import Job, Tool


def run_with_saves(job: Job) -> object:
    memory = SavedMemory(job)
    agent = build_agent(job, Tool.call, step_callbacks=[memory.save])
    restored = job.resuming and memory.restore(agent)
    return agent.run(job.task, reset=not restored)


class SavedMemory:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._path = job.state_dir / "memory.pickle"

    def save(self, step: ActionStep, agent: MultiStepAgent) -> None:
        # Callbacks run before their step joins the memory.
        self.write(agent, [*agent.memory.steps, step])

    def write(self, agent: MultiStepAgent, steps: Sequence[MemoryStep]) -> None:
        with self._job.saving():
            variables = {}
            for name, value in _executor(agent).state.items():
                # Modules, and functions that the model defined, cannot be pickled.
                with suppress(pickle.PicklingError, TypeError, AttributeError):
                    variables[name] = pickle.dumps(value)
            draft = self._path.with_suffix(".draft")
            draft.write_bytes(pickle.dumps(([_packed(each) for each in steps], variables)))
            draft.replace(self._path)

    def restore(self, agent: MultiStepAgent) -> bool:
        if not self._path.exists():
            return False
        steps, variables = pickle.loads(self._path.read_bytes())
        agent.memory.steps = [
            step if error is None else replace(step, error=AgentError(error, agent.logger))
            for step, error in steps
        ]
        _executor(agent).send_variables({name: pickle.loads(value) for name, value in variables.items()})
        return True


def _packed(step: MemoryStep) -> tuple[MemoryStep, str | None]:
    """What later prompts need of the step. Its error goes as text: an AgentError cannot be unpickled."""
    if not isinstance(step, ActionStep):
        return step, None
    lean = replace(step, model_input_messages=None, model_output_message=None, action_output=None, error=None)
    return lean, str(step.error) if step.error else None


def _executor(agent: MultiStepAgent) -> LocalPythonExecutor:
    assert isinstance(agent, CodeAgent)
    assert isinstance(agent.python_executor, LocalPythonExecutor)
    return agent.python_executor
