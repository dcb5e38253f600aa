"""Finds a framework's own text, where a measured variant of that framework does without it."""

import ast
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import BaseModel, BeforeValidator

from harness.advice.change import Change, Options, Recorded, Sent, in_calls, with_messages
from harness.advice.tool_results import OBSERVATION
from harness.measure.identify_agents import system_text
from harness.recordings.call import ModelCall
from harness.tokens import count_reply
from harness.wire.conversation import Message, Reply, Tool, ToolCall

_CALL_ID = "call"
_Pattern = Annotated[re.Pattern[str], BeforeValidator(lambda text: re.compile(text, re.DOTALL))]


class BuiltInTools(BaseModel, frozen=True, extra="forbid"):
    own: _Pattern
    """The names of the user's tools."""
    search: str
    """The built-in tool that loads them."""


class ToolsInText(BaseModel, frozen=True, extra="forbid"):
    tool: _Pattern
    call: _Pattern
    answer: _Pattern
    """What stands before the final answer."""


class Variant(BaseModel, frozen=True, extra="forbid"):
    mark: str
    """A part of the system text by which the framework is known."""
    where: str
    fix: str
    cut: tuple[_Pattern, ...]
    built_in_tools: BuiltInTools | None = None
    tools_in_text: ToolsInText | None = None


@cache
def _variants() -> list[Variant]:
    """The table of the frameworks' texts, each with the variant that avoids it."""
    entries = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    return [Variant.model_validate(each) for each in entries]


def find(recorded: Recorded) -> Iterator[Options]:
    systems = {system_text(each.request) for each in recorded.sent}
    for variant in _variants():
        if any(variant.mark in text for text in systems):
            where = f"{variant.where}, in {in_calls(_made_by(variant, recorded.sent))}."
            fix = f"{variant.fix} Then record again, since the old replies no longer fit."
            yield [Change(where, fix, partial(_as_variant, variant), changes_prompt=True)]


def _made_by(variant: Variant, sent: Sequence[Sent]) -> list[Sent]:
    return [each for each in sent if variant.mark in system_text(each.request)]


def _as_variant(variant: Variant, sent: Sequence[Sent]) -> list[Sent]:
    """The calls as the variant would make them, or unchanged if it could not have done the same work."""
    made = _made_by(variant, sent)
    rewritten: list[Sent] | None = made
    if variant.built_in_tools:
        rewritten = _without_built_in_tools(variant.built_in_tools, made)
    elif variant.tools_in_text:
        rewritten = _with_native_calls(variant.tools_in_text, made)
    if rewritten is None:
        return list(sent)

    @cache
    def cut(text: str) -> str:
        for pattern in variant.cut:
            text = pattern.sub("", text)
        return text

    now: dict[int, Sent | None] = dict.fromkeys(each.number for each in made)
    for each in rewritten:
        messages = [
            message if message.role in ("assistant", "tool") else replace(message, text=cut(message.text))
            for message in each.request.messages
        ]
        now[each.number] = each.sending(with_messages(each.request, messages))
    return [kept for each in sent if (kept := now.get(each.number, each))]


def _without_built_in_tools(rule: BuiltInTools, sent: Sequence[Sent]) -> list[Sent] | None:
    """The calls without the framework's built-in tools, and so without its tool search.

    None if one of them was used, or if a user's tool was only named, so that its size is unknown.
    """
    own = {
        tool.name: replace(tool, deferred=False)
        for each in sent
        for tool in each.request.tools
        if rule.own.fullmatch(tool.name)
    }
    said = [said for each in sent for said in (*each.request.messages, each.call.reply) if said]
    called = {call.name for each in said for call in each.calls}
    openings = {message.text for each in sent for message in each.request.messages[:2]}
    listed = {line for text in openings for line in text.split("\n") if rule.own.fullmatch(line)}
    if (called - {rule.search} | listed) - own.keys():
        return None
    tools, rewritten = tuple(own.values()), []
    for each in sent:
        if not _only_searches(rule, each.call.reply):
            messages: list[Message | None] = []
            searching = False
            for message in each.request.messages:
                searching = _only_searches(rule, message) if message.role == "assistant" else searching
                messages.append(None if searching else message)
            rewritten.append(each.sending(replace(with_messages(each.request, messages), tools=tools)))
    return rewritten


def _only_searches(rule: BuiltInTools, said: Message | Reply | None) -> bool:
    return said is not None and {call.name for call in said.calls} == {rule.search}


def _with_native_calls(rule: ToolsInText, sent: Sequence[Sent]) -> list[Sent] | None:
    """The calls with native tools, calls and results in place of text. None if that text cannot be read."""

    @cache
    def tools_in(text: str) -> tuple[Tool, ...]:
        found = rule.tool.finditer(text)
        return tuple(
            Tool(each["name"], each["description"], dict(json.loads(each["parameters"]))) for each in found
        )

    try:
        return [
            each._replace(
                call=_answered_natively(rule, each.call),
                request=replace(
                    each.request,
                    tools=tools_in(system_text(each.request)),
                    messages=tuple(_native(rule, message) for message in each.request.messages),
                ),
            )
            for each in sent
        ]
    except (ValueError, TypeError, SyntaxError, RecursionError):
        return None


def _native(rule: ToolsInText, message: Message) -> Message:
    if message.role == "user" and message.text.startswith(OBSERVATION):
        return Message("tool", message.text.removeprefix(OBSERVATION).lstrip(), call_id=_CALL_ID)
    if message.role != "assistant":
        return message
    if not (found := rule.call.search(message.text)):
        return replace(message, text=rule.answer.sub("", message.text))
    try:
        arguments = json.loads(found["arguments"])
    except ValueError:
        arguments = ast.literal_eval(found["arguments"])
    written = json.dumps(arguments, separators=(",", ":"), ensure_ascii=False)
    return Message("assistant", calls=(ToolCall(_CALL_ID, found["name"], written),))


def _answered_natively(rule: ToolsInText, call: ModelCall) -> ModelCall:
    if call.reply is None:
        return call
    said = _native(rule, Message("assistant", call.reply.text))
    reply = replace(call.reply, text=said.text, calls=said.calls)
    if usage := reply.billed:
        fewer = count_reply(call.reply, call.model) - count_reply(reply, call.model)
        reply = replace(reply, usage=replace(usage, output_tokens=max(usage.output_tokens - fewer, 1)))
    return replace(call, reply=reply)
