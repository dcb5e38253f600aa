"""Loads the protocols, picks the one for a path, and converts between HTTP bodies and the neutral form."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib import import_module
from typing import get_args
from urllib.parse import urlsplit

from harness.errors import escape_ci_commands
from harness.wire import DEFAULT_PROTOCOL, ProtocolName, aws_event_stream
from harness.wire.aws_event_stream import AWS_EVENT_STREAM, ERROR_TYPE
from harness.wire.conversation import Conversation, Json, Reply, WireError
from harness.wire.deduplicated_json import SplitJson, split_json
from harness.wire.message_cache import parse_request
from harness.wire.protocols.priced_headers import with_options_in_query
from harness.wire.protocols.protocol import Protocol, Terms, ends_with
from harness.wire.providers import PROVIDERS
from harness.wire.sse import EVENT_STREAM as EVENT_STREAM
from harness.wire.sse import write_events
from harness.wire.validate import parse_json

PROTOCOLS: dict[ProtocolName, Protocol] = {
    name: import_module(f"{__name__}.{name}").PROTOCOL for name in get_args(ProtocolName)
}
JSON = "application/json"
STREAM_TYPES = tuple({each.stream_type for each in PROTOCOLS.values()})
_LONGEST_REMEMBERED = 100_000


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
        return self.content_type.startswith(STREAM_TYPES) or self.is_list

    @property
    def is_list(self) -> bool:
        """Whether it is a stream in the form of one JSON array."""
        return any(each.is_stream_as_list(self.body) for each in PROTOCOLS.values())

    @classmethod
    def received(cls, status: int, content_type: str, body: bytes, headers: Mapping[str, str]) -> "Payload":
        """A response as it came. Bytes that are not UTF-8 are kept as surrogate escapes."""
        if content_type == AWS_EVENT_STREAM:
            return cls(status, content_type, aws_event_stream.as_text(body))
        text = body.decode("utf-8", "surrogateescape")
        # No header is stored, and AWS's SDKs choose the exception to raise by this one.
        if kind := headers.get("x-amzn-errortype"):
            with suppress(ValueError, TypeError, RecursionError):
                text = json.dumps({ERROR_TYPE: kind.partition(":")[0]} | json.loads(text))
        return cls(status, content_type, text)

    def as_bytes(self) -> bytes:
        """The body as a client gets it."""
        body = self.body.encode("utf-8", "surrogateescape")
        is_converted = self.content_type.startswith(AWS_EVENT_STREAM) and not aws_event_stream.is_binary(body)
        return aws_event_stream.as_binary(self.body) if is_converted else body


@lru_cache(maxsize=256)
def protocol_at(path: str) -> ProtocolName | None:
    """The protocol that a URL's path speaks, whatever the base URL before it."""
    return next((name for name, each in PROTOCOLS.items() if each.matches(path)), None)


def counting_protocol_at(path: str) -> ProtocolName | None:
    """The protocol whose endpoint for counting tokens this path is."""
    return next((name for name, each in PROTOCOLS.items() if each.counts_at(path)), None)


def caching_protocol_at(path: str) -> ProtocolName | None:
    """The protocol whose cached content is created, read or deleted at this path."""
    return next((name for name, each in PROTOCOLS.items() if ends_with(path, each.cache_pattern)), None)


def terms_of(request: Conversation) -> Terms:
    return PROTOCOLS[request.protocol].terms


def is_poll(path: str) -> bool:
    """Whether a request to this path fetches or cancels a reply that is written in the background."""
    return any(ends_with(path, each.poll_path) for each in PROTOCOLS.values())


def with_stream_query(protocol: ProtocolName, path: str, query: str) -> str:
    """The path, with the part of the query that chooses the form of the stream."""
    wanted = PROTOCOLS[protocol].events_query
    return f"{path}?{wanted}" if wanted in query.split("&") else path


def with_model_in_url(request: Conversation, url: str) -> Conversation:
    """The request with the model that its URL or path names, which wins over the one in the body.

    Only the URL tells a compaction, a call to Vertex, and in some protocols a stream, so these are set too.
    So are the priced headers that a stored URL keeps.
    """
    protocol, (path, _, query) = PROTOCOLS[request.protocol], url.partition("?")
    if protocol.compacts_at(path):
        request = replace(request, compacts=True)
    if (found := ends_with(path, protocol.path_pattern)) and found.groupdict().get("stream"):
        as_list = protocol.events_query not in (None, *query.split("&"))
        request = replace(request, stream=True, stream_usage=True, stream_as_list=as_list)
    if "publishers/google/models/" in path:
        request = replace(request, on_vertex=True)
    request, model = with_options_in_query(request, query), _model_in(url)
    return replace(request, model=model) if model else request


@lru_cache(maxsize=256)
def _model_in(url: str) -> str | None:
    return next(filter(None, (each.model_in(urlsplit(url).path) for each in PROVIDERS.values())), None)


def read_request(protocol: ProtocolName, body: str | SplitJson) -> Conversation:
    """Read a request's body. The latest are cached, as each is read to answer it and again to measure it."""
    if isinstance(body, str) and len(body) <= _LONGEST_REMEMBERED:
        return _remembered(protocol, body)
    return _read_request(protocol, split_json(body))


def _read_request(protocol: ProtocolName, body: str | SplitJson) -> Conversation:
    return PROTOCOLS[protocol].read_request(parse_request(body))


_remembered = lru_cache(maxsize=128)(_read_request)


def read_payload(protocol: ProtocolName, payload: Payload) -> Reply:
    return PROTOCOLS[protocol].read_reply(whole_body(protocol, payload))


def whole_body(protocol: ProtocolName, payload: Payload) -> Json:
    """The reply's JSON, as it would be had it not been streamed."""
    if payload.streamed:
        return PROTOCOLS[protocol].join_stream(PROTOCOLS[protocol].read_events(payload.body))
    return parse_json(payload.body, "the reply")


def write_payload(reply: Reply, request: Conversation) -> Payload:
    return as_requested(PROTOCOLS[request.protocol].write_reply(reply, request), request)


def as_requested(body: Json, request: Conversation) -> Payload:
    """A reply's JSON in the form that the request asked for: whole or streamed."""
    if not request.stream:
        return Payload(200, JSON, json.dumps(body))
    if request.stream_as_list:
        return Payload(200, JSON, json.dumps([body]))
    protocol = PROTOCOLS[request.protocol]
    try:
        return Payload(200, protocol.stream_type, write_events(protocol.split_stream(body, request)))
    except (LookupError, TypeError, AttributeError) as error:
        raise WireError(f"the reply is too incomplete to stream: {error!r}") from None


def as_stream_like(stream: Payload, body: Json, request: Conversation) -> Payload:
    """A reply's JSON as a stream of the same form as this one."""
    return as_requested(body, replace(request, stream=True, stream_usage=True, stream_as_list=stream.is_list))


def refusal(protocol: ProtocolName | None, message: str, status: int = 400) -> Payload:
    """An error in the protocol's own form. No SDK retries the default status. A program may print it."""
    written = PROTOCOLS[protocol or DEFAULT_PROTOCOL].write_error(escape_ci_commands(message), status)
    return Payload(status, JSON, json.dumps(written))
