"""Runs the stock agent loop on the tools of an MCP server."""

import asyncio

from langchain.mcp import MCPAdapter

import tare_adapter
from agent import build_agent, task_input


async def main(job: tare_adapter.Job) -> None:
    async with MCPAdapter(job.services["mcp"]["url"]) as server:
        state = await build_agent(job, tools=await server.list_tools()).ainvoke(task_input(job))
    job.answer(state["messages"][-1].text)


asyncio.run(main(tare_adapter.start()))
