"""Reads an Anthropic Messages request."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Literal

from harness.wire.billing_fields import mark_ttl, read_marks, with_billing_fields, without_marks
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
from harness.wire.shared_fields import as_text, read_role, special_tool, stop_sequences
from harness.wire.validate import a_count, a_text, an_object, objects

PROMPT_FIELDS = frozenset(
    {"messages", "system", "tools", "mcp_servers", "output_config", "output_format", "tool.input_schema"}
    | {"content.source", "content.input", "content.tool_use_id", "content.signature", "content.data"}
)
_BILLING_LINE = re.compile(r"x-anthropic-billing-header:.*\n*")
_Block = dict[str, Json]
_Marked = tuple[Message, tuple[CacheBreakpoint, ...]]
_ROLES: dict[str, Role] = {"system": "system", "user": "user", "assistant": "assistant"}
_CHOICES: dict[str, Literal["none", "required"]] = {"none": "none", "any": "required", "tool": "required"}


def read_request(body: Json) -> Conversation:
    request = an_object(body, "the request")
    if "messages" not in request:
        raise WireError("the request has no `messages`")
    tools, special, breakpoints = _tools(objects(request.get("tools"), "tools"))
    special += [Attachment("special tool", "mcp") for _ in objects(request.get("mcp_servers"), "mcp_servers")]
    messages: list[Message] = []
    for message, marks in _turns(request):
        if marks:
            breakpoints += (replace(mark, index=len(messages)) for mark in marks)
        messages.append(message)
    choice = an_object(request.get("tool_choice"), "tool_choice")
    read = Conversation(
        protocol="messages",
        model=a_text(request.get("model"), "model"),
        messages=tuple(messages),
        tools=tuple(tools),
        forced_tool=a_text(choice.get("name"), "tool_choice.name") or None,
        output_schema=_output_schema(request),
        stream=bool(request.get("stream")),
        stream_usage=bool(request.get("stream")),
        stop=stop_sequences(request.get("stop_sequences")),
        tool_choice=_CHOICES.get(a_text(choice.get("type"), "tool_choice.type"), "auto"),
        parallel_calls=not choice.get("disable_parallel_tool_use"),
        attachments=tuple(special),
        cache_breakpoints=tuple(breakpoints),
        reasoning_turns=_reasoning_turns(request),
    )
    return with_billing_fields(read, request)


def _reasoning_turns(request: dict[str, Json]) -> int | None:
    management = request.get("context_management")
    edits = management.get("edits") if isinstance(management, dict) else None
    for edit in objects(edits, "context_management.edits"):
        if str(edit.get("type")).startswith("clear_thinking") and (keep := edit.get("keep")):
            counted = isinstance(keep, dict) and "value" in keep
            return a_count(keep["value"], "context_management.edits.keep") if counted else ALL_TURNS
    return None


def _turns(request: dict[str, Json]) -> Iterator[_Marked]:
    if system := _without_billing_line(_blocks(request.get("system") or [], "system")):
        yield _marked("system", system, {}, "system")
    for index, message in enumerate(objects(request["messages"], "messages")):
        yield from read_once(_split_message, message, "messages", index)


def _split_message(message: _Block, place: str) -> list[_Marked]:
    """The neutral messages in one of Anthropic's. Each tool result becomes a message of its own."""
    where, found = f"{place}.content", []
    role = read_role(a_text(message.get("role"), f"{place}.role"), _ROLES, place)
    blocks = _blocks(message.get("content") or "", where)
    for are_results, run in groupby(blocks, lambda block: block.get("type") == "tool_result"):
        if not are_results:
            found.append(_marked(role, list(run), {}, where))
            continue
        for result in run:
            end = {"type": "text", "cache_control": result.get("cache_control")}
            found.append(
                _marked("tool", [*_blocks(result.get("content"), f"{where}.content"), end], result, where)
            )
    return found


def _marked(role: Role, blocks: list[_Block], result: _Block, where: str) -> _Marked:
    return read_message(role, blocks, result, where), tuple(read_marks(blocks, 0))


