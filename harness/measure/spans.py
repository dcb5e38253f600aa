"""Stretches of a trial's time, and those in which the adapter was waiting for the gateway."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from harness.journal.events import Killed, ToolCalled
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
    """When the model or a tool was at work. A request that a kill cut short was so until the kill."""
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
        (call.began, call.t + scenario.reply_delay_s * (call.step in scenario.beside_gates))
        for call in log.all(ToolCalled, process)
    ]
    spans += [(each.began or 0, each.ended or 0) for each in log.observed("token_count", process)]
    return Spans(spans)
