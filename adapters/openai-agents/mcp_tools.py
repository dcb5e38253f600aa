"""Runs one `Agent` on the tools of an MCP server."""

import asyncio

from agents import Agent, Runner
from agents.mcp import MCPServerStreamableHttp

import tare_adapter
from agent import build_model, report


async def main(job: tare_adapter.Job) -> None:
    async with MCPServerStreamableHttp({"url": job.services["mcp"]["url"]}) as server:
        agent = Agent(
            "assistant", instructions=job.instructions, model=build_model(job), mcp_servers=[server]
        )
        report(job, await Runner.run(agent, job.task, **job.limit("max_turns")))


asyncio.run(main(tare_adapter.start()))
