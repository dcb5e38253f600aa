"""Reads a Chat Completions request."""

import marshal
from collections.abc import Iterator
from functools import lru_cache

from harness.wire.billing_fields import mark_ttl, read_marks, read_tool_marks, with_billing_fields
from harness.wire.conversation import (
    Attachment,
    CacheBreakpoint,
    Conversation,
    Json,
    Message,
    OutputSchema,
    Role,
    Tool,
    ToolCall,
    WireError,
)
from harness.wire.message_cache import SharedItem, read_once
from harness.wire.shared_fields import (
    as_text,
    linked,
    read_function,
    read_output_schema,
    read_role,
    read_text,
    read_tool_choice,
    special_tool,
    stop_sequences,
)
from harness.wire.validate import a_text, an_object, objects

PROMPT_FIELDS = frozenset(
    {"messages", "tools", "functions", "response_format", "tool.function", "content.image_url"}
    | {"message.tool_calls", "message.function_call", "message.reasoning_content", "content.input_audio"}
)
_ROLES: dict[str, Role] = {
    "system": "system",
    "developer": "developer",
    "user": "user",
    "assistant": "assistant",
    "tool": "tool",
    "function": "tool",
}
_last_read: list[tuple[Json, Message] | None] = []


def read_request(body: Json) -> Conversation:
    request = an_object(body, "the request")
    if "messages" not in request:
        raise WireError("the request has no `messages`")
    offered = objects(request.get("tools"), "tools")
    functions = [tool["function"] for tool in offered if "function" in tool]
    special = [special_tool(tool) for tool in offered if "function" not in tool]
    if request.get("web_search_options") is not None:
        special.append(Attachment("special tool", "web_search"))
    choice = request.get("tool_choice") or request.get("function_call")
    sent = objects(request["messages"], "messages")
    read = Conversation(
        protocol="chat",
        model=a_text(request.get("model"), "model"),
        messages=_messages(sent),
        tools=_tools(functions or objects(request.get("functions"), "functions")),
        forced_tool=_forced_tool(choice),
        output_schema=_output_schema(an_object(request.get("response_format"), "response_format")),
        stream=bool(request.get("stream")),
        stream_usage=bool(an_object(request.get("stream_options"), "stream_options").get("include_usage")),
        stop=stop_sequences(request.get("stop")),
        tool_choice=read_tool_choice(choice),
        parallel_calls=request.get("parallel_tool_calls") is not False,
        attachments=tuple(special),
        cache_breakpoints=(*read_tool_marks(offered), *_marks(sent)),
    )
    return with_billing_fields(read, request)


def _marks(sent: list[dict[str, Json]]) -> Iterator[CacheBreakpoint]:
    for index, message in enumerate(sent):
        if type(message.get("content")) is list:
            yield from read_marks(message["content"], index)
        # LiteLLM also takes a mark on the message itself.
        if "cache_control" in message and (ttl := mark_ttl(message)):
            yield CacheBreakpoint("message", index, ttl=ttl)


def read_calls(message: dict[str, Json], where: str) -> tuple[ToolCall, ...]:
    """The tool calls of an assistant message, in the current form or the legacy one."""
    calls = objects(message.get("tool_calls"), f"{where}.tool_calls")
    if message.get("function_call"):
        calls = [{"function": message["function_call"]}]
    return tuple([_call(call, f"{where}.tool_calls") for call in calls])


def _call(call: dict[str, Json], where: str) -> ToolCall:
    function = an_object(call.get("function"), f"{where}.function")
    if custom := an_object(call.get("custom"), f"{where}.custom"):
        function = {"name": custom.get("name"), "arguments": custom.get("input")}
    return ToolCall(
        id=a_text(call.get("id"), f"{where}.id"),
        name=a_text(function.get("name"), f"{where}.function.name"),
        arguments=a_text(function.get("arguments"), f"{where}.function.arguments"),
    )


def _tools(functions: list[Json]) -> tuple[Tool, ...]:
    """Read the tools through a cache. Its key is marshal's bytes, which unlike `==` tell 1 from true."""
    try:
        written = marshal.dumps(functions, 2)
    except ValueError:
        return tuple(map(read_function, functions))
    return _written_tools(written)


