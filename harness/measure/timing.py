"""Metrics of time and memory: start-up, and the framework's own time per step."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from harness.journal.events import Exited, Ready, Request, Started
from harness.measure.spans import in_gateway
from harness.measure.trial_log import TrialLog


def timing(log: TrialLog) -> dict[str, float]:
    figures = {}
    started = log.first(Started, 1)
    if started and (ready := log.first(Ready, 1)):
        figures["startup_s"] = ready.t - started.t
    # Start-up alone would flatter a framework that imports its model client only when it needs it.
    if started and (request := log.first(Request, 1)):
        figures["first_request_s"] = request.t - started.t
    if peaks := [exited.peak_rss_mb for exited in log.all(Exited) if exited.peak_rss_mb]:
        figures["peak_rss_mb"] = max(peaks)
    return figures | step_overhead(log)


def step_overhead(log: TrialLog) -> dict[str, float]:
    # With several runs at once, the time between two requests is not one run's.
    if log.runs:
        return {}
    own = [time for started in log.all(Started) for time in _own_time_per_step(log, started.process)]
    return {"step_overhead_ms": 1000 * median(own)} if own else {}


def percentile(values: Sequence[float], share: float) -> float:
    """By nearest rank, so that it is a value that was measured."""
    return sorted(values)[math.ceil(len(values) * share / 100) - 1]


def _own_time_per_step(log: TrialLog, process: int) -> list[float]:
    """From the request after one round of tool calls to the one after the next, less the gateway's time."""
    requests = [call.began for call in log.calls if call.process == process]
    steps = sorted(call.began for call in log.steps if call.process == process)
    waiting = in_gateway(log, process)
    times = []
    since = requests[0] if requests else 0.0
    for before, after in pairwise(requests):
        if (made := bisect_left(steps, after) - bisect_left(steps, before)) > 0:
            times.append((after - since - waiting.length(since, after)) / made)
            since = after
    return times
