"""Runs a FunctionAgent with a window, with a limit on its memory, or with handles."""

import asyncio
from collections.abc import Sequence
from typing import Any

from llama_index.core.agent.workflow import AgentOutput, FunctionAgent
from llama_index.core.llms import ChatMessage
from llama_index.core.memory import BaseMemory, Memory
from llama_index.core.tools import AsyncBaseTool

import tare_adapter
from agent import declare_tool
from model import build_model
from tare_trimming import SUMMARY_TOKENS, window_start, with_handles


class WindowAgent(FunctionAgent):
    async def take_step(
        self, ctx: Any, llm_input: list[ChatMessage], tools: Sequence[AsyncBaseTool], memory: BaseMemory
    ) -> AgentOutput:
        scratchpad = await ctx.store.get(self.scratchpad_key, default=[])
        start = window_start([message.role.value for message in scratchpad])
        await ctx.store.set(self.scratchpad_key, scratchpad[start:])
        return await super().take_step(ctx, llm_input, tools, memory)


async def main(job: tare_adapter.Job) -> None:
    tools = with_handles(job.tools) if job.variant == "handles" else job.tools
    agent = (WindowAgent if job.variant == "window" else FunctionAgent)(
        tools=[declare_tool(job, tool) for tool in tools],
        llm=build_model(job),
        system_prompt=job.instructions,
    )
    memory = Memory.from_defaults(token_limit=SUMMARY_TOKENS) if job.variant == "memory-limit" else None
    job.answer(str(await agent.run(user_msg=job.task, memory=memory, **job.limit("max_iterations"))))


asyncio.run(main(tare_adapter.start()))
