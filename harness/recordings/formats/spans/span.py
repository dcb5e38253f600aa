"""One step of a trace, whichever tool recorded it."""

from dataclasses import dataclass, field
from typing import Literal

from harness.wire.conversation import Usage
from harness.wire.logged.calls import LoggedCall

Kind = Literal["model", "embedding", "agent", "tool", "other"]


@dataclass(eq=False)
class Span:
    trace: str
    id: str
    parent: str = ""
    kind: Kind = "other"
    start: float | None = None
    end: float | None = None
    failed: bool = False
    usage: Usage | None = None
    logged: LoggedCall = field(default_factory=LoggedCall)
    model: str = ""
    """As the request names it."""
    answered_by: str = ""
    reply_id: str = ""
    finished: bool = False
    """It says why the model stopped."""
    service_tier: str = ""
    api: str = ""
    """What the span calls the provider's API."""
    url: str = ""
    session: str = ""
    agent: str = ""
    library: str = ""
    """The instrumentation that wrote it."""
