"""Names the likely cause when a program made no model call through the gateway."""

from collections.abc import Sequence
from pathlib import Path

from harness.wire.protocols import PROTOCOLS


def no_call(command: Sequence[str], other_requests: int) -> str:
    return f"No model call came through the gateway. {_cause(command, other_requests)}"


def _cause(command: Sequence[str], other_requests: int) -> str:
    if other_requests:
        return (
            f"The program used only other endpoints. Tare measures these over HTTP: {', '.join(PROTOCOLS)}."
        )
    if Path(command[0] if command else "").name in ("docker", "podman", "sudo", "ssh", "tox"):
        return f"The likely cause is that {command[0]} does not pass variables such as HTTPS_PROXY on."
    return (
        "The likely cause is that the program answered from a cache, never reached its agent, or runs a "
        "local model in its own process. Or a script replaces NODE_OPTIONS, where it should add to it. Or "
        "its client ignores HTTPS_PROXY, as Java's do, and its calls went to the real provider: give "
        "--provider NAME, which sets that provider's base URL variables."
    )
