"""Runs a job by agent delegation, by output functions that hand off, or by programmatic hand-off."""

import asyncio

from pydantic_ai import Agent, AgentRunResult, ModelMessage, ModelResponse, RunContext, RunUsage, ToolOutput
from pydantic_ai import Tool as AgentTool

import tare_adapter
from agent import build_model, build_tool, limits, report
from tare_team import Role, Team, with_reports


async def main(job: tare_adapter.Job) -> None:
    team, model, usage = Team(job), build_model(job), RunUsage()
    members: dict[str, Agent[None, str]] = {
        role.name: Agent(
            model,
            name=role.name,
            instructions=role.instructions,
            tools=[build_tool(job, tool) for tool in role.tools],
        )
        for role in team.roles
    }

    def as_tool(role: Role) -> AgentTool[None]:
        async def delegate(context: RunContext[None], task: str) -> str:
            return (await members[role.name].run(task, usage=context.usage, usage_limits=limits(job))).output

        return AgentTool(delegate, name=role.name, description=role.description)

    def hand_off_to(role: Role) -> ToolOutput[str]:
        async def hand_off(context: RunContext[None]) -> str:
            # The last message holds this very call, so only its text goes on.
            *history, last = context.messages
            assert isinstance(last, ModelResponse)
            return await take_over(role, last.text, history)

        return ToolOutput(hand_off, name=f"transfer_to_{role.name}", description=role.description)

    async def take_over(role: Role, prompt: str | None, history: list[ModelMessage]) -> str:
        result: AgentRunResult[str] = await members[role.name].run(
            prompt,
            message_history=history,
            output_type=[str, *map(hand_off_to, team.others(role))],
            usage=usage,
            usage_limits=limits(job),
        )
        return result.output

    if job.variant == "handoff":
        report(job, await take_over(team.turns[0], job.task, []), usage)
        return
    if job.variant == "delegation":
        tools = [*map(as_tool, team.roles)]
        order = [Agent(model, name="supervisor", instructions=team.supervisor, tools=tools)]
    else:
        order = [members[role.name] for role in team.turns]
    reports: list[str] = []
    for agent in order:
        result = await agent.run(with_reports(job.task, reports), usage=usage, usage_limits=limits(job))
        reports.append(result.output)
    report(job, reports[-1], usage)


asyncio.run(main(tare_adapter.start()))
