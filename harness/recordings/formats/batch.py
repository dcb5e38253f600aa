"""The input and output files of OpenAI's Batch API, and of Anthropic's."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from harness.recordings.call import CallReader, ModelCall
from harness.recordings.formats.read_json_values import Source
from harness.recordings.formats.recording import FAILED, Recording
from harness.recordings.formats.times import read_time
from harness.wire.conversation import Conversation, WireError
from harness.wire.logged.calls import guess_protocol
from harness.wire.logged.values import Fields, fields_of, first_of, text_of
from harness.wire.protocols import JSON, Payload, protocol_at
from harness.wire.protocols.recognise import read_whole

NAME = "batch files"

_MISSING = "the batch's input file was not given"
_TIER = "batch"


def detect(record: Fields) -> bool:
    return "custom_id" in record and bool(record.keys() & {"body", "params", "response", "result", "error"})


def read(sources: Sequence[Source]) -> Recording:
    """Requests and results are paired by `custom_id`, and in the files' order where batches share ids."""
    requests: dict[str, dict[str, Conversation]] = defaultdict(dict)
    results: dict[str, dict[str, Fields]] = defaultdict(dict)
    for source in sources:
        for line, record in source.records():
            key = text_of(record, "custom_id")
            with source.errors_at(line):
                if not detect(record):
                    raise WireError("this is neither a request nor a result of a batch")
                if body := fields_of(first_of(record, "body", "params")):
                    requests[key][json.dumps(body, sort_keys=True)] = _request(record, body)
                else:
                    results[key][text_of(record, "id") or json.dumps(record)] = record
    reader = CallReader()
    return Recording(
        [
            _call(key, request, result, reader)
            for key in dict.fromkeys([*requests, *results])
            for request, result in zip_longest(requests[key].values(), results[key].values())
        ]
    )


def _request(record: Fields, body: Fields) -> Conversation:
    url = text_of(record, "url")
    protocol = guess_protocol("claude") if "params" in record else protocol_at(url)
    if url and not protocol:
        raise WireError("its `url` is not that of a model call")
    request = read_whole(body, protocol)
    return replace(request, priced=replace(request.priced, service_tier=_TIER))


def _call(key: str, request: Conversation | None, result: Fields | None, reader: CallReader) -> ModelCall:
    body = fields_of(result, "response", "body") or fields_of(result, "result", "message")
    status = text_of(fields_of(result, "response"), "status_code") or "200"
    response = result and (Payload(200, JSON, json.dumps(body)) if body and status == "200" else FAILED)
    protocol = guess_protocol(text_of(body, "model"), text_of(body, "id"), f" {text_of(body, 'object')}")
    call = reader.read(
        request.protocol if request else protocol,
        "",
        "",
        response or None,
        known=request,
        conversation=key,
        timestamp=read_time(first_of(body, "created", "created_at")),
        missing="" if request else _MISSING,
    )
    # OpenAI's reply names the default tier.
    reply = call.reply and replace(call.reply, served=replace(call.reply.served, service_tier=_TIER))
    return replace(call, reply=reply)
