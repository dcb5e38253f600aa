"""Picks the protocol for a path, and moves replies between their neutral form and an HTTP body."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from harness.wire.conversation import Conversation, Json, ProtocolName, Reply, WireError
from harness.wire.protocols import chat, embeddings, messages, responses
from harness.wire.sse import Event, read_events, write_events
from harness.wire.validate import parse_json

JSON = "application/json"
EVENT_STREAM = "text/event-stream"
_LONGEST_REMEMBERED = 100_000


class Codec(Protocol):
    """What each protocol's package provides."""

    PATH: str

    def read_request(self, body: Json) -> Conversation: ...
    def read_reply(self, body: Json) -> Reply: ...
    def write_reply(self, reply: Reply, request: Conversation) -> Json: ...
    def join_stream(self, events: Iterable[Event]) -> Json: ...
    def split_stream(self, body: Json, request: Conversation) -> Iterator[Event]: ...
    def write_error(self, message: str) -> Json: ...


CODECS: dict[ProtocolName, Codec] = {
    "chat": chat,
    "responses": responses,
    "messages": messages,
    "embeddings": embeddings,
}


@dataclass(frozen=True, slots=True)
class Payload:
    """An HTTP response, with its body as text."""

    status: int
    content_type: str
    body: str

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    @property
    def streamed(self) -> bool:
        return self.content_type.startswith(EVENT_STREAM)


@lru_cache(maxsize=256)
def protocol_at(path: str) -> ProtocolName | None:
    """The protocol that a URL's path speaks, whatever the base URL before it."""
    ending = "/" + path.rstrip("/")
    return next((name for name, codec in CODECS.items() if ending.endswith(f"/{codec.PATH}")), None)


def read_request(protocol: ProtocolName, body: str) -> Conversation:
    """A request is read to answer it, and again to measure it, so the latest ones are remembered."""
    return (_remembered if len(body) <= _LONGEST_REMEMBERED else _read_request)(protocol, body)


def _read_request(protocol: ProtocolName, body: str) -> Conversation:
    return CODECS[protocol].read_request(parse_json(body, "the request"))


_remembered = lru_cache(maxsize=128)(_read_request)


def read_payload(protocol: ProtocolName, payload: Payload) -> Reply:
    return CODECS[protocol].read_reply(whole_body(protocol, payload))


def whole_body(protocol: ProtocolName, payload: Payload) -> Json:
    """The reply's JSON, as it would be had it not been streamed."""
    if payload.streamed:
        return CODECS[protocol].join_stream(read_events(payload.body))
    return parse_json(payload.body, "the reply")


def write_payload(reply: Reply, request: Conversation) -> Payload:
    return as_requested(CODECS[request.protocol].write_reply(reply, request), request)


def as_requested(body: Json, request: Conversation) -> Payload:
    """A reply's JSON in the form that the request asked for: whole or streamed."""
    if not request.stream:
        return Payload(200, JSON, json.dumps(body))
    try:
        return Payload(200, EVENT_STREAM, write_events(CODECS[request.protocol].split_stream(body, request)))
    except (LookupError, TypeError, AttributeError) as error:
        raise WireError(f"the reply is too incomplete to stream: {error!r}") from None


def refusal(protocol: ProtocolName, message: str) -> Payload:
    """An error with status 400, which no SDK retries."""
    return Payload(400, JSON, json.dumps(CODECS[protocol].write_error(message)))
