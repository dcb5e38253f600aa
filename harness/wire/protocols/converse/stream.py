"""Joins a ConverseStream into the whole reply, and splits a whole reply into one."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress

from harness.wire.conversation import Conversation, Json
from harness.wire.sse import Event, read_data
from harness.wire.validate import a_count, a_text, an_object, objects, parse_json

_Block = dict[str, Json]
_PADDING = "p"
_OF_STOP = ("stopReason", "additionalModelResponseFields")


def join_stream(events: Iterable[Event]) -> Json:
    whole: dict[str, Json] = {}
    blocks: dict[int, _Block] = {}
    for event in events:
        for data in read_data([event]):
            index = a_count(data.get("contentBlockIndex"), "contentBlockIndex")
            if event.name == "contentBlockStart":
                begun = an_object(data.get("start"), "start")
                blocks[index] = {key: an_object(value, f"start.{key}") for key, value in begun.items()}
            elif event.name == "contentBlockDelta":
                _extend(blocks.setdefault(index, {}), an_object(data.get("delta"), "delta"))
            elif event.name in ("messageStop", "metadata"):
                whole |= {key: value for key, value in data.items() if key != _PADDING}
    content = [each for block in blocks.values() for each in _finished(block)]
    return whole | {"output": {"message": {"role": "assistant", "content": content}}}


def _extend(block: _Block, delta: _Block) -> None:
    for key, piece in delta.items():
        if key == "text":
            block[key] = a_text(block.get(key), key) + a_text(piece, "delta.text")
        elif key == "citation":
            block["citations"] = [*objects(block.get("citations"), "citations"), piece]
        elif key == "toolResult":
            result = block.setdefault(key, {})
            result["content"] = objects(result.get("content"), key) + objects(piece, "delta.toolResult")
        else:
            inner = block[key] = an_object(block.get(key), key)
            for name, value in an_object(piece, f"delta.{key}").items():
                inner[name] = a_text(inner.get(name), name) + value if isinstance(value, str) else value


def _finished(block: _Block) -> Iterator[_Block]:
    if reasoning := block.pop("reasoningContent", None):
        yield {
            "reasoningContent": reasoning if "redactedContent" in reasoning else {"reasoningText": reasoning}
        }
    if "citations" in block:
        cited = {"content": [{"text": block.pop("text", "")}], "citations": block.pop("citations")}
        yield {"citationsContent": cited}
    if "toolUse" in block:
        written, block["toolUse"]["input"] = block["toolUse"].get("input"), {}
        # A stream that was cut short leaves half a call's input.
        with suppress(ValueError):
            block["toolUse"]["input"] = parse_json(a_text(written, "input"), "input")
    yield from ({key: value} for key, value in block.items())


def stream_ended(whole: Json, events: list[Event]) -> bool:
    """Whether the stream has its reason for stopping, and the usage that comes after that."""
    return bool(whole.get("stopReason")) and any(event.name == "metadata" for event in events)


def split_stream(body: Json, request: Conversation) -> Iterator[Event]:
    def event(name: str, **fields: Json) -> Event:
        return Event(json.dumps(fields), name)

    yield event("messageStart", role="assistant")
    for index, block in enumerate(body["output"]["message"]["content"]):
        start, deltas = _pieces(block)
        if start:
            yield event("contentBlockStart", contentBlockIndex=index, start=start)
        yield from (event("contentBlockDelta", contentBlockIndex=index, delta=delta) for delta in deltas)
        yield event("contentBlockStop", contentBlockIndex=index)
    yield event("messageStop", **{key: body[key] for key in _OF_STOP if key in body})
    yield event("metadata", **{key: body[key] for key in body if key not in ("output", *_OF_STOP)})


def _pieces(block: _Block) -> tuple[_Block, list[_Block]]:
    """A block's start, if it has one, and its deltas."""
    match block:
        case {"toolUse": {"input": arguments, **start}}:
            return {"toolUse": start}, [{"toolUse": {"input": json.dumps(arguments)}}]
        case {"toolResult": {"content": content, **start}}:
            return {"toolResult": start}, [{"toolResult": content}]
        case {"image": {"source": source, **start}}:
            return {"image": start}, [{"image": {"source": source}}]
        case {"reasoningContent": {"reasoningText": shown}}:
            return {}, [
                {"reasoningContent": {key: shown[key]}} for key in ("text", "signature") if key in shown
            ]
        case {"citationsContent": cited}:
            return {}, [
                *cited.get("content", ()),
                *({"citation": each} for each in cited.get("citations", ())),
            ]
    return {}, [block]
