"""Builds the model, the tools and the `Agent`, and reports what it returns."""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any

from pydantic_ai import Agent, ApprovalRequired, ModelSettings, RunContext, RunUsage, UsageLimits
from pydantic_ai import Tool as AgentTool
from pydantic_ai.capabilities import AbstractCapability
from pydantic_ai.models import Model

from tare_adapter import Job, Tool
from tare_pydantic import arguments_model

# Only the lock for the messages protocol has anthropic. Start-up holds the one SDK that a user would import.
if find_spec("anthropic"):
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider
else:
    from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider


def build_model(job: Job) -> Model:
    settings = None if job.request_timeout_s is None else ModelSettings(timeout=job.request_timeout_s)
    if job.protocol == "messages":
        anthropic = AnthropicProvider(base_url=job.anthropic_base_url, api_key=job.api_key)
        return AnthropicModel(job.model, provider=anthropic, settings=settings)
    openai = OpenAIProvider(base_url=job.base_url, api_key=job.api_key)
    model_class = OpenAIChatModel if job.protocol == "chat" else OpenAIResponsesModel
    return model_class(job.model, provider=openai, settings=settings)


def ask_first(job: Job, tool: Tool, arguments: dict[str, Any], context: RunContext[None]) -> None:
    if job.needs_approval(tool.name, arguments) and not context.tool_call_approved:
        job.observe("asking")
        raise ApprovalRequired


def build_tool(job: Job, tool: Tool) -> AgentTool[None]:
    model = arguments_model(tool)

    # The fields of a function's only parameter, if that is a model, become the tool's parameters.
    def call(context: RunContext[None], given: model) -> str:  # type: ignore[valid-type]
        arguments = model.model_dump(given, mode="json", exclude_unset=True)
        ask_first(job, tool, arguments, context)
        return tool.call(arguments)

    return AgentTool(call, name=tool.name, description=tool.description)


def build_agent(job: Job, capabilities: Sequence[AbstractCapability[None]] = ()) -> Agent[None, str]:
    return Agent(
        build_model(job),
        name="assistant",
        instructions=job.instructions,
        tools=[build_tool(job, tool) for tool in job.tools],
        capabilities=capabilities,
    )


def limits(job: Job) -> UsageLimits:
    return UsageLimits(**job.limit("request_limit"))


def report(job: Job, answer: str, usage: RunUsage) -> None:
    job.usage(input_tokens=usage.input_tokens, output_tokens=usage.output_tokens, requests=usage.requests)
    job.answer(answer)
