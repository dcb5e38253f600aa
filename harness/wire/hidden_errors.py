"""Finds the failure in a reply whose status says that it succeeded."""

import json

from harness.wire.conversation import Json, ProtocolName, WireError
from harness.wire.protocols import Payload, read_payload, whole_body
from harness.wire.sse import Event, is_done, read_data, read_events


def hidden_failure(protocol: ProtocolName, payload: Payload) -> str | None:
    """A stream's status goes out before the model has begun, and some proxies answer every error with 200."""
    events = read_events(payload.body) if payload.streamed else []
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
    if protocol == "responses" and whole.get("status") in ("failed", "cancelled"):
        return f"its status is {whole['status']}"
    return "its stream was cut short" if payload.streamed and not _ended(protocol, whole, events) else None


def _ended(protocol: ProtocolName, whole: Json, events: list[Event]) -> bool:
    if protocol == "chat":
        return any(choice.get("finish_reason") for choice in whole["choices"]) or any(map(is_done, events))
    if protocol == "messages":
        stops = (data.get("type") == "message_stop" for data in read_data(events))
        return bool(whole.get("stop_reason")) or any(stops)
    completed = (data.get("type") == "response.completed" for data in read_data(events))
    return whole.get("status") not in (None, "in_progress", "queued") or any(completed)
