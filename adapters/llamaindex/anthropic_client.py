"""LlamaIndex's client for Anthropic's Messages."""

from typing import Any

from llama_index.core.llms import LLM
from llama_index.llms.anthropic import Anthropic

from tare_adapter import Job


def connect(job: Job, options: dict[str, Any]) -> LLM:
    return Anthropic(base_url=job.anthropic_base_url, **options)
