"""Rewrites tools, calls and results that are written as text into the provider's native form."""

import ast
import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from harness.advice.change import Sent
from harness.advice.kinds.framework_text.variants import ToolsInText
from harness.advice.tool_results import OBSERVATION
from harness.measure.identify_agents import system_text
from harness.recordings.call import ModelCall
from harness.tokens import count_reply
from harness.wire.conversation import Message, Tool, ToolCall

_CALL_ID = "call"


def with_native_calls(rule: ToolsInText, sent: Sequence[Sent]) -> list[Sent] | None:
    """None if a schema or a call's arguments cannot be read."""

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
