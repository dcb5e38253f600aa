"""The one table of metrics: the common ones and those of every workload."""

from fnmatch import fnmatchcase
from functools import cache

from harness.measure.metric_definitions import COMMON_METRICS, Metric, Role
from harness.workloads.registry import WORKLOADS

METRICS = COMMON_METRICS | {
    name: declared for workload in WORKLOADS for name, declared in workload.declared_metrics.items()
}
"""A `*` in a name stands for any text, such as an agent's name."""


def _with_role(*roles: Role) -> tuple[str, ...]:
    return tuple(name for name, declared in METRICS.items() if declared.role in roles)


WORK_COUNTS = _with_role("work")
OPENING_PARTS = _with_role("opening part")
COUNTS = (*WORK_COUNTS, *_with_role("opening", "opening part"))
COSTS = _with_role("cost")
TIMINGS = _with_role("timing")


@cache
def declaration(name: str) -> Metric | None:
    return METRICS.get(name) or next((METRICS[each] for each in METRICS if fnmatchcase(name, each)), None)


def metric(name: str) -> Metric:
    """Look up a metric. One from a newer Tare is shown under its name, and treated as machine-dependent."""
    return declaration(name) or Metric(name, "", races=True)
