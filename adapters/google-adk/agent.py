"""Builds the model and the `LlmAgent`."""

from importlib.util import find_spec
from typing import Any

from google.adk.agents import LlmAgent
from google.adk.models.base_llm import BaseLlm
from google.adk.tools.base_toolset import BaseToolset

from tare_adapter import Job
from tools import build_tool

# Only the lock for the messages protocol has anthropic. Start-up holds the one SDK that is used.
if find_spec("anthropic"):
    from anthropic import AsyncAnthropic
    from google.adk.models.anthropic_llm import AnthropicLlm
else:
    from google.adk.integrations.openai import OpenAILlm, OpenAIResponsesLlm
    from openai import AsyncOpenAI


def build_model(job: Job) -> BaseLlm:
    """Give every agent this object. With none, or with a name, ADK may pick Gemini or Vertex AI.

    Those look for Google credentials, which can probe a cloud's metadata address.
    """
    timeout: dict[str, Any] = {} if job.request_timeout_s is None else {"timeout": job.request_timeout_s}
    if job.protocol == "messages":
        direct = AsyncAnthropic(base_url=job.anthropic_base_url, api_key=job.api_key, **timeout)
        return AnthropicLlm(model=job.model, client=direct)
    model_class = OpenAIResponsesLlm if job.protocol == "responses" else OpenAILlm
    client = AsyncOpenAI(base_url=job.base_url, api_key=job.api_key, **timeout)
    return model_class(model=job.model, client=client)


def build_agent(job: Job, served: BaseToolset | None = None) -> LlmAgent:
    return LlmAgent(
        name="assistant",
        model=build_model(job),
        # In a string, ADK would take {word} for a key of the session's state.
        instruction=lambda _: job.instructions,
        tools=[served] if served else [build_tool(job, tool) for tool in job.tools],
    )
