"""The languages in which Tare builds environments for adapters. Each folder here is one."""

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.host.runtimes.runtime import Runtime

DEFAULT_RUNTIME = "python"
RUNTIME_NAMES = tuple(module.name for module in iter_modules(__path__) if module.ispkg)


def runtime_named(name: str) -> "Runtime":
    runtime: Runtime = import_module(f"{__name__}.{name}.runtime").RUNTIME
    return runtime


def installed_folders() -> set[str]:
    """The names of the folders in which a user's own install, in any language, puts packages."""
    return {name for runtime in all_runtimes() for name in runtime.installed_folders}


def all_runtimes() -> list["Runtime"]:
    """Every runtime. The default is first, so it decides where a name means something in several."""
    return [runtime_named(name) for name in sorted(RUNTIME_NAMES, key=lambda name: name != DEFAULT_RUNTIME)]
