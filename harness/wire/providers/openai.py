"""OpenAI, and every server that is compatible with it."""

from harness.wire.providers.provider import Provider


class OpenAI(Provider):
    name = "openai"
    route = "openai/v1"
    base_url_variables = ("OPENAI_BASE_URL", "OPENAI_API_BASE")
    key_variables = ("OPENAI_API_KEY",)
    default_url = "https://api.openai.com/v1"
    job_field = "base_url"


OPENAI = OpenAI()
