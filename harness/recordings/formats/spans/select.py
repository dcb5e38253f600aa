"""Finds the model calls among a trace's spans, so that each counts once."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence

from harness.recordings.formats.spans.span import Span
from harness.wire.logged.calls import read_logged_reply

_CALLS = ("model", "embedding")


class Tree:
    def __init__(self, spans: Iterable[Span]) -> None:
        """Of the spans with one id, as in a trace that was exported twice, the last with usage is kept."""
        self._spans: dict[tuple[str, str], Span] = {}
        for span in spans:
            key = span.trace, span.id or f"no id {len(self._spans)}"
            if span.usage or not (key in self._spans and self._spans[key].usage):
                self._spans[key] = span
        self.spans = sorted(self._spans.values(), key=lambda span: span.start or 0)

    def above(self, span: Span) -> Iterator[Span]:
        """The span's parent, that one's parent, and so on."""
        seen = {span}
        while (parent := self._spans.get((span.trace, span.parent))) and parent not in seen:
            yield parent
            seen.add(span := parent)

    def around(self, span: Span) -> Iterator[Span]:
        """The spans above this one whose usage can include its own.

        Some frameworks run a tool or an agent inside the span of the call that asked for it. That call's
        usage is its own.
        """
        delegated = span.kind == "embedding"
        for outer in self.above(span):
            if not (delegated and outer.kind == "model"):
                yield outer
            delegated |= outer.kind in ("tool", "agent")


def select_calls(tree: Tree) -> list[list[Span]]:
    """For each call, its innermost span that has usage and then the other spans that describe it."""
    billed = [span for span in tree.spans if span.usage]
    repeating = {outer for span in billed for outer in tree.around(span)}
    calls = {span: [span] for span in billed if span not in repeating}
    for span, described in calls.items():
        described += (outer for outer in tree.around(span) if _has_same_bill(span, outer))
    unbilled = [
        span for span in tree.spans if not span.usage and span not in repeating and _is_unbilled_call(span)
    ]
    unbilled = _without_echoes(unbilled, billed)
    wrapping = {outer for span in unbilled for outer in tree.around(span)}
    inside: dict[Span, list[Span]] = defaultdict(list)
    for span in (span for span in unbilled if span not in wrapping):
        outer = next((outer for outer in tree.around(span) if outer in calls), None)
        if outer and not span.failed:
            inside[outer].append(span)
        else:
            calls[span] = [span, *(outer for outer in tree.around(span) if _wraps(outer, span))]
    for outer, within in inside.items():
        calls[outer] += within if len(within) == 1 else ()
    return _without_twins(sorted(calls.values(), key=lambda spans: spans[0].start or 0))


def _is_unbilled_call(span: Span) -> bool:
    """Some instrumentations also give the kind of a model call to the steps that prepare one."""
    if span.kind not in _CALLS:
        return False
    answered = span.failed or span.reply_id or span.finished or span.kind == "embedding"
    return bool(answered or ((span.model or span.answered_by) and read_logged_reply(span.logged)))


def _without_echoes(unbilled: Sequence[Span], billed: Sequence[Span]) -> list[Span]:
    """Leave out a span that only repeats the reply of a billed one, as those for a call's events do."""
    doubtful = {span for span in unbilled if not (span.failed or span.reply_id or span.finished)}
    traces = {span.trace for span in doubtful}
    answers = {_answer(span) for span in billed if span.trace in traces} - {None}
    return [span for span in unbilled if span not in doubtful or _answer(span) not in answers]


def _answer(span: Span) -> Hashable:
    reply = read_logged_reply(span.logged)
    return reply and (span.trace, reply.text, reply.calls)


def _wraps(outer: Span, span: Span) -> bool:
    return outer.id == span.parent and outer.kind == span.kind and not outer.usage


def _has_same_bill(one: Span, other: Span) -> bool:
    if not (one.usage and other.usage):
        return other.kind == "model" and _wraps(other, one)
    return one.usage.output_tokens == other.usage.output_tokens and other.kind == one.kind


def _without_twins(calls: Sequence[list[Span]]) -> list[list[Span]]:
    """Join the spans that two instrumentations wrote side by side for one call."""
    kept: list[list[Span]] = []
    running: list[list[Span]] = []
    for spans in calls:
        start = spans[0].start
        running = [each for each in running if start and (each[0].end or 0) > start]
        twin = next((each for each in running if _are_twins(each, spans)), None)
        if twin is None:
            kept.append(spans)
            running.append(spans)
        else:
            twin[:] = [*twin, *spans] if twin[0].usage else [*spans, *twin]
    return kept


def _are_twins(one: Sequence[Span], other: Sequence[Span]) -> bool:
    """Whether two calls that overlap in time are one. Parallel calls come from the same instrumentation."""
    first, second = one[0], other[0]
    ids = [{span.reply_id for span in spans} - {""} for spans in (one, other)]
    if first.kind != second.kind or first.failed != second.failed or (all(ids) and ids[0].isdisjoint(ids[1])):
        return False
    are_apart = {span.library for span in one}.isdisjoint(span.library for span in other)
    if first.usage and second.usage:
        bills = {(usage.input_tokens, usage.output_tokens) for usage in (first.usage, second.usage)}
        return sum((are_apart, all(ids), len(bills) == 1)) >= 2
    return all(ids) or (are_apart and (first.trace, first.parent) == (second.trace, second.parent))
