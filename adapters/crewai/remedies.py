"""Runs one agent in a crew with a window, with summaries, or with handles."""

from typing import Any

from crewai import BaseLLM
from crewai.hooks import LLMCallHookContext, register_before_llm_call_hook
from crewai.llms.context_window import CONTEXT_WINDOW_USAGE_RATIO

import tare_adapter
from agent import GatewayTool, build_agent, build_crew, build_tools, finish
from tare_trimming import SUMMARY_TOKENS, window_start, with_handles


def window(context: LLMCallHookContext) -> None:
    roles = [message["role"] for message in context.messages]
    if "assistant" in roles:
        del context.messages[roles.index("assistant") : window_start(roles)]


class LocalTool(GatewayTool):
    def _run(self, /, **arguments: Any) -> str:
        return next(tool for tool in job.tools if tool.name == self.name).call(arguments)


job = tare_adapter.start()
if job.variant == "handles":
    job.tools = with_handles(job.tools)
agent = build_agent(job, build_tools(job, LocalTool))
if job.variant == "window":
    register_before_llm_call_hook(window)
elif job.variant == "summary":
    assert isinstance(agent.llm, BaseLLM)
    agent.llm.context_window_size = round(SUMMARY_TOKENS / CONTEXT_WINDOW_USAGE_RATIO)
finish(job, build_crew(job, agent))
