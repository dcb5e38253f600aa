"""The kinds of work that a scenario can ask for. Each is one file or folder here, found by its name."""

from pkgutil import iter_modules

NAMES = tuple(
    module.name.replace("_", "-")
    for module in iter_modules(__path__)
    if module.name not in ("build_scenario", "registry", "workload")
)
"""Known without importing any workload, so that `tare list` starts quickly."""
