"""Azure OpenAI."""

import re
from collections.abc import Collection, Mapping
from urllib.parse import parse_qs, unquote, urlsplit

from harness.wire.providers.openai import OPENAI
from harness.wire.providers.provider import DUMMY_KEY, Provider


class Azure(Provider):
    name = route = "azure"
    base_url_variables = ("AZURE_OPENAI_ENDPOINT", "AZURE_API_BASE")
    key_variables = ("AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN", "AZURE_API_KEY")
    has_deployments = True

    def recognises(self, url: str) -> bool:
        parts = urlsplit(url)
        by_host = re.search(r"\.azure(-api)?\.\w+$", parts.hostname or "")
        return bool(by_host) or "api-version=" in parts.query or "/deployments/" in parts.path

    def claims(self, path: str, query: str) -> str | None:
        # The Azure client of the Node SDK prefers OPENAI_BASE_URL to its own endpoint.
        versioned = "api-version" in parse_qs(query, keep_blank_values=True)
        return f"openai/{path}" if versioned and not path.startswith("openai/") else None

    def model_in(self, path: str) -> str | None:
        deployment = re.search(r"(?:^|/)deployments/([^/]+)/", path)
        return unquote(deployment[1]) if deployment else None

    def upstream(self, upstreams: Mapping[str, str]) -> str | None:
        base = upstreams.get(self.name)
        if base is None and upstreams.get(OPENAI.name) != OPENAI.default_url:
            # OPENAI_BASE_URL can hold an Azure endpoint.
            base = upstreams.get(OPENAI.name)
        return base and base.rstrip("/").removesuffix("/openai")

    def replay_variables(self, recorded_urls: Collection[str]) -> dict[str, str]:
        queries = (parse_qs(urlsplit(url).query) for url in sorted(recorded_urls))
        versions = [version for query in queries for version in query.get("api-version", ())]
        needed = {"OPENAI_API_VERSION": versions[0]} if versions else {}
        if any("/openai/v1/" in url and self.recognises(url) for url in recorded_urls):
            # Azure's v1 API is called through the plain OpenAI client.
            needed[OPENAI.key_variables[0]] = DUMMY_KEY
        return needed


AZURE = Azure()
