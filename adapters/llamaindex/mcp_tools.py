"""Runs the stock FunctionAgent on the tools of an MCP server."""

import asyncio

from llama_index.core.agent.workflow import FunctionAgent
from llama_index.tools.mcp import BasicMCPClient, McpToolSpec

import tare_adapter
from model import build_model
from usage import DeferredCounter


async def main(job: tare_adapter.Job) -> None:
    tools = await McpToolSpec(BasicMCPClient(job.services["mcp"]["url"])).to_tool_list_async()
    # The counter is that of the stock set-up, whose time per step this one is compared with.
    llm = build_model(job, DeferredCounter())
    agent = FunctionAgent(tools=[*tools], llm=llm, system_prompt=job.instructions)
    job.answer(str(await agent.run(user_msg=job.task, **job.limit("max_iterations"))))


asyncio.run(main(tare_adapter.start()))
