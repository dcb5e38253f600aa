"""Requests that stand alone or with their response: the input of `count`, and cassettes of one pair."""

import base64
import json
from collections.abc import Sequence
from dataclasses import replace

from harness.cassette.decompress_body import Damaged
from harness.cassette.model import Interaction
from harness.cassette.vcr_interactions import read_interaction
from harness.errors import BadInput
from harness.recordings.call import CallReader, ModelCall
from harness.recordings.conversations import in_conversations
from harness.recordings.formats import vcr
from harness.recordings.formats.merge import merge
from harness.recordings.formats.read_json_values import Source
from harness.recordings.formats.recording import Recording
from harness.wire.conversation import Json, WireError
from harness.wire.logged.values import Fields, fields_of, first_of, text_of
from harness.wire.protocols import JSON, PROTOCOLS, Payload, protocol_at
from harness.wire.protocols.recognise import read_whole

NAME = "requests with or without their responses (the input of `count`)"

# Datadog's test agent marks a body that is not text with this.
_BASE64 = "base64:"


def detect(record: Fields) -> bool:
    request = fields_of(record, "request")
    if "response" in record:
        return _is_http(request) or bool(request.keys() & {"messages", "input"}) or _is_flat(record)
    return "endpoint" in record and bool(request)


def read(sources: Sequence[Source]) -> Recording:
    return merge([_read(source) for source in sources])


def _read(source: Source) -> Recording:
    reader = CallReader(share_messages=True)
    calls, interactions = [], []
    for line, record in source.records():
        if _is_http(fields_of(record, "request")):
            try:
                interactions.append(_interaction(record))
            except (Damaged, ValueError) as error:
                raise BadInput(f"{source.place(line)}: the pair {error}.") from None
        else:
            with source.errors_at(line):
                calls.append(_call(record, reader))
    traffic = vcr.read_traffic(source, interactions)
    return replace(traffic, calls=[*traffic.calls, *in_conversations(calls, str(source.path))])


def _is_http(request: Fields) -> bool:
    return "method" in request and bool(request.keys() & {"url", "uri"})


def _is_flat(record: Fields) -> bool:
    """A request's own fields, with the provider's reply under `response`."""
    return "messages" in record and bool(fields_of(record, "response").keys() & {"choices", "usage"})


def _interaction(pair: Fields) -> Interaction:
    sides = {name: dict(fields_of(pair, name)) for name in ("request", "response")}
    for side in sides.values():
        if isinstance(body := side.get("body"), str) and body.startswith(_BASE64):
            side["body"] = base64.b64decode(body.removeprefix(_BASE64))
    return read_interaction(sides, None)


def _call(record: Fields, reader: CallReader) -> ModelCall:
    body: Json = record if _is_flat(record) else first_of(record, "request")
    if not fields_of(body):
        raise WireError("it has no `request`")
    endpoint = text_of(record, "endpoint")
    protocol = next((name for name in PROTOCOLS if name == endpoint), None) or protocol_at(endpoint)
    if endpoint and not protocol:
        raise WireError(f"its `endpoint` is not one of {', '.join(PROTOCOLS)}")
    request = read_whole(fields_of(body), protocol)
    request = replace(request, model=request.model or text_of(record, "model"))
    reply = fields_of(record, "response")
    response = Payload(200, JSON, json.dumps(reply)) if reply else None
    return reader.read(request.protocol, "", "", response, known=request)
