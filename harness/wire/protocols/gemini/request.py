"""Reads a Gemini request. Its model, and whether it is streamed, are in its URL."""

import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Literal

from harness.wire.conversation import (
    Attachment,
    AttachmentKind,
    Conversation,
    Json,
    Message,
    OutputSchema,
    PricedOptions,
    Role,
    Tool,
    ToolCall,
    WireError,
)
from harness.wire.protocols.gemini.spelling import fields, repeated
from harness.wire.shared_fields import as_text, read_role, stop_sequences
from harness.wire.validate import a_count, a_text, an_object

PROMPT_FIELDS = frozenset(
    {"contents", "systemInstruction", "system_instruction", "tools", "toolConfig", "cachedContent"}
    | {"tool.functionDeclarations", "tool.function_declarations"}
)
_Part = dict[str, Json]
_ROLES: dict[str, Role] = {
    **dict.fromkeys(("user", "function", "tool"), "user"),
    **dict.fromkeys(("model", "assistant"), "assistant"),
    "system": "system",
}
_CHOICES: dict[str, Literal["none", "required"]] = {"NONE": "none", "ANY": "required"}
_KINDS: dict[str, AttachmentKind] = {"image": "image", "audio": "audio"}
_NOT_CONTENT = {
    *("text", "thought", "thoughtSignature", "functionCall", "functionResponse", "inlineData", "fileData"),
    *("mediaResolution", "videoMetadata", "partMetadata"),
}
_STANDARD_BASE64 = str.maketrans("-_", "+/")


def read_request(body: Json) -> Conversation:
    request = fields(body, "the request")
    # A request to count tokens can wrap a whole request.
    request = fields(request.get("generateContentRequest"), "generateContentRequest") or request
    if "contents" not in request:
        raise WireError("the request has no `contents`")
    config = fields(request.get("generationConfig"), "generationConfig")
    tools, special = _tools(repeated(request.get("tools"), "tools"))
    if cached := a_text(request.get("cachedContent"), "cachedContent"):
        special.append(Attachment("stored input", _cache_name(cached)))
    calling = fields(
        fields(request.get("toolConfig"), "toolConfig").get("functionCallingConfig"), "toolConfig"
    )
    choice = _CHOICES.get(str(calling.get("mode")).upper())
    allowed = stop_sequences(calling.get("allowedFunctionNames"))
    schema = _schema(config.get("responseJsonSchema"), config.get("responseSchema"), "responseSchema")
    return Conversation(
        protocol="gemini",
        model=a_text(request.get("model"), "model").rpartition("/")[2],
        messages=tuple(_with_call_ids(_messages(request, _resolution(config.get("mediaResolution"))))),
        tools=tuple(tools),
        forced_tool=allowed[0] if choice == "required" and len(allowed) == 1 else None,
        output_schema=OutputSchema("", schema=schema, free="responseJsonSchema" in config)
        if schema
        else None,
        stop=stop_sequences(config.get("stopSequences")),
        tool_choice=choice or "auto",
        attachments=tuple(special),
        priced=PricedOptions(
            service_tier=read_tier(request.get("serviceTier")),
            choices=max(1, a_count(config.get("candidateCount"), "candidateCount")),
        ),
    )


def read_cached_content(body: Json, reply: Json) -> tuple[str, Conversation]:
    name = a_text(an_object(reply, "the reply").get("name"), "name")
    return _cache_name(name), read_request({"contents": []} | fields(body, "the request"))


def _cache_name(name: str) -> str:
    """The name of cached content without its project, which Vertex gives by number or by id."""
    return f"cachedContents/{name.rpartition('/')[2]}"


def read_tier(value: Json) -> str | None:
    """The service tier, from Google AI's `serviceTier` or Vertex's `trafficType`."""
    tier = str(value).lower().rpartition("_")[2]
    return tier if tier in ("flex", "priority", "standard") else None


def _messages(request: dict[str, Json], detail: str) -> Iterator[Message]:
    system = request.get("systemInstruction")
    system = {"parts": {"text": system}} if isinstance(system, str) else fields(system, "systemInstruction")
    if parts := repeated(system.get("parts"), "systemInstruction.parts"):
        yield read_message("system", parts, "systemInstruction.parts", detail)
    for index, content in enumerate(repeated(request["contents"], "contents")):
        place, where = f"contents[{index}]", f"contents[{index}].parts"
        role = read_role(a_text(content.get("role"), f"{place}.role").lower() or "user", _ROLES, place)
        parts = repeated(content.get("parts"), where)
        for are_results, run in groupby(parts, lambda part: "functionResponse" in part):
            if are_results:
                yield from (_result(part["functionResponse"], where, detail) for part in run)
            else:
                yield read_message(role, list(run), where, detail)


def read_message(role: Role, parts: list[_Part], where: str, detail: str = "auto") -> Message:
    return Message(
        role,
        "".join(a_text(part.get("text"), f"{where}.text") for part in parts if not part.get("thought")),
        calls=tuple(_call(part["functionCall"], where) for part in parts if "functionCall" in part),
        attachments=tuple(each for part in parts for each in _attachments(part, where, detail)),
    )


def _call(value: Json, where: str) -> ToolCall:
    call = an_object(value, f"{where}.functionCall")
    return ToolCall(
        id=a_text(call.get("id"), f"{where}.functionCall.id"),
        name=a_text(call.get("name"), f"{where}.functionCall.name"),
        arguments=as_text(call.get("args") or {}),
    )


