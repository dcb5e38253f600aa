"""Joins a Chat Completions stream into the whole reply, and splits a whole reply into a stream."""

import json
from collections.abc import Iterable, Iterator

from harness.wire.conversation import Conversation, Json
from harness.wire.sse import Event, is_done, read_data
from harness.wire.validate import a_count, an_object, objects, without_nulls

# These arrive whole, and some servers send them again in every chunk.
_LABELS = ("role", "id", "type", "name")


def join_stream(events: Iterable[Event]) -> Json:
    whole: dict[str, Json] = {}
    usage: dict[str, Json] = {}
    choices: dict[int, dict[str, Json]] = {}
    calls: dict[int, dict[int, dict[str, Json]]] = {}
    for chunk in read_data(events):
        usage |= without_nulls(an_object(chunk.pop("usage", None), "usage"))
        for piece in objects(chunk.pop("choices", None), "choices"):
            index = a_count(piece.get("index"), "choices.index")
            delta = an_object(piece.pop("delta", None), "delta")
            choice = choices.setdefault(
                index, {"index": index, "message": {"role": "assistant", "content": None}}
            )
            _add_calls(
                calls.setdefault(index, {}), objects(delta.pop("tool_calls", None), "delta.tool_calls")
            )
            _extend(choice["message"], delta)
            _extend(choice, {"logprobs": piece.pop("logprobs", None)})
            choice |= without_nulls(piece)
        whole |= {key: value for key, value in chunk.items() if value and key != "obfuscation"}
    for index, choice in choices.items():
        if calls[index]:
            choice["message"] |= {"tool_calls": list(calls[index].values())}
            choice["message"]["content"] = choice["message"]["content"] or None
    return whole | {"object": "chat.completion", "choices": list(choices.values()), "usage": usage or None}


def _add_calls(calls: dict[int, dict[str, Json]], pieces: list[dict[str, Json]]) -> None:
    for piece in pieces:
        index = piece.pop("index", None)
        if not isinstance(index, int):
            # Some compatible servers number nothing. There a name opens the next call.
            opens = an_object(piece.get("function"), "delta.tool_calls.function").get("name")
            index = len(calls) if opens else len(calls) - 1
        _extend(calls.setdefault(index, {"type": "function"}), piece)


def _extend(begun: dict[str, Json], delta: dict[str, Json]) -> None:
    for key, value in without_nulls(delta).items():
        held = begun.get(key)
        if isinstance(held, dict) and isinstance(value, dict):
            _extend(held, value)
        elif key in _LABELS:
            begun[key] = held or value
        elif type(held) is type(value) and type(value) in (str, list):
            begun[key] += value
        else:
            begun[key] = value


def stream_ended(whole: Json, events: list[Event]) -> bool:
    return any(choice.get("finish_reason") for choice in whole["choices"]) or any(map(is_done, events))


def split_stream(body: Json, request: Conversation) -> Iterator[Event]:
    envelope = {key: value for key, value in body.items() if key not in ("choices", "usage")}

    def chunk(*choices: Json, **more: Json) -> Event:
        return Event(json.dumps(envelope | {"object": "chat.completion.chunk", "choices": choices, **more}))

    for choice in body["choices"]:
        place = {"index": choice.get("index", 0), "finish_reason": None}
        said = {
            key: value
            for key, value in choice["message"].items()
            if value and key not in ("role", "tool_calls")
        }
        yield chunk(place | {"delta": {"role": "assistant", "content": "" if "content" in said else None}})
        if said:
            yield chunk(place | {"delta": said, "logprobs": choice.get("logprobs")})
        for index, call in enumerate(choice["message"].get("tool_calls") or ()):
            function = call.get("function", {})
            opening = {**call, "index": index, "function": function | {"arguments": ""}}
            rest = {"index": index, "function": {"arguments": function.get("arguments", "")}}
            yield from (chunk(place | {"delta": {"tool_calls": [piece]}}) for piece in (opening, rest))
        yield chunk(place | {"delta": {}, "finish_reason": choice.get("finish_reason")})
    if request.stream_usage and body.get("usage"):
        yield chunk(usage=body["usage"])
    yield Event("[DONE]")
