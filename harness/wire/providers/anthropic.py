"""Anthropic."""

from harness.wire.providers.provider import Provider


class Anthropic(Provider):
    name = route = "anthropic"
    base_url_variables = ("ANTHROPIC_BASE_URL", "ANTHROPIC_API_URL", "ANTHROPIC_API_BASE")
    key_variables = ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN")
    default_url = "https://api.anthropic.com"
    job_field = "anthropic_base_url"

    def authorization(self, key: str) -> dict[str, str]:
        return {"x-api-key": key}

    def recognises(self, url: str) -> bool:
        return "/v1/messages" in url


ANTHROPIC = Anthropic()
