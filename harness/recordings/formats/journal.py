"""Tare's own journals."""

from collections.abc import Container, Sequence
from contextlib import nullcontext
from typing import Any

from harness.cassette.model import CassetteMetadata, Interaction
from harness.journal.events import Event, Injected, Opened, OtherRequest, Request, Response
from harness.journal.read import MAX_READ_WHOLE, read_journal
from harness.journal.storage import COMPRESSED
from harness.recordings.call import CallReader, ModelCall, finish_pending, without_usage
from harness.recordings.conversations import in_conversations
from harness.recordings.formats.merge import merge
from harness.recordings.formats.read_json_values import Source
from harness.recordings.formats.recording import Recording
from harness.wire.protocols import Payload

NAME = "Tare's journals"
OPENING = '{"event":"opened"'
_IN_TRANSIT = ("timeout", "cut-reply", "short-stream")
"""The faults that hold or cut the source's own reply, and put none in its place."""


def detect(record: dict[str, Any]) -> bool:
    return record.get("event") == "opened"


def read(sources: Sequence[Source]) -> Recording:
    return merge([_read(source) for source in sources])


def _read(source: Source) -> Recording:
    is_stored = source.path.suffix == COMPRESSED
    with nullcontext(source.path) if is_stored else source.as_plain_file(MAX_READ_WHOLE) as path:
        events = read_journal(path)
    live = any(isinstance(each, Opened) and each.origin == "live" for each in events)
    metadata = CassetteMetadata(recorded_from="live" if live else "scripted")
    return Recording(in_conversations(read_calls(events), str(source.path)), metadata=metadata)


def read_calls(events: Sequence[Event]) -> list[ModelCall]:
    scripted = any(isinstance(each, Opened) and each.origin == "scripted" for each in events)
    responses = {(each.run, each.call): each for each in events if isinstance(each, Response)}
    injected = {each.call for each in events if isinstance(each, Injected) and each.fault not in _IN_TRANSIT}
    reader = CallReader(share_messages=True)
    calls: list[ModelCall] = []
    for request in (each for each in events if isinstance(each, Request | OtherRequest)):
        if isinstance(request, OtherRequest):
            polled = Payload(request.status, request.content_type, request.reply)
            if finished := reader.read_other(request.url, request.body, polled):
                finish_pending(calls, finished)
            continue
        call = reader.read(
            request.protocol,
            request.path,
            request,
            number=request.call,
            process=request.process,
            run=request.run,
            began=request.t,
            scripted=scripted,
            injected=request.call in injected,
            **_response_fields(responses.get((request.run, request.call))),
        )
        calls.append(without_usage(call) if scripted and call.reply and call.reply.billed else call)
    return calls


def read_interactions(events: Sequence[Event], calls: Container[int]) -> tuple[Interaction, ...]:
    """The model calls with these numbers and all other requests, in order of arrival, for a cassette."""
    requests = {each.call: each for each in events if isinstance(each, Request)}
    placed = []
    for each in events:
        if isinstance(each, Response) and each.call in calls:
            placed.append(((each.call, 0.0), Interaction(each.url, requests[each.call].sent, _payload(each))))
        elif isinstance(each, OtherRequest):
            reply = Payload(each.status, each.content_type, each.reply)
            placed.append(((each.after_call, each.t), Interaction(each.url, each.body, reply, each.method)))
    return tuple(interaction for _, interaction in sorted(placed, key=lambda pair: pair[0]))


def _response_fields(response: Response | None) -> dict[str, Any]:
    if response is None:
        return {}
    return {
        "response": _payload(response),
        "ended": response.t,
        "match": response.match,
        "stale": response.match == "drifted",
        "cut": response.cut,
        "retried": response.retried,
        "played": response.played,
    }


def _payload(response: Response) -> Payload:
    return Payload(response.status, response.content_type, response.body)
