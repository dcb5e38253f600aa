"""Runs one `AssistantAgent` on the tools of an MCP server."""

import asyncio

from autogen_agentchat.agents import AssistantAgent
from autogen_ext.tools.mcp import McpWorkbench, StreamableHttpServerParams

import tare_adapter
from model import build_model


async def main(job: tare_adapter.Job) -> None:
    client = build_model(job)
    async with McpWorkbench(StreamableHttpServerParams(url=job.services["mcp"]["url"])) as workbench:
        agent = AssistantAgent(
            "assistant",
            model_client=client,
            system_message=job.instructions,
            workbench=workbench,
            max_tool_iterations=job.max_calls,
        )
        result = await agent.run(task=job.task)
    job.answer(result.messages[-1].to_text())
    await client.close()


asyncio.run(main(tare_adapter.start()))
