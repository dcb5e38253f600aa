"""Metrics of time and memory: start-up, and the framework's own time per step without the gateway's."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import median

from harness.journal.events import Exited, Killed, Ready, Request, Started, ToolCalled
from harness.measure.trial_log import TrialLog

Span = tuple[float, float]


class Spans:
    """The time during which at least one of the spans is open."""

    def __init__(self, spans: Iterable[Span]) -> None:
        self.joined: list[Span] = []
        for began, ended in sorted(spans):
            if self.joined and began <= self.joined[-1][1]:
                self.joined[-1] = self.joined[-1][0], max(ended, self.joined[-1][1])
            elif ended >= began:
                self.joined.append((began, ended))

    def length(self, since: float = -math.inf, until: float = math.inf) -> float:
        last = bisect_left(self.joined, until, key=lambda span: span[0])
        inside = self.joined[self._first_past(since) : last]
        return sum(min(ended, until) - max(began, since) for began, ended in inside)

    def open_at_or_after(self, time: float) -> Span | None:
        place = self._first_past(time)
        return self.joined[place] if place < len(self.joined) else None

    def _first_past(self, time: float) -> int:
        return bisect_right(self.joined, time, key=lambda span: span[1])


def in_gateway(log: TrialLog, process: int | None = None) -> Spans:
    """The spans in which the model or a tool was at work. A killed request lasts until the kill."""
    scenario = log.scenario
    kills = {killed.process: killed.t for killed in log.all(Killed)}
    spans = [
        (call.began, ended)
        for call in log.calls
        if process in (None, call.process)
        and (ended := call.ended if call.response else kills.get(call.process)) is not None
    ]
    # A call beside a gate is journalled at once, and answered after the reply delay.
    spans += [
        (call.began, call.t + (scenario.reply_delay_s if call.step in scenario.beside_gates else 0))
        for call in log.all(ToolCalled, process)
    ]
    spans += [(each.began or 0, each.ended or 0) for each in log.observed("token_count", process)]
    return Spans(spans)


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
    """The percentile by nearest rank, so that it is a value that was measured."""
    return sorted(values)[math.ceil(len(values) * share / 100) - 1]


def _own_time_per_step(log: TrialLog, process: int) -> list[float]:
    """The time of each step: from one round of tool calls to the next, less the gateway's time."""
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
