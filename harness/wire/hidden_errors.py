"""Finds the failure in a reply whose status says that it succeeded."""

import json
from contextlib import suppress

from harness.wire.conversation import ProtocolName, WireError
from harness.wire.protocols import PROTOCOLS, Payload, read_payload, whole_body
from harness.wire.sse import read_data


def hidden_failure(protocol: ProtocolName, payload: Payload) -> str | None:
    """Say why a reply with status 200 is a failure, if it is one.

    A stream's status goes out before the model has begun, and some proxies answer every error with 200.
    """
    spoken = PROTOCOLS[protocol]
    events = spoken.read_events(payload.body) if payload.streamed else []
    # Anthropic's SDK goes by the event's name, whatever its data.
    if named := next((event for event in events if event.name == "error"), None):
        return f"it holds the error {named.data}"
    try:
        whole = whole_body(protocol, payload)
        for part in [whole, *read_data(events)]:
            if isinstance(part, dict) and (part.get("error") or part.get("type") == "error"):
                return f"it holds the error {json.dumps(part.get('error') or part, ensure_ascii=False)}"
        read_payload(protocol, payload)
    except WireError as error:
        return str(error)
    if spoken.failed_statuses and whole.get("status") in spoken.failed_statuses:
        return f"its status is {whole['status']}"
    return "its stream was cut short" if payload.streamed and not spoken.stream_ended(whole, events) else None


def is_unbilled_error(payload: Payload) -> bool:
    """Whether the reply is an error with no usage, whatever its status."""
    if payload.ok and '"error"' in payload.body:
        with suppress(ValueError, RecursionError):
            body = json.loads(payload.body)
            return isinstance(body, dict) and bool(body.get("error")) and not body.get("usage")
    return not payload.ok
