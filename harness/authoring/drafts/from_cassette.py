"""Reads a cassette: all its conversations if one has several turns, or else the task with the most calls."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from harness.authoring.drafts.example_values import sample_arguments
from harness.authoring.drafts.model import DraftSource, DraftTool, ExampleCall
from harness.cassette.read import read_cassette
from harness.errors import BadInput
from harness.recordings.formats.vcr import read_calls
from harness.scenario.conversation_transcript import Conversations
from harness.scenario.model import REFERENCE
from harness.wire.conversation import Message, WireError
from harness.workloads.conversation.read import read_conversations

# What Tare adds to a result. The draft's steps get references of their own.
_OWN_REFERENCE = re.compile(rf'"(?:tare_)?ref": "{REFERENCE.pattern}"(?:, )?|\n?\[{REFERENCE.pattern}\]')


def read_recorded(path: Path) -> DraftSource | Conversations:
    try:
        calls = read_calls(read_cassette(path).interactions)
    except WireError as error:
        raise BadInput(f"{path}: {error}.") from None
    if any(_has_several_turns(call.request.messages) for call in calls):
        return read_conversations(path)
    calls = [call for call in calls if call.request.tools]
    if not calls:
        raise BadInput(f"{path}: no request in this cassette offers a tool, and a scenario needs one.")
    fullest = max(calls, key=lambda call: sum(len(message.calls) for message in call.request.messages))
    messages, reply = fullest.request.messages, fullest.reply
    results = {message.call_id: message.text for message in messages if message.role == "tool"}
    turns = [*(message.calls for message in messages), reply.calls if reply else ()]
    source = DraftSource("a cassette", [], answer=reply.text if reply else "")
    for tool in fullest.request.tools:
        schema = dict(tool.parameters)
        example = ExampleCall(tool.name, sample_arguments(schema, schema))
        source.tools.append(DraftTool(tool.name, tool.description, schema, example))
    for turn, made in enumerate(turns):
        for each in made:
            arguments, result = _value(each.arguments or "{}"), _value(results.get(each.id))
            source.calls.append(ExampleCall(each.name, arguments, result, turn, each.id in results))
    source.instructions, source.task = _text_of(messages, "system", "developer"), _text_of(messages, "user")
    if len(calls) > 1:
        source.notes.append(
            f"The cassette has {len(calls)} requests with tools. This is the one with the most calls in it."
        )
    return source


def _text_of(messages: Sequence[Message], *roles: str) -> str:
    return "\n\n".join(each.text.strip() for each in messages if each.role in roles and each.text.strip())


def _has_several_turns(messages: Sequence[Message]) -> bool:
    """Whether the user speaks again after a reply that called no tool."""
    opening = next((index for index, each in enumerate(messages) if each.role == "user"), len(messages))
    return any(
        before.role == "assistant" and not before.calls and after.role == "user"
        for before, after in pairwise(messages[opening:])
    )


def _value(text: str | None) -> Any:
    """Parse the text if it is a JSON object. Anything else stays the text that the model saw."""
    if text is None:
        return None
    text = _OWN_REFERENCE.sub("", text)
    with suppress(ValueError, RecursionError):
        if isinstance(value := json.loads(text, parse_constant=str), dict):
            return value
    return text
