"""Recognises the URL paths of model calls without loading the protocols, so that `check` starts quickly."""

import re

# Where Tare has no protocol for them: Google's embeddings, and other makers' models on Vertex and Bedrock.
_MODEL_IN_PATH = (
    r"/models/(?!count-tokens)[^/]+(?::|%3A)(?:(?:r|streamR)awPredict|embedContent|batchEmbedContents)$"
    r"|/model/.+/(?:invoke|invoke-with-response-stream)$"
)
_OF_CLOUDS = (
    r"(?::|%3A)(?:(?:g|streamG)enerateContent|countTokens|rawPredict)$"
    r"|/model/.+/(?:converse|converse-stream|count-tokens)$"
)
# Ollama's, Cohere's, and the legacy completions. People's own servers have such paths too.
_MODEL_IN_BODY = r"/(?:api/(?:chat|generate|embed)|v[12]/(?:chat|embed|rerank)|(?<!chat/)completions)$"

POLL_PATH = r"/responses/resp_[\w-]+(?:/cancel)?$|/cachedContents(?:/[\w-]+)?$"
"""The paths of polls and cached content, which go to the provider's handler with any method."""
MODEL_PATH = (
    rf"{_MODEL_IN_PATH}|{_MODEL_IN_BODY}|/(?:completions|responses|messages|embeddings|count_tokens)/?$"
    rf"|/responses/compact/?$|{POLL_PATH}|{_OF_CLOUDS}"
)
"""Fits the path of every request that may be a model call or a poll. A test holds it to the protocols."""

FIRST_SEGMENTS = ("v1", "openai", "v1beta", "v1beta1", "v1alpha", "projects", "model")
"""How such a path can begin below a bare host: at OpenAI and Anthropic, Azure, Google and Bedrock."""


def is_uncounted_model_call(method: str, path: str, names_model: bool) -> bool:
    """Whether this is a call to a model in a protocol that Tare cannot count."""
    in_body = names_model and re.search(_MODEL_IN_BODY, path)
    return method == "POST" and bool(re.search(_MODEL_IN_PATH, path) or in_body)
