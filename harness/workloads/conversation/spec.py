"""Reads the `turns` and `conversations` of a scenario file."""

import json
from collections.abc import Mapping
from typing import Annotated

from pydantic import Field, JsonValue

from harness.errors import suggest
from harness.files.yaml import Document, Location
from harness.scenario.conversation_transcript import (
    Conversations,
    RecordedReply,
    RecordedToolCall,
    Transcript,
    Turn,
)
from harness.scenario.file_schema import BaseSpec, Name, Section, Text
from harness.scenario.model import ParamValue, Scenario, Tool
from harness.scenario.validate_tools import check_arguments, read_tools
from harness.wire import conversation as wire


class CallSpec(Section):
    tool: str
    arguments: dict[str, JsonValue] = Field(default_factory=dict)
    result: JsonValue
    invalid: bool = False
    """The model made this call although it does not fit the tool's schema."""


class ReplySpec(Section):
    text: str = ""
    calls: list[CallSpec] = Field(default_factory=list)


class TurnSpec(Section):
    user: Text
    replies: list[ReplySpec] = Field(min_length=1)


_Turns = Annotated[list[TurnSpec], Field(min_length=1)]


class ConversationSpec(Section):
    id: Name | None = None
    instructions: str | None = None
    """Takes the place of the scenario's."""
    offered: list[str] | None = None
    """The names of the tools that this conversation has. By default it has all."""
    turns: _Turns


class ConversationsSpec(BaseSpec):
    instructions: str = ""
    turns: _Turns | None = None
    conversations: Annotated[list[ConversationSpec], Field(min_length=1)] | None = None


def expand_conversations(
    spec: ConversationsSpec, params: Mapping[str, ParamValue], document: Document
) -> Scenario:
    by_name = {tool.name: tool for tool in read_tools(spec, document)}
    listed: list[tuple[ConversationSpec, Location]]
    if spec.turns and spec.conversations:
        raise document.error(["turns"], "a scenario can have `turns` or `conversations`, but not both.")
    if not spec.turns and not spec.conversations:
        key = "turns" if "turns" in document.data else "conversations"
        raise document.error([key], "a scenario of conversations needs at least one.")
    if spec.turns:
        listed = [(ConversationSpec(turns=spec.turns), [])]
    else:
        listed = [(each, ["conversations", index]) for index, each in enumerate(spec.conversations or ())]
    transcripts = []
    for number, (each, place) in enumerate(listed, 1):
        names = by_name if each.offered is None else each.offered
        offered = {name: _tool(name, by_name, document, [*place, "offered"]) for name in names}
        turns = [_turn(turn, offered, document, [*place, "turns", n]) for n, turn in enumerate(each.turns)]
        transcripts.append(
            Transcript(
                name=f"conversation {number}" + (f" ({each.id})" if each.id else ""),
                instructions=(spec.instructions if each.instructions is None else each.instructions).strip(),
                tools=tuple(wire.Tool(t.name, t.description, t.parameters) for t in offered.values()),
                turns=tuple(turns),
            )
        )
    return Scenario.of_conversations(
        spec.name, spec.description.strip(), params, Conversations.of(transcripts), spec.trials or 1
    )


def _turn(turn: TurnSpec, tools: Mapping[str, Tool], document: Document, place: Location) -> Turn:
    replies = []
    for index, reply in enumerate(turn.replies):
        here = [*place, "replies", index]
        if not reply.calls and not reply.text.strip():
            raise document.error(here, "a reply needs `text` or `calls`.")
        if not reply.calls and index < len(turn.replies) - 1:
            raise document.error(here, "a reply with no `calls` ends its turn, so it must be the last.")
        calls = [_call(call, tools, document, [*here, "calls", n]) for n, call in enumerate(reply.calls)]
        replies.append(RecordedReply(reply.text.strip(), tuple(calls)))
    return Turn(turn.user, tuple(replies))


def _call(call: CallSpec, tools: Mapping[str, Tool], document: Document, place: Location) -> RecordedToolCall:
    tool = _tool(call.tool, tools, document, [*place, "tool"])
    if not call.invalid:
        check_arguments(tool, call.arguments, document, [*place, "arguments"])
    result = call.result if isinstance(call.result, str) else json.dumps(call.result, ensure_ascii=False)
    arguments = json.dumps(call.arguments, ensure_ascii=False, separators=(",", ":"))
    return RecordedToolCall(tool.name, arguments, result)


def _tool(name: str, tools: Mapping[str, Tool], document: Document, place: Location) -> Tool:
    if name not in tools:
        raise document.error(place, f"there is no tool '{name}'. {suggest(name, tools)}")
    return tools[name]
