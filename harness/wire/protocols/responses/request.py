"""Reads a Responses request."""

from dataclasses import replace

from harness.wire.billing_fields import read_marks, with_billing_fields
from harness.wire.conversation import (
    ALL_TURNS,
    COMPACTION,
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
from harness.wire.message_cache import read_once
from harness.wire.shared_fields import (
    as_text,
    linked,
    read_function,
    read_output_schema,
    read_role,
    read_text,
    read_tool_choice,
    special_tool,
)
from harness.wire.stored_items import add_item
from harness.wire.validate import a_text, an_object, objects

PROMPT_FIELDS = frozenset(
    {"input", "instructions", "tools", "text", "prompt", "conversation", "previous_response_id"}
    | {"tool.parameters", "content.image_url", "content.input_audio"}
)
_ROLES: dict[str, Role] = {
    "system": "system",
    "developer": "developer",
    "user": "user",
    "assistant": "assistant",
}
_REASONING_TURNS = {"current_turn": 0, "all_turns": ALL_TURNS}


def read_request(body: Json) -> Conversation:
    request = an_object(body, "the request")
    if not request.keys() & {"input", "prompt", "previous_response_id", "conversation"}:
        raise WireError("the request has no `input`")
    instructions = a_text(request.get("instructions"), "instructions")
    first = [Message("system", instructions)] if instructions else []
    tools, special = _tools(objects(request.get("tools"), "tools"))
    choice = request.get("tool_choice")
    named = choice.get("name") if isinstance(choice, dict) else None
    items, marks = read_items(request.get("input"), "input", len(first))
    read = Conversation(
        protocol="responses",
        model=a_text(request.get("model"), "model"),
        messages=(*first, *items),
        tools=tuple(tools),
        forced_tool=a_text(named, "tool_choice.name") or None,
        output_schema=_output_schema(an_object(request.get("text"), "text").get("format")),
        stream=bool(request.get("stream")),
        stream_usage=bool(request.get("stream")),
        tool_choice=read_tool_choice(choice),
        parallel_calls=request.get("parallel_tool_calls") is not False,
        attachments=(*special, *_kept_by_provider(request)),
        previous_response_id=a_text(request.get("previous_response_id"), "previous_response_id") or None,
        has_instructions=bool(instructions),
        cache_breakpoints=tuple(marks),
        reasoning_turns=_REASONING_TURNS.get(
            str(an_object(request.get("reasoning"), "reasoning").get("context"))
        ),
    )
    return with_billing_fields(read, request)


def read_items_by_id(given: Json, where: str) -> dict[str, Message]:
    items = () if isinstance(given, str) else objects(given, where)
    return {name: _item(item, where) for item in items if isinstance(name := item.get("id"), str) and name}


def read_items(given: Json, where: str, start: int = 0) -> tuple[list[Message], list[CacheBreakpoint]]:
    """The messages and their cache marks. `start` is the index that the first message will have."""
    if isinstance(given, str):
        return [Message("user", given)], []
    marks: list[CacheBreakpoint] = []
    messages: list[Message] = []
    for index, item in enumerate(objects(given, where)):
        add_item(messages, read_once(_item, item, where, index))
        if type(parts := item.get("content") or item.get("output")) is list:
            marks += read_marks(parts, start + len(messages) - 1)
    return messages, marks


def _item(item: dict[str, Json], where: str) -> Message:
    implied = "item_reference" if item.keys() <= {"id", "type"} else "message"
    kind = a_text(item.get("type"), f"{where}.type") or implied
    if kind == "message":
        role = read_role(a_text(item.get("role"), f"{where}.role"), _ROLES, where)
        return _with_content(role, item.get("content"), f"{where}.content")
    if kind in ("function_call", "custom_tool_call"):
        call = ToolCall(
            id=a_text(item.get("call_id"), f"{where}.call_id"),
            name=a_text(item.get("name"), f"{where}.name"),
            arguments=a_text(item.get("arguments", item.get("input")), f"{where}.arguments"),
        )
        return Message("assistant", calls=(call,), stored=bool(item.get("id")))
    if kind in ("function_call_output", "custom_tool_call_output"):
        call_id = a_text(item.get("call_id"), f"{where}.call_id") or None
        return _with_content("tool", item.get("output"), f"{where}.output", call_id)
    return Message("assistant", attachments=(_opaque_item(kind, item, where),))


def _opaque_item(kind: str, item: dict[str, Json], where: str) -> Attachment:
    name = a_text(item.get("id"), f"{where}.id")
    if kind == "item_reference":
        return Attachment("stored input", name)
    if kind in ("reasoning", "compaction"):
        return Attachment(
            "reasoning" if kind == "reasoning" else "stored input",
            name if kind == "reasoning" else COMPACTION,
            data=a_text(item.get("encrypted_content"), f"{where}.encrypted_content"),
            text=read_text(item.get("content") or item.get("summary"), f"{where}.summary"),
        )
    if kind == "image_generation_call":
        return Attachment("image", name, data=a_text(item.get("result"), f"{where}.result"))
    if kind == "computer_call_output":
        return _attachment(an_object(item.get("output"), f"{where}.output"), f"{where}.output")
    return Attachment("other", kind, text=as_text(item))


def _with_content(role: Role, content: Json, where: str, call_id: str | None = None) -> Message:
    text = read_text(content, where)
    parts = content if isinstance(content, list) else ()
    attachments = tuple(_attachment(part, where) for part in parts if not part.keys() & {"text", "refusal"})
    return Message(role, text, call_id=call_id, attachments=attachments)


def _attachment(part: dict[str, Json], where: str) -> Attachment:
    kind = a_text(part.get("type"), f"{where}.type")
    if kind in ("input_image", "computer_screenshot"):
        link = a_text(part.get("image_url") or part.get("file_id"), f"{where}.image_url")
        return linked("image", link, part.get("detail"))
    if kind == "input_file":
        file = part.get("file_data") or part.get("file_url") or part.get("file_id")
        return linked("file", a_text(file, f"{where}.file_data"), part.get("detail"))
    if kind == "input_audio":
        audio = an_object(part.get("input_audio"), f"{where}.input_audio")
        return Attachment("audio", data=a_text(audio.get("data"), f"{where}.input_audio.data"))
    return Attachment("other", kind, text=as_text(part))


def _tools(offered: list[dict[str, Json]], namespace: str = "") -> tuple[list[Tool], list[Attachment]]:
    functions, special = [], []
    for tool in offered:
        kind, deferred = tool.get("type", "function"), bool(tool.get("defer_loading"))
        if kind == "function":
            functions.append(replace(read_function(tool), deferred=deferred, namespace=namespace))
            if deferred and not namespace:
                special.append(Attachment("special tool", "deferred"))
        elif kind == "namespace" and not namespace:
            name = a_text(tool.get("name"), "a namespace's name") or "functions"
            members, others = _tools(objects(tool.get("tools"), "a namespace's tools"), name)
            functions += members
            special += [special_tool({key: tool[key] for key in tool if key != "tools"}), *others]
        elif not (deferred and namespace):
            special.append(special_tool(tool))
    return functions, special


def _kept_by_provider(request: dict[str, Json]) -> list[Attachment]:
    stored = [Attachment("stored input", key) for key in ("prompt", "conversation") if request.get(key)]
    if an_object(request.get("reasoning"), "reasoning").get("mode") == "pro":
        stored.append(Attachment("reasoning", "pro mode"))
    return stored


def _output_schema(value: Json) -> OutputSchema | None:
    wanted = an_object(value, "text.format")
    return read_output_schema(wanted, "text.format") if wanted.get("type") == "json_schema" else None
