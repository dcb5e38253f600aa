"""Runs a job on a `SequentialAgent`, a `LoopAgent`, a supervisor, or agents that transfer to each other."""

from collections.abc import AsyncGenerator
from typing import Any

from google.adk.agents import BaseAgent, InvocationContext, LlmAgent, LoopAgent, SequentialAgent
from google.adk.apps import App
from google.adk.events import Event, EventActions
from google.adk.tools.agent_tool import AgentTool

import tare_adapter
from agent import build_model
from running import run_and_report
from sessions import APP
from tare_team import Role, Team
from tools import build_tool


class StopOnWord(BaseAgent):
    """Ends a loop, with no model call, when the state's `said` holds the word."""

    word: str

    async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        if self.word in ctx.session.state.get("said", ""):
            yield Event(
                invocation_id=ctx.invocation_id, author=self.name, actions=EventActions(escalate=True)
            )


def build_team(job: tare_adapter.Job) -> BaseAgent:
    team, model = Team(job), build_model(job)

    def member(role: Role, name: str = "", **options: Any) -> LlmAgent:
        return LlmAgent(
            name=name or role.name,
            model=model,
            description=role.description,
            instruction=lambda _: team.in_chat(role) if job.variant == "group-chat" else role.instructions,
            tools=[build_tool(job, tool) for tool in role.tools],
            **options,
        )

    def supervisor(**options: Any) -> LlmAgent:
        return LlmAgent(name="supervisor", model=model, instruction=lambda _: team.supervisor, **options)

    if job.variant == "agent-tools":
        return supervisor(tools=[AgentTool(member(role)) for role in team.roles])
    if job.variant == "single-turn":
        no_transfer: dict[str, Any] = {
            "disallow_transfer_to_parent": True,
            "disallow_transfer_to_peers": True,
        }
        return supervisor(sub_agents=[member(role, mode="single_turn", **no_transfer) for role in team.roles])
    if job.variant == "transfer":
        return member(team.turns[0], sub_agents=[*map(member, team.others(team.turns[0]))])
    if job.variant == "group-chat":
        circle: list[BaseAgent] = [member(role, output_key="said") for role in team.roles]
        circle.insert(team.roles.index(team.turns[-1]) + 1, StopOnWord(name="stop", word=team.stop_word))
        return LoopAgent(name="chat", sub_agents=circle)
    # An agent has one place in the tree, so a role that has several turns needs an agent for each.
    repeated = len(team.turns) > len(team.roles)
    line = [member(role, f"{role.name}_turn_{n}" if repeated else "") for n, role in enumerate(team.turns, 1)]
    return SequentialAgent(name="pipeline", sub_agents=[*line])


job = tare_adapter.start()
run_and_report(job, App(name=APP, root_agent=build_team(job)))
