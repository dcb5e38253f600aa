"""Provides the servers that a manifest can ask for. A trial gets its own, or a part of the user's."""

from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, Literal, Protocol, cast


@dataclass(frozen=True)
class TrialInfo:
    """The trial that a service is for."""

    folder: Path
    """Removed with the trial. What a service keeps here is not counted as the adapter's state."""
    tools: Sequence[dict[str, Any]]
    tools_url: str


@dataclass(frozen=True)
class Lease:
    """A trial's access to a service."""

    fields: dict[str, Any]
    """The service's fields in the job file."""
    stored_bytes: Callable[[], int] = lambda: 0
    secrets: tuple[str, ...] = ()
    """Texts that must not reach a log or a result."""
    server: Literal["throwaway", "own"] | None = None
    """For a database: whether Tare started it, or it is the user's own."""


class Service(Protocol):
    """What each module of this package provides. `lease` raises CannotMeasure if the server is unusable."""

    def unavailable(self) -> str | None: ...
    def lease(self, trial: TrialInfo) -> AbstractAsyncContextManager[Lease]: ...


def service(name: str) -> Service:
    return cast(Service, import_module(f"{__name__}.{name}"))


def unavailable(name: str) -> str | None:
    """Why the service is not available on this machine, and how to install it."""
    return service(name).unavailable()
