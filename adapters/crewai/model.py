"""Builds the LLM, on the job's protocol."""

from importlib import import_module
from typing import Any

from crewai import LLM

from tare_adapter import Job
from tare_model_protocol import PROTOCOL

if PROTOCOL == "messages":
    # LLM would import it later, and the time would count as restoring and not as start-up.
    import_module("anthropic")


def build_model(job: Job) -> LLM:
    options: dict[str, Any] = {"provider": "openai", "base_url": job.base_url}
    if job.protocol == "messages":
        options = {"provider": "anthropic", "base_url": job.anthropic_base_url}
    elif job.protocol == "responses":
        options["api"] = "responses"
    if job.request_timeout_s:
        options["timeout"] = job.request_timeout_s
    return LLM(model=job.model, api_key=job.api_key, **options)
