"""The servers that a manifest can ask for. Each trial has its own, or its own part of the user's."""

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
    """Thrown away with the trial. What a service keeps here is not counted as the adapter's state."""
    tools: Sequence[dict[str, Any]]
    tools_url: str


@dataclass(frozen=True)
class Lease:
    fields: dict[str, Any]
    """What the adapter is told."""
    stored_bytes: Callable[[], int] = lambda: 0
    secrets: tuple[str, ...] = ()
    """Texts that must not reach a log or a result."""
    server: Literal["throwaway", "own"] | None = None
    """For a database: whether Tare started it, or it is the user's own."""


class Service(Protocol):
    """What each module of this package provides. A lease that cannot be had raises CannotMeasure."""

    def unavailable(self) -> str | None: ...
    def lease(self, tenant: TrialInfo) -> AbstractAsyncContextManager[Lease]: ...


def service(name: str) -> Service:
    return cast(Service, import_module(f"{__name__}.{name}"))


def unavailable(name: str) -> str | None:
    """Why the service cannot be had on this machine, and how to get it."""
    return service(name).unavailable()
