"""Builds the chat model, on the job's protocol."""

from langchain.chat_models import BaseChatModel
from pydantic import SecretStr

from tare_adapter import Job
from tare_model_protocol import PROTOCOL

if PROTOCOL == "messages":
    from anthropic_client import anthropic_model
else:
    from langchain_openai import ChatOpenAI


def build_model(job: Job) -> BaseChatModel:
    if job.protocol == "messages":
        return anthropic_model(job)
    return ChatOpenAI(
        model=job.model,
        base_url=job.base_url,
        api_key=SecretStr(job.api_key),
        timeout=job.request_timeout_s,
        use_responses_api=job.protocol == "responses",
    )
