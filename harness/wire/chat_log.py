"""Reads one conversation of a chat log: `messages` and `tools`, as fine-tuning files and logs hold them."""

import json
from contextlib import suppress
from dataclasses import dataclass

from harness.wire.conversation import Conversation, Json, Usage, WireError
from harness.wire.protocols import PROTOCOLS
from harness.wire.protocols.messages.reply import read_usage as read_anthropic_usage
from harness.wire.usage_fields import read_usage as read_openai_usage
from harness.wire.validate import an_object, objects, parse_json

_ANTHROPIC_BLOCKS = ("tool_use", "tool_result", "thinking")
_ASSISTANT = ("assistant", "ai", "model")


@dataclass(frozen=True)
class ChatLog:
    conversation: Conversation
    usages: tuple[Usage | None, ...]
    """For each assistant message in order: what the log says was billed for it."""


def read_chat_log(fields: dict[str, Json]) -> ChatLog:
    if fields.get("response"):
        raise WireError("it is the log of one request, with its reply apart under `response`")
    messages = objects(_parsed(fields.get("messages"), "messages"), "messages")
    listed = objects(_parsed(fields.get("tools") or fields.get("functions"), "tools"), "tools")
    definitions = [_definition(tool) for tool in listed]
    body = {"model": fields.get("model"), "messages": messages}
    if any(map(_has_anthropic_blocks, messages)):
        tools = [each | {"input_schema": each["parameters"]} for each in definitions]
        conversation = PROTOCOLS["messages"].read_request(
            body | {"system": fields.get("system"), "tools": tools}
        )
    else:
        system = [{"role": "system", "content": fields["system"]}] if fields.get("system") else []
        body["messages"] = [*system, *map(_as_sent, messages)]
        conversation = PROTOCOLS["chat"].read_request(body | {"functions": definitions})
    replies = (message for message in messages if str(message.get("role")).lower() in _ASSISTANT)
    return ChatLog(conversation, tuple(_usage(reply.get("usage")) for reply in replies))


def _parsed(value: Json, what: str) -> Json:
    """Parse a value that is JSON text. Data sets store lists so, because their items differ in shape."""
    return parse_json(value, what) if isinstance(value, str) and value.strip() else value or None


def _definition(tool: dict[str, Json]) -> dict[str, Json]:
    function = an_object(tool.get("function", tool), "a tool's function")
    if tool.get("type", "function") not in ("function", "custom") or not function.get("name"):
        raise WireError("a tool is not a function with a name")
    schema = _parsed(function.get("parameters") or function.get("input_schema"), "a tool's parameters")
    return {"name": function["name"], "description": function.get("description"), "parameters": schema}


def _has_anthropic_blocks(message: dict[str, Json]) -> bool:
    content = message.get("content")
    return isinstance(content, list) and any(
        isinstance(part, dict) and part.get("type") in _ANTHROPIC_BLOCKS for part in content
    )


def _as_sent(message: dict[str, Json]) -> dict[str, Json]:
    """The message as a request has it: with arguments and results as JSON text, where logs hold objects."""
    sent = dict(message)
    if message.get("role") in ("tool", "function") and not _is_content(message.get("content")):
        sent["content"] = json.dumps(message["content"], ensure_ascii=False)
    if isinstance(message.get("function_call"), dict):
        sent["function_call"] = _with_text_arguments(message["function_call"])
    if isinstance(message.get("tool_calls"), list):
        sent["tool_calls"] = [
            call | {"function": _with_text_arguments(an_object(call.get("function", call), "tool_calls"))}
            for call in objects(message["tool_calls"], "tool_calls")
        ]
    return sent


def _is_content(value: Json) -> bool:
    if isinstance(value, list):
        kinds = ("text", "image_url", "input_audio", "file")
        return bool(value) and all(isinstance(part, dict) and part.get("type") in kinds for part in value)
    return value is None or isinstance(value, str)


def _with_text_arguments(function: dict[str, Json]) -> dict[str, Json]:
    if not isinstance(function.get("arguments"), dict):
        return function
    return function | {
        "arguments": json.dumps(function["arguments"], ensure_ascii=False, separators=(",", ":"))
    }


def _usage(value: Json) -> Usage | None:
    """Read a reply's usage, or give None. The conversation can be replayed without it."""
    with suppress(ValueError):
        return _read_usage(an_object(_with_whole_numbers(value), "usage"))
    return None


def _with_whole_numbers(value: Json) -> Json:
    """Turn 100.0 and "100", as the export of a table writes them, into 100."""
    if isinstance(value, dict):
        return {name: _with_whole_numbers(each) for name, each in value.items()}
    is_whole = (isinstance(value, float) and value.is_integer()) or (
        isinstance(value, str) and value.isdigit()
    )
    return int(value) if is_whole else value


def _read_usage(usage: dict[str, Json]) -> Usage | None:
    if "prompt_tokens" in usage:
        return read_openai_usage(usage, "prompt_tokens", "completion_tokens")
    if "input_tokens_details" in usage:
        return read_openai_usage(usage, "input_tokens", "output_tokens")
    return read_anthropic_usage(usage)
