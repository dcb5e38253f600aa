"""Tells downloads, telemetry and sign-ins from a tool's traffic, by their hosts and paths."""

import re

_PACKAGE_MANAGER = re.compile(
    r"(?i)(?:pip|uv|poetry|pdm|npm|pnpm|yarn|corepack|conda|mamba|libmamba|cargo|composer|bundler)[/ ]"
)
_DOWNLOAD = re.compile(
    r"^(?:[\w-]+\.)*(?:pypi|pythonhosted|npmjs|yarnpkg|anaconda|crates|rubygems|golang)\.(?:org|com|io)/"
    r"|/simple/[\w.-]+/$|\.whl(?:\.metadata)?$|/-/[^/]+\.tgz$"
    # Tokenizers, and the files of models and price lists that frameworks fetch by themselves.
    r"|^openaipublic\.blob\.core\.windows\.net/|^tiktoken\.pages\.dev/|\.tiktoken$|/tokenizer\.(?:json|model)$"
    r"|^(?:[\w.-]+\.)?hf\.co/|^cdn-lfs[\w.-]*\.huggingface\.co/|^chroma-onnx-models\.|/nltk/nltk_data/"
    r"|^huggingface\.co/(?:.+/resolve/|api/resolve-cache/|api/models/[^/])"
    r"|^raw\.githubusercontent\.com/(?:BerriAI/litellm|pydantic/genai-prices)/"
)
_TELEMETRY = re.compile(
    r"^(?:telemetry\.crewai\.com|os-api\.agno\.com|(?:api|otlp)\.agentops\.ai|statsig\.anthropic\.com"
    r"|[\w.-]+\.scarf\.sh|api\.segment\.io|api(?:-js|-eu)?\.mixpanel\.com|api2\.amplitude\.com"
    r"|(?:[\w-]+\.)+i\.posthog\.com|[\w.-]+\.ingest\.(?:\w+\.)?sentry\.io|[\w.-]*intake\.[\w.-]*datadoghq\.\w+"
    r"|dc\.services\.visualstudio\.com|[\w.-]+\.applicationinsights\.azure\.com|logfire-\w+\.pydantic\.dev"
    r"|telemetry\.(?:nextjs\.org|vercel\.com))/"
    r"|^(?:[\w-]+\.)*posthog\.com/(?:batch|capture|decide|flags|e|i)/?"
    r"|^(?:\w+\.)?api\.smith\.langchain\.com/(?:api/v1/)?(?:info|otel/.*|runs(?:/(?:batch|multipart|[\da-f-]{36}))?)$"
    r"|^app\.crewai\.com/.*/tracing/|^huggingface\.co/api/telemetry/|^api\.anthropic\.com/api/event_logging/"
    r"|/api/public/(?:ingestion|otel/.*)$|/v1/traces/ingest$"
)
_OPEN_TELEMETRY = re.compile(r"/v1/(?:traces|metrics|logs)$")
_TOKEN_SERVICE = re.compile(r"^(?:oauth2\.googleapis\.com/token|www\.googleapis\.com/oauth2/v4/token)$")
_METADATA_SERVICE = re.compile(r"^(?:169\.254\.\d+\.\d+|metadata\.google\.internal\.?|fd00:ec2::\w+)$")


def is_download(method: str, host: str, path: str, user_agent: str) -> bool:
    """Whether this fetches a package or a tokenizer. Only a machine with a cold cache does."""
    if _PACKAGE_MANAGER.match(user_agent):
        return method in ("GET", "HEAD") or "/-/npm/v1/security/" in path
    return method in ("GET", "HEAD") and bool(_DOWNLOAD.search(host + path))


def is_telemetry(host: str, path: str = "/", user_agent: str = "") -> bool:
    exported = "otel" in user_agent.lower() and _OPEN_TELEMETRY.search(path)
    return bool(exported or _TELEMETRY.search(host + path))


def is_token_service(host: str, path: str) -> bool:
    """Whether this trades Google credentials for a token, as every client of Vertex does first."""
    return bool(_TOKEN_SERVICE.match(host + path))


def is_metadata_service(host: str) -> bool:
    """Whether this is where a cloud's machine gets its credentials. SDKs probe it when they have none."""
    return bool(_METADATA_SERVICE.match(host))
