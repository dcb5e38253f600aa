"""Keeps a conversation in the agent's memory, by `run(reset=False)`."""

from smolagents import CodeAgent, Model, MultiStepAgent, ToolCallingAgent

from agent import PythonTool, TextTool
from model import build_model
from saved_memory import SavedMemory
from tare_adapter import Tool
from tare_conversation import Turn

_models: dict[str, Model] = {}
_agents: dict[int, MultiStepAgent] = {}
"""The agent of the current conversation, by its number. smolagents has no store to load it from."""


def respond(turn: Turn) -> str:
    if turn.conversation not in _agents:
        _agents.clear()
        _agents[turn.conversation] = _build_agent(turn)
    return str(_agents[turn.conversation].run(turn.task, reset=False))


def respond_with_saves(turn: Turn) -> str:
    agent, memory = _build_agent(turn), SavedMemory(turn)
    with turn.saving():
        memory.restore(agent)
    answer = agent.run(turn.task, reset=False)
    memory.write(agent, agent.memory.steps)
    return str(answer)


def _build_agent(turn: Turn) -> MultiStepAgent:
    if turn.model not in _models:
        _models[turn.model] = build_model(turn)
    agent_class, tool_class = (
        (ToolCallingAgent, TextTool) if turn.variant == "tool-calling" else (CodeAgent, PythonTool)
    )
    return agent_class(
        tools=[tool_class(tool, Tool.call) for tool in turn.tools],
        model=_models[turn.model],
        instructions=turn.instructions,
        **turn.limit("max_steps"),
    )
