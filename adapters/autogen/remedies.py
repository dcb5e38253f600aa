"""Runs one `AssistantAgent` with a window or with handles."""

import asyncio

from autogen_agentchat.agents import AssistantAgent
from autogen_core.model_context import HeadAndTailChatCompletionContext

import tare_adapter
from agent import GatewayTool
from model import build_model
from tare_trimming import WINDOW_ROUNDS, with_handles


async def main(job: tare_adapter.Job) -> None:
    client = build_model(job)
    tools = with_handles(job.tools) if job.variant == "handles" else job.tools
    # A round is two messages: the calls, and all their results.
    window = HeadAndTailChatCompletionContext(head_size=1, tail_size=2 * WINDOW_ROUNDS)
    agent = AssistantAgent(
        "assistant",
        model_client=client,
        system_message=job.instructions,
        tools=[GatewayTool(tool, type(tool).call) for tool in tools],
        model_context=window if job.variant == "window" else None,
        max_tool_iterations=job.max_calls,
    )
    result = await agent.run(task=job.task)
    job.answer(result.messages[-1].to_text())
    await client.close()


asyncio.run(main(tare_adapter.start()))
