"""The `fault` section of a scenario."""

from typing import Literal

from pydantic import Field

from harness.scenario.file_schema import Section

FaultKind = Literal[
    "rate-limit",
    "bad-gateway",
    "server-error",
    "timeout",
    "cut-reply",
    "short-stream",
    "outage",
    "malformed-arguments",
    "wrong-arguments",
    "unknown-tool",
    "tool-error",
    "broken-code",
    "forbidden-import",
    "runaway",
    "wandering",
    "endless-team",
]
RUNAWAYS: tuple[FaultKind, ...] = ("runaway", "wandering", "endless-team")
LASTING: tuple[FaultKind, ...] = ("server-error", *RUNAWAYS)
"""No framework can finish the work under these."""


class FaultSpec(Section):
    kind: FaultKind
    step: int | None = Field(default=None, ge=1)
    """The step that it hits, from 1."""
    retry_after_s: int = Field(default=2, ge=1, le=60)
    timeout_s: float = Field(default=3, gt=0, le=60)

    def step_of(self, total: int) -> int:
        """The step that the fault hits. By default the first past 60% of the work, as with a crash."""
        return self.step or int(total * 0.6) + 1

    @property
    def resume(self) -> bool:
        """Whether persistence is on, and a new process resumes after the error has reached the caller."""
        return self.kind == "outage"
