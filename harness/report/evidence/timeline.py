"""Builds a trial's timeline, as lanes to draw and as a list in words."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from harness.journal import events as e
from harness.measure.recovery import repeated_steps
from harness.report.evidence.journal_excerpt import JournalExcerpt
from harness.report.view.wording import counted
from harness.wire import EMBEDDING_PROTOCOLS

WIDTH = 1000
ROW = 18
_LANES = {
    "start": "Start-up",
    "call": "Model calls",
    "refused": "Refused",
    "embed": "Embeddings",
    "tool": "Tool calls",
    "again": "Repeated",
    "save": "Checkpoints",
    "gate": "Gate",
    "fault": "Faults",
    "answer": "Answer",
}
_COUNTED = {
    "call": "model call",
    "refused": "refused request",
    "embed": "embedding request",
    "tool": "tool call",
    "save": "checkpoint",
    "fault": "injected fault",
}
_ORDINARY = ("call", "embed", "tool", "save")
_LONGEST = 200


class Moment(NamedTuple):
    kind: str
    began: float
    ended: float
    words: str


@dataclass(frozen=True)
class Lane:
    kind: str
    title: str
    path: str


@dataclass(frozen=True)
class Timeline:
    lanes: tuple[Lane, ...]
    kills: tuple[float, ...]
    """Positions in percent of the axis, as in `ticks`."""
    ticks: tuple[tuple[float, str], ...]
    summary: str
    listed: tuple[Moment, ...]
    unlisted: int
    calls: int


def timeline(excerpt: JournalExcerpt, most: int, ordinary: bool = True) -> Timeline:
    """Build a trial's timeline. Without `ordinary`, the calls and saves are drawn but not listed."""
    moments = sorted(_moments(excerpt), key=lambda moment: moment.began)
    end = max([0.001, *(max(each.began, each.ended) for each in moments)])
    boxes: dict[str, set[tuple[int, int]]] = defaultdict(set)
    for each in moments:
        left, right = (round(max(0, t) / end * WIDTH) for t in (each.began, each.ended))
        boxes[each.kind].add((left, max(0, right - left)))
    lanes = [
        Lane(
            kind, _LANES[kind], "".join(f"M{x} {row * ROW + 4}h{w}v10h-{w}z" for x, w in sorted(boxes[kind]))
        )
        for row, kind in enumerate(kind for kind in _LANES if kind in boxes)
    ]
    kills = [each.began for each in moments if each.kind == "kill"]
    listed = [each for each in _first(moments, most) if ordinary or each.kind not in _ORDINARY]
    return Timeline(
        tuple(lanes),
        tuple(round(t / end * 100, 1) for t in kills),
        tuple(_ticks(end)),
        _summary(moments, kills, end),
        tuple(listed),
        len(moments) - len(listed),
        sum(each.kind == "call" for each in moments),
    )


def _moments(excerpt: JournalExcerpt) -> Iterator[Moment]:
    events = excerpt.events
    again = {id(call) for call in repeated_steps(excerpt.log)}
    ready = {each.process: each.t for each in reversed(events) if isinstance(each, e.Ready)}
    killed = {each.process for each in events if isinstance(each, e.Killed)}
    yield from _requests(events)
    for event in events:
        t = event.t
        match event:
            case e.Started(process=process) if process in ready:
                yield Moment(
                    "start", t, ready[process], f"Process {process} starts, ready at {ready[process]:.2f} s"
                )
            case e.Started():
                yield Moment("start", t, t, f"Process {event.process} starts, and never reports ready")
            case e.ToolCalled():
                repeated = id(event) in again
                yield Moment("again" if repeated else "tool", event.began, t, _tool(event, repeated))
            case e.Saved():
                yield Moment(
                    "save",
                    event.began,
                    event.ended,
                    f"Checkpoint, {(event.ended - event.began) * 1000:.1f} ms",
                )
            case e.Paused():
                yield Moment("gate", t, t, "Pauses for a person's decision")
            case e.Injected():
                yield Moment("fault", t, t, f"Injected fault: {event.fault}")
            case e.Killed():
                yield Moment("kill", t, t, f"Process {event.process} is killed")
            case e.Answered():
                yield Moment("answer", t, t, f"Answers: {_short(event.text)}")
            case e.Raised():
                yield Moment("end", t, t, f"Raises: {_short(event.text)}")
            case e.Stopped():
                yield Moment("end", t, t, f"Tare stops the trial: {_short(event.reason)}")
            case e.Exited() if event.process not in killed:
                yield Moment("end", t, t, f"Process {event.process} exits with code {event.code}")


def _requests(events: Sequence[e.Event]) -> Iterator[Moment]:
    responses = {(each.run, each.call): each for each in events if isinstance(each, e.Response)}
    kills = {each.process: each.t for each in events if isinstance(each, e.Killed)}
    number = 0
    for request in (each for each in events if isinstance(each, e.Request)):
        response = responses.get((request.run, request.call))
        ended = response.t if response else kills.get(request.process, request.t)
        if response and not 200 <= response.status < 300:
            yield Moment("refused", request.t, ended, f"A request is refused with status {response.status}")
        elif request.protocol in EMBEDDING_PROTOCOLS:
            yield Moment("embed", request.t, ended, "Embedding request")
        else:
            number += 1
            yield Moment("call", request.t, ended, f"Model call {number}{'' if response else ', unanswered'}")


def _tool(call: e.ToolCalled, again: bool) -> str:
    step = f"step {call.step}" if call.step else "no step of the scenario"
    remarks = [step, "repeated" if again else "", "" if call.returned else "its result never returned"]
    return _short(f"Tool {call.tool}: {', '.join(filter(None, remarks))}")


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}\N{HORIZONTAL ELLIPSIS} (cut)"


def _first(moments: Sequence[Moment], most: int) -> Iterator[Moment]:
    """Keep the first `most` events of each kind.

    Ordinary events share one limit, so that they never crowd out the kill or the ending.
    """
    seen: Counter[str] = Counter()
    for moment in moments:
        sort = "ordinary" if moment.kind in _ORDINARY else moment.kind
        seen[sort] += 1
        if seen[sort] <= most:
            yield moment


def _ticks(end: float) -> Iterator[tuple[float, str]]:
    power = 10 ** math.floor(math.log10(end / 5))
    step = next(power * times for times in (1, 2, 5, 10) if power * times * 6 >= end)
    for index in range(int(end / step) + 1):
        yield round(index * step / end * 100, 1), f"{index * step:g} s"


def _summary(moments: Sequence[Moment], kills: Sequence[float], end: float) -> str:
    kinds = Counter(each.kind for each in moments)
    kinds["tool"] += kinds["again"]
    words = {kind: counted(kinds[kind], noun) for kind, noun in _COUNTED.items() if kinds[kind]}
    if kinds["again"]:
        words["tool"] += f" ({kinds['again']:,} repeated)"
    counts = ", ".join(words.values())
    pauses = [each.began for each in moments if each.kind == "gate"]
    sentences = [f"In {end:.2f} s: {counts or 'no call'}."]
    for what, times in (("Paused at the gate", pauses), ("Killed", kills)):
        if times:
            sentences.append(f"{what} at {' and '.join(f'{t:.2f} s' for t in times[:4])}.")
    return " ".join(sentences)
