"""Builds the chat client, the tools and the `Agent`, and reports what it returns."""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any, Literal

from agent_framework import (
    Agent,
    AgentResponse,
    FunctionInvocationConfiguration,
    FunctionTool,
    MiddlewareTypes,
    SupportsChatGetResponse,
)

from tare_adapter import Job, Tool
from tare_pydantic import arguments_model

# Only the lock for the messages protocol has anthropic. Start-up holds the one SDK that is used.
if find_spec("anthropic"):
    from agent_framework.anthropic import AnthropicClient
    from anthropic import AsyncAnthropic
else:
    from agent_framework.openai import OpenAIChatClient, OpenAIChatCompletionClient
    from openai import AsyncOpenAI


def build_client(job: Job) -> SupportsChatGetResponse[Any]:
    limits = FunctionInvocationConfiguration()
    if not job.stock_limits:
        limits["max_iterations"] = job.max_calls
    options: dict[str, Any] = {"model": job.model, "function_invocation_configuration": limits}
    url = job.anthropic_base_url if job.protocol == "messages" else job.base_url
    access: dict[str, Any] = {"base_url": url, "api_key": job.api_key}
    # These classes have no time-out of their own, and take the provider's client for it.
    timeout = job.request_timeout_s
    if job.protocol == "messages":
        anthropic = None if timeout is None else AsyncAnthropic(**access, timeout=timeout)
        return AnthropicClient(**options, **access, anthropic_client=anthropic)
    client_class = OpenAIChatCompletionClient if job.protocol == "chat" else OpenAIChatClient
    openai = None if timeout is None else AsyncOpenAI(**access, timeout=timeout)
    return client_class(**options, **access, async_client=openai)


def approval_mode(job: Job, tool: Tool) -> Literal["always_require", "never_require"]:
    return "always_require" if job.gate and job.gate.tool == tool.name else "never_require"


def build_tool(job: Job, tool: Tool) -> FunctionTool:
    def call(**arguments: Any) -> str:
        return tool.call(arguments)

    return FunctionTool(
        name=tool.name,
        description=tool.description,
        func=call,
        input_model=arguments_model(tool),
        approval_mode=approval_mode(job, tool),
    )


def build_agent(job: Job, middleware: Sequence[MiddlewareTypes] = ()) -> Agent[Any]:
    return Agent(
        client=build_client(job),
        instructions=job.instructions,
        tools=[build_tool(job, tool) for tool in job.tools],
        middleware=middleware,
    )


def report(job: Job, *responses: AgentResponse[Any]) -> None:
    if usages := [response.usage_details for response in responses if response.usage_details]:
        job.usage(
            input_tokens=sum(usage.get("input_token_count") or 0 for usage in usages),
            output_tokens=sum(usage.get("output_token_count") or 0 for usage in usages),
        )
    job.answer(responses[-1].text)
