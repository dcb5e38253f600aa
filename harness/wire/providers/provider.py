"""The base class of providers."""

from collections.abc import Collection, Mapping
from urllib.parse import urlsplit

DUMMY_KEY = "tare-dummy-key"


class Provider:
    """Says how a provider's SDK is pointed at the gateway, and how its own servers are reached."""

    name: str
    route: str
    """Its base URL below the gateway's, in `record` and `check`."""
    base_url_variables: tuple[str, ...]
    """The SDK's own comes first. The others are read by LangChain, LlamaIndex and LiteLLM."""
    key_variables: tuple[str, ...]
    default_url: str | None = None
    has_deployments: bool = False
    """A request names a deployment, and only the reply names the model behind it."""
    job_field: str | None = None
    """The field of an adapter's job that holds its base URL. None if adapters do not use it."""

    def authorization(self, key: str) -> dict[str, str]:
        """The headers that carry a key."""
        return {"authorization": f"Bearer {key}"}

    def recognises(self, url: str) -> bool:
        """Whether a recorded URL is this provider's."""
        return False

    def claims(self, path: str, query: str) -> str | None:
        """The path below this provider's base URL, if its client sent a request to OpenAI's route."""
        return None

    def model_in(self, path: str) -> str | None:
        """The model or deployment that a request's path names."""
        return None

    def upstream(self, upstreams: Mapping[str, str]) -> str | None:
        """The base URL that its calls go to, given the known ones by provider."""
        return upstreams.get(self.name)

    def replay_variables(self, recorded_urls: Collection[str]) -> dict[str, str]:
        """The variables that its clients need to start, besides a base URL and a key."""
        return {}

    def trial_url(self, gateway: str) -> str:
        """Its base URL in a trial, where the gateway takes the place of its host."""
        return gateway + urlsplit(self.default_url or "").path