@lru_cache(maxsize=64)
def _written_tools(written: bytes) -> tuple[Tool, ...]:
    return tuple(map(read_function, marshal.loads(written)))


def _messages(sent: list[dict[str, Json]]) -> tuple[Message, ...]:
    """Read the messages, and reuse those that the last request had too, since comparing is quicker."""
    global _last_read
    if sent and isinstance(sent[0], SharedItem):
        return tuple([read_once(_message, raw, "messages", index) for index, raw in enumerate(sent)])
    read = _last_read[: len(sent)]
    read += [None] * (len(sent) - len(read))
    messages = []
    for index, raw in enumerate(sent):
        earlier = read[index]
        if earlier is not None and earlier[0] == raw:
            messages.append(earlier[1])
            continue
        messages.append(_message(raw, f"messages[{index}]"))
        read[index] = (_copy(raw), messages[-1])
    _last_read = read
    return tuple(messages)


def _copy(value: Json, depth: int = 4) -> Json:
    """Copy a message, which the caller may change. One that nests deeper than a tool call never matches."""
    if not isinstance(value, dict | list):
        return value
    if depth and isinstance(value, dict):
        return {key: each if type(each) is str else _copy(each, depth - 1) for key, each in value.items()}
    if depth and isinstance(value, list):
        return [_copy(each, depth - 1) for each in value]
    return object()


@lru_cache(maxsize=64)
def _usual_role(role: str) -> str:
    """OpenAI's name for a role, where a compatible server accepts another.

    Ollama 0.24 names the role in every chunk, and the openai SDK joins those into `assistantassistant`.
    """
    role = role.lower()
    repeated = next((known for known in _ROLES if role and not role.replace(known, "")), role)
    return {"model": "assistant", "ai": "assistant", "human": "user", "ipython": "tool"}.get(role, repeated)


def _message(message: dict[str, Json], where: str) -> Message:
    role = _usual_role(a_text(message.get("role"), f"{where}.role"))
    return Message(
        role=read_role(role, _ROLES, where),
        text=read_text(message.get("content"), f"{where}.content"),
        name=a_text(message.get("name"), f"{where}.name") or None,
        calls=read_calls(message, where),
        call_id=a_text(message.get("tool_call_id"), f"{where}.tool_call_id") or None,
        attachments=_attachments(message, where),
    )


def _attachments(message: dict[str, Json], where: str) -> tuple[Attachment, ...]:
    content = message.get("content")
    parts = content if isinstance(content, list) else ()
    found = [_attachment(part, f"{where}.content") for part in parts if not part.keys() & {"text", "refusal"}]
    if spoken := an_object(message.get("audio"), f"{where}.audio"):
        found.append(Attachment("audio", a_text(spoken.get("id"), f"{where}.audio.id")))
    if isinstance(thought := message.get("reasoning_content"), str) and thought:
        found.append(Attachment("reasoning", text=thought))
    return tuple(found)


def _attachment(part: dict[str, Json], where: str) -> Attachment:
    kind = a_text(part.get("type"), f"{where}.type")
    inner = part.get(kind)
    if kind == "image_url":
        image = inner if isinstance(inner, dict) else {"url": inner}
        link = a_text(image.get("url"), f"{where}.image_url.url")
        return linked("image", link, image.get("detail"))
    if kind == "input_audio":
        audio = an_object(inner, f"{where}.input_audio")
        return Attachment("audio", data=a_text(audio.get("data"), f"{where}.input_audio.data"))
    if kind == "file":
        file = an_object(inner, f"{where}.file")
        return linked("file", a_text(file.get("file_data") or file.get("file_id"), f"{where}.file"))
    return Attachment("other", kind, text=as_text(part))


def _forced_tool(choice: Json) -> str | None:
    if not isinstance(choice, dict):
        return None
    named = an_object(choice.get("function", choice), "tool_choice.function")
    return a_text(named.get("name"), "tool_choice.function.name") or None


def _output_schema(wanted: dict[str, Json]) -> OutputSchema | None:
    if wanted.get("type") != "json_schema":
        return None
    return read_output_schema(wanted.get("json_schema"), "response_format.json_schema")
