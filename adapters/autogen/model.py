"""Builds the model client, on the job's protocol."""

from typing import Any

from autogen_core.models import ChatCompletionClient, ModelFamily, ModelInfo

from tare_adapter import Job
from tare_model_protocol import PROTOCOL

_Client: Any
if PROTOCOL == "messages":
    from autogen_ext.models.anthropic import AnthropicChatCompletionClient as _Client
else:
    from autogen_ext.models.openai import OpenAIChatCompletionClient as _Client

_UNKNOWN_MODEL = ModelInfo(
    family=ModelFamily.UNKNOWN,
    function_calling=True,
    vision=False,
    json_output=False,
    structured_output=False,
)


def build_model(job: Job) -> ChatCompletionClient:
    base_url = job.anthropic_base_url if job.protocol == "messages" else job.base_url
    options: dict[str, Any] = {"model": job.model, "base_url": base_url, "api_key": job.api_key}
    if job.request_timeout_s:
        options["timeout"] = job.request_timeout_s
    try:
        client = _Client(**options)
    except ValueError:
        # AutoGen refuses a model that is not in its own table, unless it is told what the model can do.
        client = _Client(**options, model_info=_UNKNOWN_MODEL)
    assert isinstance(client, ChatCompletionClient)
    return client
