"""Composes a scenario that keeps every turn of recorded conversations."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from harness.authoring.drafts.compose_task import Draft, fits, is_wanted, usable_tools
from harness.authoring.drafts.model import DraftSource, DraftTool, ExampleCall
from harness.authoring.drafts.redact import SECRETS_FOUND, Secrets
from harness.errors import BadInput
from harness.scenario.conversation_transcript import (
    Conversations,
    RecordedReply,
    RecordedToolCall,
    Transcript,
)
from harness.scenario.model import Tool


def compose_conversations(read: Conversations, patterns: Sequence[str], source: str) -> Draft:
    """Compose the draft. `patterns` filter only the tools that are never called: the turns need the rest."""
    secrets = Secrets()
    left_out = read.file.left_out if read.file else ()
    notes = [f"{each.conversation.capitalize()} is left out, because {each.cause}." for each in left_out]
    defined = {tool.name: tool for each in reversed(read.transcripts) for tool in each.tools}
    order = dict.fromkeys(tool.name for each in read.transcripts for tool in each.tools)
    called = {name for each in read.transcripts for name in _called(each)}
    draft_tools = [
        DraftTool(name, defined[name].description, dict(defined[name].parameters), ExampleCall(name, {}))
        for name in order
        if name in called or is_wanted(patterns, name)
    ]
    tools = usable_tools(DraftSource("conversations", draft_tools), (), secrets, notes)
    instructions = Counter(each.instructions for each in read.transcripts).most_common(1)[0][0]
    conversations = []
    for each in read.transcripts:
        if any(tool != defined[tool.name] for tool in each.tools):
            notes.append(f"{each.name.capitalize()} is left out, because it defines a tool in another way.")
        elif not _called(each) <= tools.keys():
            notes.append(f"{each.name.capitalize()} is left out, because it calls a tool that is left out.")
        else:
            conversations.append(_conversation(each, instructions, tools, secrets))
    if not conversations:
        raise BadInput(" ".join([f"{source}: no scenario can hold its conversations.", *notes[:3]]))
    fields = {
        "description": "Drafted from recorded conversations.",
        "instructions": secrets.text(instructions),
        "tools": [tool.model_dump() for tool in tools.values()],
        "conversations": conversations,
    }
    notes += [f"It was recorded with {read.model}. Run it with --model {read.model}."] if read.model else []
    notes += [SECRETS_FOUND] if secrets.found else []
    advice = {
        "instructions": "any text that the recorded framework added, or every adapter is charged for it."
    }
    return Draft(fields, advice, [secrets.text(note) for note in notes])


def _called(transcript: Transcript) -> set[str]:
    return {call.tool for reply in transcript.replies for call in reply.calls}


def _conversation(
    transcript: Transcript, instructions: str, tools: Mapping[str, Tool], secrets: Secrets
) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    if transcript.instructions != instructions:
        fields["instructions"] = secrets.text(transcript.instructions)
    offered = [tools[tool.name].name for tool in transcript.tools if tool.name in tools]
    if offered != [tool.name for tool in tools.values()]:
        fields["offered"] = offered
    turns = [
        {"user": secrets.text(turn.user), "replies": [_reply(each, tools, secrets) for each in turn.replies]}
        for turn in transcript.turns
    ]
    return fields | {"turns": turns}


def _reply(reply: RecordedReply, tools: Mapping[str, Tool], secrets: Secrets) -> dict[str, Any]:
    fields = {
        "text": secrets.text(reply.text),
        "calls": [_call(c, tools[c.tool], secrets) for c in reply.calls],
    }
    return {name: value for name, value in fields.items() if value}


def _call(call: RecordedToolCall, tool: Tool, secrets: Secrets) -> dict[str, Any]:
    arguments = secrets.data(call.values)
    invalid = {} if fits(tool, arguments) else {"invalid": True}
    return {"tool": tool.name, "arguments": arguments, **invalid, "result": _result(call.result, secrets)}


def _result(text: str, secrets: Secrets) -> str:
    """The text as the model saw it, which is what was billed, unless a field of it holds a secret."""
    with suppress(ValueError):
        value = json.loads(text)
        if (redacted := secrets.data(value)) != value:
            return json.dumps(redacted, ensure_ascii=False)
    return secrets.text(text)
