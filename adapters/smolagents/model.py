"""Builds the model, on the job's protocol."""

from importlib import import_module
from typing import Any

from smolagents import LiteLLMModel, Model, OpenAIModel

from tare_adapter import Job
from tare_model_protocol import PROTOCOL

# The model would import it later, and the time would count as restoring and not as start-up.
import_module("litellm" if PROTOCOL == "messages" else "openai")


def build_model(job: Job) -> Model:
    timeout: dict[str, Any] = {"timeout": job.request_timeout_s} if job.request_timeout_s else {}
    if job.protocol == "messages":
        return LiteLLMModel(
            model_id=f"anthropic/{job.model}", api_base=job.anthropic_base_url, api_key=job.api_key, **timeout
        )
    return OpenAIModel(model_id=job.model, api_base=job.base_url, api_key=job.api_key, client_kwargs=timeout)
