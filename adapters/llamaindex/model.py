"""Builds the LLM, on the job's protocol."""

from typing import Any

from llama_index.core.callbacks import CallbackManager, TokenCountingHandler
from llama_index.core.llms import LLM

from tare_adapter import Job
from tare_model_protocol import PROTOCOL

if PROTOCOL == "messages":
    from anthropic_client import connect
else:
    from openai_client import connect


def build_model(job: Job, counter: TokenCountingHandler | None = None) -> LLM:
    options: dict[str, Any] = {"model": job.model, "api_key": job.api_key}
    if counter:
        options["callback_manager"] = CallbackManager([counter])
    if job.request_timeout_s:
        options["timeout"] = job.request_timeout_s
    return connect(job, options)
