"""Lists the providers, finds the one that a URL belongs to, and joins paths to base URLs."""

from urllib.parse import urlsplit

from harness.errors import BadInput
from harness.wire.providers.anthropic import ANTHROPIC
from harness.wire.providers.azure import AZURE
from harness.wire.providers.openai import OPENAI
from harness.wire.providers.provider import Provider

PROVIDERS: dict[str, Provider] = {each.name: each for each in (OPENAI, ANTHROPIC, AZURE)}


def provider_of(url: str) -> Provider:
    """The provider of a recorded URL. One that no other recognises is taken as compatible with OpenAI."""
    return next((each for each in PROVIDERS.values() if each.recognises(url)), OPENAI)


def names_deployment(url: str) -> bool:
    """Whether a request to this URL names a deployment in place of a model."""
    return any(each.has_deployments and each.recognises(url) for each in PROVIDERS.values())


def provider_at(path: str, query: str) -> tuple[Provider, str] | None:
    """The provider whose route a path below the gateway's URL begins with, and the rest of the path."""
    provider = next((each for each in PROVIDERS.values() if path.startswith(f"{each.route}/")), None)
    if provider is None:
        return None
    below = path.removeprefix(f"{provider.route}/")
    for other in PROVIDERS.values() if provider is OPENAI else ():
        if claimed := other.claims(below, query):
            return other, claimed
    return provider, below


def check_base_url(url: str, source: str) -> None:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise BadInput(
            f"{source} must be a base URL as the provider's SDK takes it, such as {OPENAI.default_url}."
        )


def endpoint(base_url: str, path: str, query: str = "") -> str:
    """Join a path and a query to a base URL.

    One server often speaks both protocols under /v1, which only Anthropic's SDK adds by itself.
    """
    parts = urlsplit(base_url)
    base = parts.path.rstrip("/")
    if path.startswith("v1/"):
        base = base.removesuffix("/v1")
    return parts._replace(path=f"{base}/{path}", query="&".join(filter(None, (parts.query, query)))).geturl()
