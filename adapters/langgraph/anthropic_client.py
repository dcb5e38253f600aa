"""LangChain's client for Anthropic's Messages."""

from langchain.chat_models import BaseChatModel
from langchain_anthropic import ChatAnthropic
from pydantic import SecretStr

from tare_adapter import Job


def anthropic_model(job: Job) -> BaseChatModel:
    return ChatAnthropic(
        model_name=job.model,
        base_url=job.anthropic_base_url,
        api_key=SecretStr(job.api_key),
        timeout=job.request_timeout_s,
        stop=None,
    )
