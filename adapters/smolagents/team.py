"""Runs a job on a manager with managed agents."""

from smolagents import CodeAgent, ToolCallingAgent

import tare_adapter
from agent import SpelledOutTool, TextTool, finish
from model import build_model
from tare_team import Team

job = tare_adapter.start()
team = Team(job)
model = build_model(job)
member_class, tool_class = (
    (CodeAgent, SpelledOutTool) if job.variant == "managed" else (ToolCallingAgent, TextTool)
)
members = [
    member_class(
        name=role.name,
        description=role.description,
        instructions=role.instructions,
        tools=[tool_class(tool, tare_adapter.Tool.call) for tool in role.tools],
        model=model,
        **job.limit("max_steps"),
    )
    for role in team.roles
]
manager = CodeAgent(
    tools=[], model=model, instructions=team.supervisor, managed_agents=members, **job.limit("max_steps")
)

finish(job, manager.run(job.task, return_full_result=True))