def _without_billing_line(system: list[_Block]) -> list[_Block]:
    """Drop Claude Code's billing line from the system prompt, as Anthropic does before it counts."""
    line = _BILLING_LINE.match(_text(system[0], "system")) if system else None
    if not line:
        return system
    rest = line.string[line.end() :]
    return [system[0] | {"text": rest}, *system[1:]] if rest else system[1:]


def _blocks(content: Json, where: str) -> list[_Block]:
    return [{"type": "text", "text": content}] if isinstance(content, str) else objects(content, where)


def _text(block: _Block, where: str) -> str:
    return a_text(block.get("text"), f"{where}.text") if block.get("type") == "text" else ""


def read_message(role: Role, blocks: list[_Block], result: _Block, where: str) -> Message:
    """`result` is the tool result that holds the blocks, or is empty."""
    return Message(
        role,
        "".join(_text(block, where) for block in blocks),
        calls=tuple(_call(block, where) for block in blocks if block.get("type") == "tool_use"),
        call_id=a_text(result.get("tool_use_id"), f"{where}.tool_use_id") or None,
        failed=bool(result.get("is_error")),
        attachments=tuple(
            _attachment(block, where) for block in blocks if block.get("type") not in ("text", "tool_use")
        ),
    )


def _call(block: _Block, where: str) -> ToolCall:
    return ToolCall(
        id=a_text(block.get("id"), f"{where}.id"),
        name=a_text(block.get("name"), f"{where}.name"),
        arguments=as_text(block.get("input", {})),
    )


def _attachment(block: _Block, where: str) -> Attachment:
    kind = a_text(block.get("type"), f"{where}.type")
    if kind in ("thinking", "redacted_thinking"):
        return Attachment(
            "reasoning",
            # The signature holds all of the thinking, of which the text may be a summary or nothing.
            data=a_text(block.get("data") or block.get("signature"), f"{where}.data"),
            text=a_text(block.get("thinking"), f"{where}.thinking"),
        )
    if kind == "compaction" and not block.get("content"):
        return Attachment("other", "failed compaction", text=kind)
    if kind == "compaction":
        return Attachment("other", COMPACTION, text=a_text(block["content"], f"{where}.content"))
    if kind not in ("image", "document"):
        return Attachment("other", kind, text=as_text(without_marks(block)))
    cited = bool(an_object(block.get("citations"), f"{where}.citations").get("enabled"))
    source = an_object(block.get("source"), f"{where}.source")
    data = a_text(source.get("data"), f"{where}.source.data")
    if source.get("type") in ("text", "content"):
        parts = _blocks(source.get("content"), f"{where}.source.content")
        return Attachment("file", text=data + "".join(_text(part, where) for part in parts), cited=cited)
    link = a_text(source.get("url") or source.get("file_id"), f"{where}.source")
    return Attachment("image" if kind == "image" else "file", link, data, cited=cited)


def _tools(offered: list[_Block]) -> tuple[list[Tool], list[Attachment], list[CacheBreakpoint]]:
    tools, special, breakpoints = [], [], []
    for tool in offered:
        if tool.get("type") in (None, "custom"):
            name = a_text(tool.get("name"), "a tool's name")
            description = a_text(tool.get("description"), "a tool's description")
            schema = an_object(tool.get("input_schema"), "a tool's input_schema")
            examples = tuple(objects(tool.get("input_examples"), "a tool's input_examples"))
            tools.append(Tool(name, description, schema, bool(tool.get("defer_loading")), examples))
        else:
            special.append(special_tool(tool))
        if ttl := mark_ttl(tool):
            breakpoints.append(CacheBreakpoint("tool", len(tools) - 1, ttl=ttl))
    return tools, special, breakpoints


def _output_schema(request: dict[str, Json]) -> OutputSchema | None:
    wanted = an_object(request.get("output_config"), "output_config").get("format")
    schema = an_object(wanted or request.get("output_format"), "output_config.format").get("schema")
    return OutputSchema("", schema=an_object(schema, "output_config.format.schema")) if schema else None
