"""Chat JSON Lines: a conversation a line, as fine-tuning files and data sets hold them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from harness.errors import BadInput
from harness.recordings.call import ModelCall
from harness.recordings.formats.incomplete import unless_incomplete
from harness.recordings.formats.read_json_values import Source
from harness.recordings.formats.recording import Recording
from harness.wire.chat_log import ChatLog, read_chat_log
from harness.wire.conversation import Reply
from harness.wire.logged.values import Fields, objects_in

NAME = "chat JSON Lines"


def detect(record: Fields) -> bool:
    if "messages" not in record:
        return record.keys() >= {"role", "content"}
    return all("role" in each for each in objects_in(record["messages"])[:1])


def conversations_in(source: Source) -> Iterator[tuple[int | None, Fields]]:
    """The fields of each conversation, with its line."""
    number = 0
    for line, value in source.values():
        for fields in _listed(value):
            number += 1
            if not isinstance(fields, dict) or "messages" not in fields:
                where = f"line {line}" if line else f"item {number}"
                raise BadInput(
                    f"{source.path}, {where}: this is not a conversation, because it has no `messages`."
                )
            yield line, fields


def read(sources: Sequence[Source]) -> Recording:
    """Each reply was a call. A line that a longer one begins with is that conversation, logged earlier."""
    conversations = []
    beginnings = set()
    for source in sources:
        for number, (line, fields) in enumerate(conversations_in(source), 1):
            with source.errors_at(line):
                calls = _checked(list(_calls(read_chat_log(fields), f"{source.path} #{number}")))
            so_far = 0
            for call in calls:
                beginnings.add(so_far)
                so_far = hash((call.shown and call.shown.messages, call.reply))
            conversations.append((so_far, calls))
    return Recording([call for whole, calls in conversations if whole not in beginnings for call in calls])


def _listed(value: Any) -> list[Any]:
    if not isinstance(value, list):
        return [value]
    is_messages = value and all(isinstance(each, dict) and "role" in each for each in value)
    return [{"messages": value}] if is_messages else value


def _checked(calls: list[ModelCall]) -> list[ModelCall]:
    """Mark the incomplete calls. One that fits its bill holds all earlier ones, so those are whole."""
    checked = list(map(unless_incomplete, calls))
    whole = max((index for index, call in enumerate(checked) if call.parsed and call.billed), default=0)
    return calls[:whole] + checked[whole:]


def _calls(log: ChatLog, name: str) -> Iterator[ModelCall]:
    whole, usages = log.conversation, iter(log.usages)
    replies = [
        (index, next(usages, None)) for index, each in enumerate(whole.messages) if each.role == "assistant"
    ]
    # Some logs keep the text and each call of one reply as messages of their own.
    for _, run in groupby(enumerate(replies), lambda pair: pair[1][0] - pair[0]):
        adjacent = [reply for _, reply in run]
        starts: list[int] = []
        bill = None
        for index, usage in adjacent:
            if not starts or (usage and bill and usage != bill):
                starts.append(index)
            bill = usage or bill
        for start, end in zip(starts, [*starts[1:], adjacent[-1][0] + 1], strict=True):
            before, said = whole.messages[:start], whole.messages[start:end]
            usage = next((usage for index, usage in adjacent if usage and start <= index < end), None)
            # A greeting before the user has spoken is the program's own.
            if usage or any(each.role == "user" for each in before):
                reply = Reply(
                    "".join(each.text for each in said),
                    tuple(call for each in said for call in each.calls),
                    usage,
                    model=whole.model,
                )
                marks = (
                    mark for mark in whole.cache_breakpoints if mark.after == "tool" or mark.index < start
                )
                request = replace(whole, messages=before, cache_breakpoints=tuple(marks))
                yield ModelCall(whole.protocol, request, reply, conversation=name)
