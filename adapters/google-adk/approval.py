"""Finds the confirmations that a run asked for, and answers them with the person's decision."""

from collections.abc import Sequence

from google.adk.events import Event
from google.genai.types import Content, FunctionCall, FunctionResponse, Part

from tare_adapter import Decision


def confirmation_requests(events: Sequence[Event]) -> list[FunctionCall]:
    """The latest that the person was shown. Whether they still wait is for the framework to say."""
    for event in reversed(events):
        if calls := [call for call in event.get_function_calls() if call.name == "adk_request_confirmation"]:
            return calls
    return []


def confirmation(events: Sequence[Event], decision: Decision) -> Content:
    answer = {"confirmed": decision.approved, "payload": decision.edits or decision.message}
    parts = [
        Part(function_response=FunctionResponse(id=request.id, name=request.name, response=answer))
        for request in confirmation_requests(events)
    ]
    return Content(role="user", parts=parts)
