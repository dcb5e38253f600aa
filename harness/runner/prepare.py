"""The slow work that some trials need first. It is cached, so it can be done before anything is timed."""

from contextlib import suppress

from harness.errors import CannotMeasure
from harness.host.runtimes.python.environments import Environment
from harness.host.runtimes.python.footprint import installed, own_packages
from harness.host.services import mcp
from harness.journal.events import Installed
from harness.runner.manifest import Adapter
from harness.scenario.model import Scenario


def provide(scenario: Scenario, adapter: Adapter, environment: Environment) -> None:
    footprint_of(scenario, adapter, environment)
    if "mcp" in adapter.services:
        # The trial meets the failure again, and reports it.
        with suppress(CannotMeasure):
            mcp.environment()


def footprint_of(scenario: Scenario, adapter: Adapter, environment: Environment) -> Installed | None:
    """None unless the scenario asks for it, by its parameter `footprint`."""
    if scenario.params.get("footprint") is not True:
        return None
    packages = installed(environment)
    return Installed(
        bytes={name: package.bytes for name, package in packages.items()},
        lines={name: package.lines for name, package in packages.items()},
        own=tuple(own_packages(packages, adapter.name, adapter.packages)),
    )
