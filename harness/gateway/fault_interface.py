"""What the gateway asks of a workload that injects faults."""

from typing import Literal, Protocol

from harness.replies.source import Answer
from harness.scenario.model import Step
from harness.wire.conversation import Conversation

Delivery = Literal["held", "broken", "ended", "usual"]
"""How the source's own reply travels: late, half and then a broken connection, or half as if it were all."""
Play = Answer | Delivery

TOOL_ERROR = "The service behind this tool is not available just now."


class Faults(Protocol):
    kind: str
    timeout_s: float
    """The client's time-out, by which a held reply is delayed."""

    def on_tool(self, step: Step, now: float) -> bool:
        """Whether this call of a step fails."""

    def on_request(self, request: Conversation, now: float, process: int) -> Play | None:
        """What happens to this model call. None if the fault does not hit it."""