def _result(value: Json, where: str, detail: str) -> Message:
    """A function's result is an object. Where it only wraps a text as Google advises, that text is read."""
    where = f"{where}.functionResponse"
    result = fields(value, where)
    response = result.get("response", {})
    (key, only), *others = (isinstance(response, dict) and list(response.items())) or [("", None)]
    wrapped = key in ("output", "result") and isinstance(only, str) and not others
    inner = read_message("tool", repeated(result.get("parts"), f"{where}.parts"), where, detail)
    return replace(
        inner,
        text=(str(only) if wrapped else as_text(response)) + inner.text,
        name=a_text(result.get("name"), f"{where}.name"),
        call_id=a_text(result.get("id"), f"{where}.id") or None,
        failed=key == "error" and bool(only) and not others,
    )


def _with_call_ids(messages: Iterator[Message]) -> Iterator[Message]:
    """Give each call an id. A result with none answers the first open call of its name."""
    waiting: list[ToolCall] = []
    made: Counter[str] = Counter()
    for message in messages:
        if message.calls:
            calls = with_ids(message.calls, made)
            waiting += calls
            yield replace(message, calls=calls)
        elif message.role == "tool":
            by_id = [call for call in waiting if call.id == message.call_id]
            answered = by_id or [call for call in waiting if call.name == message.name]
            if answered:
                waiting.remove(answered[0])
            yield replace(message, call_id=answered[0].id) if answered else message
        else:
            waiting = waiting if message.role == "assistant" else []
            yield message


def with_ids(calls: tuple[ToolCall, ...], made: Counter[str]) -> tuple[ToolCall, ...]:
    """Make each missing id from the call itself, so that a reply and the request after it agree on it."""

    def new_id(call: ToolCall) -> str:
        # Sorted, because a client may put the keys in another order.
        content = ascii((call.name, sorted(call.arguments[1:-1].split(","))))
        stem = f"call_{zlib.crc32(content.encode())}"
        made[stem] += 1
        return f"{stem}_{made[stem]}"

    return tuple(call if call.id else replace(call, id=new_id(call)) for call in calls)


def _attachments(part: _Part, where: str, detail: str) -> Iterator[Attachment]:
    if part.get("thought") or part.get("thoughtSignature"):
        thought = a_text(part.get("text"), f"{where}.text") if part.get("thought") else ""
        yield Attachment("reasoning", data=_bytes(part.get("thoughtSignature"), where), text=thought)
    for key in ("inlineData", "fileData"):
        if key in part:
            media = fields(part[key], f"{where}.{key}")
            media_type = a_text(media.get("mimeType"), f"{where}.{key}.mimeType")
            level = fields(part.get("mediaResolution"), f"{where}.mediaResolution").get("level")
            yield Attachment(
                _KINDS.get(media_type.partition("/")[0], "file"),
                a_text(media.get("fileUri"), f"{where}.{key}.fileUri") or f"data:{media_type};base64",
                _bytes(media.get("data"), f"{where}.{key}.data"),
                detail=_resolution(level) if level else detail,
            )
    for key in part:
        if key not in _NOT_CONTENT:
            yield Attachment("other", key, text=as_text(part[key]))


def _bytes(value: Json, where: str) -> str:
    """Convert to standard base64, as Google's servers write. Its Python SDK writes the URL-safe kind."""
    return a_text(value, where).translate(_STANDARD_BASE64)


def _resolution(level: Json) -> str:
    name = str(level).lower().removeprefix("media_resolution_")
    return name if name in ("low", "medium", "high", "ultra_high") else "auto"


def _tools(offered: list[_Part]) -> tuple[list[Tool], list[Attachment]]:
    tools, special = [], []
    for tool in offered:
        for function in repeated(tool.get("functionDeclarations"), "functionDeclarations"):
            name = a_text(function.get("name"), "a tool's name")
            description = a_text(function.get("description"), "a tool's description")
            schema = _schema(function.get("parametersJsonSchema"), function.get("parameters"), "parameters")
            tools.append(Tool(name, description, schema))
        hosted = (key for key in tool if key != "functionDeclarations")
        special += [Attachment("special tool", key, text=as_text({key: tool[key]})) for key in hosted]
    return tools, special


def _schema(json_schema: Json, googles_schema: Json, what: str) -> dict[str, Json]:
    if json_schema is not None:
        return an_object(json_schema, what)
    try:
        return _as_json_schema(googles_schema, what)
    except RecursionError:
        raise WireError("the request is nested too deeply") from None


def _as_json_schema(value: Json, what: str) -> dict[str, Json]:
    """Convert Google's own form of a schema, which has its types in capitals."""
    schema = fields(value, what)
    for key, inner in schema.items():
        if key == "type" and isinstance(inner, str):
            schema[key] = inner.lower()
        elif key == "items" and isinstance(inner, dict):
            schema[key] = _as_json_schema(inner, what)
        elif key == "anyOf":
            schema[key] = [_as_json_schema(each, what) for each in repeated(inner, what)]
        elif key in ("properties", "defs"):
            schema[key] = {name: _as_json_schema(each, what) for name, each in an_object(inner, what).items()}
    return schema
