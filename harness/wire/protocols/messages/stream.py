"""Joins an Anthropic Messages stream into the whole reply, and splits a whole reply into a stream."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress

from harness.wire.conversation import Conversation, Json
from harness.wire.sse import Event, read_data
from harness.wire.validate import a_count, a_text, an_object, objects, without_nulls

_STREAMED_TEXTS = ("text", "thinking", "signature")


def join_stream(events: Iterable[Event]) -> Json:
    whole: dict[str, Json] = {}
    usage: dict[str, Json] = {}
    blocks: dict[int, dict[str, Json]] = {}
    for data in read_data(events):
        index, delta = a_count(data.get("index"), "index"), an_object(data.get("delta"), "delta")
        if data.get("type") == "content_block_start":
            blocks[index] = an_object(data.get("content_block"), "content_block")
        elif data.get("type") == "content_block_delta":
            _extend(blocks.setdefault(index, {"type": "text"}), delta)
        else:
            message = an_object(data.get("message"), "message")
            blocks |= enumerate(objects(message.get("content"), "message.content"))
            whole |= message | delta
            usage |= without_nulls(an_object(data.get("usage") or message.get("usage"), "usage"))
    for block in blocks.values():
        # A stream that was cut short leaves half a call's input.
        with suppress(ValueError, RecursionError):
            block["input"] = json.loads(block.pop("partial_json", ""))
    return whole | {"content": list(blocks.values()), "usage": usage}


def _extend(block: dict[str, Json], delta: dict[str, Json]) -> None:
    for key in (*_STREAMED_TEXTS, "partial_json", "content"):
        if key in delta:
            begun = "" if key == "signature" else a_text(block.get(key), key)
            block[key] = begun + a_text(delta[key], f"delta.{key}")
    if "citation" in delta:
        block["citations"] = [*objects(block.get("citations"), "citations"), delta["citation"]]


def stream_ended(whole: Json, events: list[Event]) -> bool:
    stops = (data.get("type") == "message_stop" for data in read_data(events))
    return bool(whole.get("stop_reason")) or any(stops)


def split_stream(body: Json, request: Conversation) -> Iterator[Event]:
    def event(name: str, **fields: Json) -> Event:
        return Event(json.dumps({"type": name, **fields}), name)

    ending = {"stop_reason": body.get("stop_reason"), "stop_sequence": body.get("stop_sequence")}
    # The SDK takes these from `message_delta`, over whatever `message_start` said.
    ending |= {key: body[key] for key in ("stop_details", "container") if key in body}
    usage = body.get("usage") or {}
    begun = body | dict.fromkeys(ending) | {"content": [], "usage": usage | {"output_tokens": 0}}
    yield event("message_start", message=begun)
    for index, block in enumerate(body["content"]):
        opening = block | {key: "" for key in _STREAMED_TEXTS if key in block}
        deltas = [{"type": f"{key}_delta", key: block[key]} for key in _STREAMED_TEXTS if key in block]
        if "input" in block:
            opening["input"] = {}
            deltas.append({"type": "input_json_delta", "partial_json": json.dumps(block["input"])})
        yield event("content_block_start", index=index, content_block=opening)
        yield from (event("content_block_delta", index=index, delta=delta) for delta in deltas)
        yield event("content_block_stop", index=index)
    yield event("message_delta", delta=ending, usage=usage)
    yield event("message_stop")
