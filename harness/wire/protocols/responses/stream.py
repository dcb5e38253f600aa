"""Joins a Responses stream into the whole reply, and splits a whole reply into a stream."""

import json
from collections.abc import Iterable, Iterator

from harness.wire.conversation import Conversation, Json
from harness.wire.sse import Event, read_data
from harness.wire.validate import an_object

_Named = tuple[str, dict[str, Json]]


def join_stream(events: Iterable[Event]) -> Json:
    whole: dict[str, Json] = {}
    finished = []
    for data in read_data(events):
        whole |= an_object(data.get("response"), "an event's response")
        if data.get("type") == "response.output_item.done":
            finished.append(data.get("item"))
    # A stream that was cut short, and some compatible servers, never repeat the items at the end.
    return whole | {"output": whole.get("output") or finished}


def stream_ended(whole: Json, events: list[Event]) -> bool:
    completed = (data.get("type") == "response.completed" for data in read_data(events))
    return whole.get("status") not in (None, "in_progress", "queued") or any(completed)


def split_stream(body: Json, request: Conversation) -> Iterator[Event]:
    for number, (name, fields) in enumerate(_events(body)):
        yield Event(
            json.dumps({"type": f"response.{name}", "sequence_number": number, **fields}), f"response.{name}"
        )


def _events(body: Json) -> Iterator[_Named]:
    begun = body | {"status": "in_progress", "output": [], "usage": None}
    yield "created", {"response": begun}
    yield "in_progress", {"response": begun}
    for index, item in enumerate(body["output"]):
        kind = item.get("type")
        empty: dict[str, Json] = {"content": []} if kind == "message" else {"arguments": ""}
        opening = item | empty | {"status": "in_progress"} if kind in ("message", "function_call") else item
        place = {"item_id": item.get("id"), "output_index": index}
        yield "output_item.added", {"output_index": index, "item": opening}
        if kind == "function_call":
            yield "function_call_arguments.delta", place | {"delta": item["arguments"]}
            yield (
                "function_call_arguments.done",
                place | {"name": item["name"], "arguments": item["arguments"]},
            )
        elif kind == "message":
            for position, part in enumerate(item["content"]):
                yield from _part_events(part, place | {"content_index": position})
        yield "output_item.done", {"output_index": index, "item": item}
    yield (
        body.get("status") if body.get("status") in ("incomplete", "failed") else "completed",
        {"response": body},
    )


def _part_events(part: dict[str, Json], place: dict[str, Json]) -> Iterator[_Named]:
    name, field = ("refusal", "refusal") if "refusal" in part else ("output_text", "text")
    yield "content_part.added", place | {"part": part | {field: ""}}
    yield f"{name}.delta", place | {"delta": part.get(field, ""), "logprobs": []}
    yield f"{name}.done", place | {field: part.get(field, ""), "logprobs": []}
    yield "content_part.done", place | {"part": part}
