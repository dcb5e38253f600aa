"""Runs the CodeAgent with a window, or with its results kept in variables."""

from smolagents import MultiStepAgent, RunResult
from smolagents.memory import ActionStep

import tare_adapter
from agent import build_agent
from tare_trimming import WINDOW_ROUNDS

_IN_VARIABLES = "Keep each result in a variable, and print only the fields that you need."


def forget(step: ActionStep, agent: MultiStepAgent) -> None:
    """The step that has just ended joins the memory after its callbacks."""
    steps = agent.memory.steps
    del steps[1 : max(1, len(steps) - (WINDOW_ROUNDS - 1))]


job = tare_adapter.start()
if job.variant == "handles":
    job.instructions += f"\n{_IN_VARIABLES}"
agent = build_agent(job, tare_adapter.Tool.call, step_callbacks=[forget] if job.variant == "window" else None)
result = agent.run(job.task)
assert isinstance(result, RunResult)
job.answer(str(result.output), warning=None if result.state == "success" else result.state)
