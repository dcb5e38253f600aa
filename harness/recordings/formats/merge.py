"""Joins the recordings of several files, in which one call can stand more than once."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace

from harness.recordings.call import ModelCall
from harness.recordings.formats.recording import Recording


def merge(recordings: Sequence[Recording]) -> Recording:
    """Join recordings. A call that several have is kept once, from one that has its request."""
    if len(recordings) == 1:
        return recordings[0]
    calls: list[ModelCall] = []
    places: dict[Hashable, list[int]] = {}
    processes = 0
    for recording in recordings:
        known, matched = len(calls), set()
        for call in recording.with_real_models():
            if call.parsed:
                # A request that differs from one in another file does not break that one's prefix.
                call = replace(call, process=processes + call.process)
            same = places.setdefault(key, []) if (key := _identity(call)) else []
            earlier = (place for place in same if place < known and place not in matched)
            place = next((place for place in earlier if _same_request(calls[place], call)), None)
            if place is None:
                same.append(len(calls))
                calls.append(call)
            else:
                matched.add(place)
                calls[place] = calls[place] if calls[place].parsed or not call.parsed else call
        processes += max((call.process for call in recording.calls), default=0)
    hosts = sum((Counter(each.other_hosts) for each in recordings), Counter[str]())
    return Recording(calls, dict(hosts))


def _identity(call: ModelCall) -> Hashable:
    if call.reply and call.reply.id and call.billed:
        return call.reply.id, call.billed.input_tokens, call.billed.output_tokens
    return None


def _same_request(one: ModelCall, other: ModelCall) -> bool:
    """Whether two calls with one reply id had the same request. A mock server can reuse an id."""
    return not (one.sent and other.sent and one.parsed and other.parsed) or (
        one.parsed.messages == other.parsed.messages
    )
