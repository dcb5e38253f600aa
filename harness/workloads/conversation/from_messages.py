"""Turns a list of messages into a transcript, or says why it cannot be replayed."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import dropwhile

from harness.scenario.conversation_transcript import RecordedReply, RecordedToolCall, Transcript, Turn
from harness.scenario.model import bare_name
from harness.tokens import count_reply
from harness.wire.conversation import SYSTEM_ROLES, Message, Reply, Tool, ToolCall, Usage

_SURROGATE = re.compile("[\ud800-\udfff]")
_TOOL_NAME = re.compile(r"[A-Za-z0-9_.-]{1,128}")


class CannotReplay(Exception):
    """Its message gives the cause, and quotes nothing of the conversation."""


@dataclass
class _Reply:
    text: str
    calls: list[ToolCall]
    usage: Usage | None
    reasoned: bool = False
    results: dict[int, str] = field(default_factory=dict)
    """By the index of their call."""


def to_transcript(
    name: str, messages: Sequence[Message], tools: Sequence[Tool], usages: Sequence[Usage | None], model: str
) -> Transcript:
    """Build a transcript from messages. `usages` has an entry for each assistant message.

    A greeting before the first user message is left out, and so is a last one that got no reply.
    """
    messages = list(map(_encodable, messages))
    opening = len(messages) - len(list(dropwhile(lambda message: message.role != "user", messages)))
    if any(message.calls or message.role == "tool" for message in messages[:opening]):
        raise CannotReplay("a tool is called before the first user message")
    instructions = "\n\n".join(
        each.text for each in messages[:opening] if each.role in SYSTEM_ROLES and each.text
    )
    greetings = sum(message.role == "assistant" for message in messages[:opening])
    offered = _checked_tools(tools)
    names = {tool.name for tool in offered}
    turns = [
        Turn(user, tuple(_recorded(reply, names, number, model) for reply in replies))
        for number, (user, replies) in enumerate(_turns(messages[opening:], iter(usages[greetings:])), 1)
        if replies
    ]
    if not turns:
        raise CannotReplay("no user message in it has a reply")
    for number in (number for number, turn in enumerate(turns, 1) if not turn.user.strip()):
        raise CannotReplay(f"the user's message in turn {number} is empty")
    return Transcript(name, instructions, offered, tuple(turns), model)


def _turns(messages: Sequence[Message], usages: Iterator[Usage | None]) -> list[tuple[str, list[_Reply]]]:
    turns: list[tuple[str, list[_Reply]]] = []
    last_reply = max((index for index, each in enumerate(messages) if each.role == "assistant"), default=0)
    for index, message in enumerate(messages):
        results = turns[-1][1][-1].results if turns and turns[-1][1] else {}
        if message.role == "user" and results and index < last_reply:
            # The model read this together with the results, in one call. No framework takes it in mid-turn.
            results[max(results)] += f"\n\n{message.text}"
        elif message.role == "user":
            # A framework takes one message a turn, so those that follow each other are joined.
            earlier = [turns.pop()[0]] if turns and not turns[-1][1] else []
            turns.append(("\n\n".join([*earlier, message.text]), []))
        number, replies = len(turns), turns[-1][1]
        if kind := next((each.kind for each in message.attachments if each.kind != "reasoning"), None):
            raise CannotReplay(f"turn {number} holds content that is not text ({kind})")
        if message.role in SYSTEM_ROLES:
            raise CannotReplay(f"turn {number} holds a system message, and frameworks take only a first one")
        if message.role == "assistant":
            _add_reply(
                replies,
                _Reply(message.text, list(message.calls), next(usages, None), bool(message.attachments)),
                number,
            )
        elif message.role == "tool":
            _add_result(replies, message, number)
    return turns


def _add_reply(replies: list[_Reply], reply: _Reply, turn: int) -> None:
    """Add a reply, or join it to the last. Some logs split one reply into several messages."""
    if not replies or replies[-1].results:
        replies.append(reply)
        return
    last = replies[-1]
    if last.usage and reply.usage and last.usage != reply.usage:
        if last.calls:
            raise CannotReplay(f"a tool call in turn {turn} has no result")
        raise CannotReplay(f"turn {turn} has two billed replies with no message between them")
    last.text = "\n\n".join(filter(None, [last.text, reply.text]))
    last.calls += reply.calls
    last.usage = last.usage or reply.usage
    last.reasoned |= reply.reasoned


def _add_result(replies: list[_Reply], message: Message, turn: int) -> None:
    """Attach a result to its call: by id, or in older logs, which have none, by name and order."""
    reply = replies[-1] if replies else _Reply("", [], None)
    for index, call in enumerate(reply.calls):
        by_id = call.id and message.call_id
        fits = call.id == message.call_id if by_id else message.name in (None, call.name)
        if fits and index not in reply.results:
            reply.results[index] = message.text
            return
    raise CannotReplay(f"a tool result in turn {turn} answers no call")


def _recorded(reply: _Reply, tools: set[str], turn: int, model: str) -> RecordedReply:
    if len(reply.results) < len(reply.calls):
        raise CannotReplay(f"a tool call in turn {turn} has no result")
    if not reply.calls and not reply.text.strip():
        raise CannotReplay(f"a reply in turn {turn} is empty")
    if any(call.name not in tools for call in reply.calls):
        raise CannotReplay(f"turn {turn} calls a tool that is not among its `tools`")
    calls = (
        RecordedToolCall(call.name, _arguments(call, turn), reply.results[index])
        for index, call in enumerate(reply.calls)
    )
    return RecordedReply(
        reply.text if reply.text.strip() else "",
        tuple(calls),
        billed_input_tokens=(reply.usage and reply.usage.input_tokens) or None,
        reasoning_tokens=_reasoning_tokens(reply, model),
    )


def _reasoning_tokens(reply: _Reply, model: str) -> int:
    """Return the billed reasoning tokens, or else the billed output that the reply does not show."""
    if not reply.usage or reply.usage.reasoning_tokens or not reply.reasoned:
        return reply.usage.reasoning_tokens if reply.usage else 0
    return max(0, reply.usage.output_tokens - count_reply(Reply(reply.text, tuple(reply.calls)), model))


def _encodable(message: Message) -> Message:
    """Replace half a surrogate pair, which a cut text can end in and no client can send."""
    if not any(
        _SURROGATE.search(text) for text in (message.text, *(call.arguments for call in message.calls))
    ):
        return message
    calls = tuple(replace(call, arguments=_SURROGATE.sub("\ufffd", call.arguments)) for call in message.calls)
    return replace(message, text=_SURROGATE.sub("\ufffd", message.text), calls=calls)


def _arguments(call: ToolCall, turn: int) -> str:
    text = call.arguments if call.arguments.strip() else "{}"
    try:
        # Python reads NaN and Infinity, which JSON does not have.
        if isinstance(json.loads(text, parse_constant=int), dict):
            return text
    except (ValueError, RecursionError):
        pass
    raise CannotReplay(f"the arguments of a tool call in turn {turn} are not a JSON object")


def _checked_tools(tools: Sequence[Tool]) -> tuple[Tool, ...]:
    names = [bare_name(tool.name) for tool in tools]
    for number, (tool, name) in enumerate(zip(tools, names, strict=True), 1):
        if not _TOOL_NAME.fullmatch(tool.name):
            raise CannotReplay(f"the name of tool {number} has characters that providers refuse")
        if names.index(name) + 1 < number:
            raise CannotReplay(f"tools {names.index(name) + 1} and {number} have nearly the same name")
        if name == "finalanswer":
            raise CannotReplay(f"tool {number} is named final_answer, with which some frameworks end a run")
        if not isinstance(tool.parameters.get("properties", {}), dict):
            raise CannotReplay(f"the `properties` of tool {number} are not an object")
    # A provider takes a function with no schema, or no `properties`, as one with no parameters.
    return tuple(
        tool
        if tool.parameters.keys() >= {"type", "properties"}
        else replace(tool, parameters={"type": "object", "properties": {}, **tool.parameters})
        for tool in tools
    )
