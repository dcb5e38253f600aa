"""Names the likely cause when a program made no model call through the gateway."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from harness.guard.provider_env_vars import in_dotenv
from harness.wire.providers import PROVIDERS

_OWN_BASE_URL = re.compile(r"\b(?:base_url|baseURL|api_base|azure_endpoint|openai_api_base)\b\s*[=:]")
_LARGEST_SCRIPT = 2**20


def no_call(command: Sequence[str], other_requests: int) -> str:
    return f"No model call came through the gateway. {_cause(command, other_requests)}"


def _cause(command: Sequence[str], other_requests: int) -> str:
    if other_requests:
        return (
            "The program used only other endpoints. Tare measures Chat Completions, Responses, "
            "Anthropic Messages and embeddings, over HTTP."
        )
    for word in command[1:]:
        if line := _line_of(_OWN_BASE_URL, Path(word)):
            return (
                f"The likely cause is {word}, line {line}: a base URL in the code wins over OPENAI_BASE_URL."
            )
    variables = (name for provider in PROVIDERS.values() for name in provider.base_url_variables)
    if line := _line_of(in_dotenv(variables), Path(".env")):
        return f"The likely cause is .env, line {line}, if the program lets that file override its variables."
    if Path(command[0] if command else "").name in ("docker", "podman", "sudo", "ssh", "tox"):
        return f"The likely cause is that {command[0]} does not pass variables such as OPENAI_BASE_URL on."
    return (
        "The likely cause is a client that is given its own base URL, or an SDK that reads none of "
        "OPENAI_BASE_URL, ANTHROPIC_BASE_URL and AZURE_OPENAI_ENDPOINT. Its calls may have gone to the real "
        "provider. Or else the program answered from a cache, or never reached its agent."
    )


def _line_of(pattern: re.Pattern[str], path: Path) -> int | None:
    with suppress(OSError, ValueError):
        if path.is_file() and path.stat().st_size < _LARGEST_SCRIPT:
            text = path.read_text(encoding="utf-8", errors="replace")
            if found := pattern.search(text):
                return text.count("\n", 0, found.start()) + 1
    return None
