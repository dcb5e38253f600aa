"""LlamaIndex's clients for Chat Completions and Responses."""

from typing import Any

from llama_index.core.llms import LLM, LLMMetadata
from llama_index.llms.openai import OpenAI
from llama_index.llms.openai.utils import openai_modelname_to_contextsize

from tare_adapter import Job

_UNLISTED_WINDOW = 128_000


class UnlistedModel(OpenAI):
    """What OpenAILike does. That package, at 0.8.1, would hold the OpenAI class back to an older release."""

    @property
    def metadata(self) -> LLMMetadata:
        return LLMMetadata(
            model_name=self.model,
            context_window=_UNLISTED_WINDOW,
            is_chat_model=True,
            is_function_calling_model=True,
        )


def connect(job: Job, options: dict[str, Any]) -> LLM:
    listed = _is_listed(job.model)
    if job.protocol == "responses":
        # Older releases lack it, and can still be measured on Chat Completions.
        from llama_index.llms.openai import OpenAIResponses

        window = None if listed else _UNLISTED_WINDOW
        return OpenAIResponses(api_base=job.base_url, context_window=window, **options)
    return (OpenAI if listed else UnlistedModel)(api_base=job.base_url, **options)


def _is_listed(model: str) -> bool:
    try:
        openai_modelname_to_contextsize(model)
    except ValueError:
        return False
    return True
