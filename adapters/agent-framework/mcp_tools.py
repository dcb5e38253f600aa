"""Runs one `Agent` on the tools of an MCP server."""

import asyncio

from agent_framework import Agent, MCPStreamableHTTPTool

import tare_adapter
from agent import build_client, report


async def main(job: tare_adapter.Job) -> None:
    async with MCPStreamableHTTPTool(name="tools", url=job.services["mcp"]["url"]) as server:
        agent = Agent(client=build_client(job), instructions=job.instructions, tools=server)
        report(job, await agent.run(job.task))


asyncio.run(main(tare_adapter.start()))
