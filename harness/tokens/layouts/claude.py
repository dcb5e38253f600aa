"""Lays out a request for Claude, from the sizes that Anthropic publishes and a few that bills show."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from harness.tokens.documents import ONLY_TEXT
from harness.tokens.layouts.json_text import read_object, write_json
from harness.tokens.layouts.turns import Prompt, Turn, lay_out_messages, write_content
from harness.tokens.model_families import Model
from harness.tokens.segments import Segment
from harness.tokens.text import tokens_in
from harness.wire.conversation import SYSTEM_ROLES, Conversation, Message, Tool, ToolCall

# The tokens of the markup around each of these. `python -m benchmarks.fit` fits them to bills.
FITTED = {
    "message": 3,
    "thinking": 29,
    "tool": 5,
    "output schema": 81,
    "call": 33,
    "argument": 15,
    "result among several": 5,
}

# Anthropic's prompt about tools, as its price list gives it: where the model may choose, and where it must
# call one. The first row that fits holds.
_TOOL_PROMPTS = {
    r"3-opus": (530, 281),
    r"3-sonnet": (159, 235),
    r"3-haiku": (264, 340),
    r"3-5-haiku": (264, 355),
    r"3-5-sonnet .*20240620": (294, 261),
    r"3-7|\w+-4(-[01])? ": (313, 315),
    r"v?\d|instant": (346, 313),
    r"\w+-4-[56]": (496, 588),
    r"\w+-4-7": (675, 804),
    r"sonnet": (354, 474),
    "": (290, 410),
}
# A bill shows only the sum of a call and its result. This much of it is not in the reply's bill.
_RESULT = 7
# From Opus 4.7 on, the prompt also explains deferred tools, even where no hosted tool searches them.
_ABOUT_DEFERRED_TOOLS = 124
_SEARCH_RESULTS = ("tool_reference", "tool_search_tool_result", "tool_addition")


class _ClaudeTurns(NamedTuple):
    model: Model
    converse: bool

    def write_turn(self, turn: Turn) -> Iterator[Segment]:
        if self.converse:
            turn = turn._replace(messages=tuple(_as_converse_reads(m, self.model) for m in turn.messages))
        calls = turn.messages[0].calls
        names = {call.id: call.name for call in calls}
        for position, message in enumerate(turn.messages):
            index = turn.start + position
            leads = index == 0 and message.role in SYSTEM_ROLES
            tokens = 0 if leads else FITTED["message"] + (_RESULT if message.role == "tool" else 0)
            if position and len(calls) > 1:
                name = names.get(message.call_id or "", "")
                tokens += FITTED["result among several"] + tokens_in(name, self.model)
            yield Segment("framing", message.role, tokens, index)
            yield from write_content(turn, position, self.model)
            for call in message.calls:
                markup, arguments = _call_tokens(call, self.model)
                yield Segment("framing", f"call {call.name}", markup, index)
                yield Segment("earlier reply", call.arguments, arguments, index)


def lay_out_for_claude(request: Conversation, model: Model) -> Prompt:
    prompt = lay_out_messages(request, model, _ClaudeTurns(model, request.protocol == "converse"))
    segments = prompt.segments
    _insert_found_tools(segments, request, model)
    offers_tools = request.tools or any(each.kind == "special tool" for each in request.attachments)
    about_tools, about_choice = _tool_prompt(request, model) if offers_tools else (0, 0)
    if settings := about_choice + _thinking_prompt(request, model):
        # A change of these keeps the cache of the tools and the system text, so they come after both.
        first = int(bool(request.messages) and request.messages[0].role in SYSTEM_ROLES)
        place = sum((each.message or 0) < first for each in segments) if first else 0
        segments.insert(place, Segment("framing", "tool choice and thinking", settings))
    if request.output_schema:
        schema = write_json(request.output_schema.schema, indent=2)
        tokens = FITTED["output schema"] + tokens_in(schema, model)
        segments.insert(0, Segment("output schema", schema, tokens))
    if offers_tools:
        text, tokens = _write_tools((tool for tool in request.tools if not tool.deferred), model)
        segments.insert(0, Segment("tool schemas", text, about_tools + tokens))
    # The reply continues a last message of the assistant's.
    if not request.messages or request.messages[-1].role != "assistant":
        segments.append(Segment("framing", "reply", FITTED["message"]))
    return prompt


def _as_converse_reads(message: Message, model: Model) -> Message:
    """Mark the PDFs that Converse reads as text alone: uncited ones in a result, or before Claude 4."""
    if message.role != "tool" and not re.match(r"v?\d|instant", model.name):
        return message
    read = (
        replace(each, detail=ONLY_TEXT) if each.kind == "file" and not each.cited else each
        for each in message.attachments
    )
    return replace(message, attachments=tuple(read))


def _tool_prompt(request: Conversation, model: Model) -> tuple[int, int]:
    """The tokens that any choice of tools costs, and what this choice adds."""
    name = f"{model.name} {request.model}"
    free, forced = next(row for pattern, row in _TOOL_PROMPTS.items() if re.match(pattern, name))
    must = request.tool_choice == "required" or request.forced_tool
    defers = model.family == "claude-4.7" and any(tool.deferred for tool in request.tools)
    return min(free, forced) + _ABOUT_DEFERRED_TOOLS * defers, (forced if must else free) - min(free, forced)


def _thinking_prompt(request: Conversation, model: Model) -> int:
    """The tokens of the prompt about thinking, which is added only for thinking with a budget."""
    thinks = dict(request.cache_settings).get("thinking", "").startswith("enabled")
    return FITTED["thinking"] if thinks and model.family == "claude" else 0


def _write_tools(tools: Iterable[Tool], model: Model) -> tuple[str, int]:
    lines = [
        write_json(
            {"description": tool.description, "name": tool.name, "parameters": tool.parameters}
            | ({"input_examples": tool.examples} if tool.examples else {}),
            spaced=True,
        )
        for tool in tools
    ]
    text = "\n".join(lines)
    return text, tokens_in(text, model) + FITTED["tool"] * len(lines)


def _insert_found_tools(segments: list[Segment], request: Conversation, model: Model) -> None:
    """Insert each deferred tool after the search result that names it, so the cached prefix holds."""
    waiting = {f'"{tool.name}"': tool for tool in request.tools if tool.deferred}
    for index, message in enumerate(request.messages if waiting else ()):
        results = "".join(each.text for each in message.attachments if each.source in _SEARCH_RESULTS)
        if found := tuple(waiting.pop(name) for name in [*waiting] if name in results):
            end = 1 + max(place for place, segment in enumerate(segments) if segment.message == index)
            segments.insert(end, Segment("tool schemas", *_write_tools(found, model), index))


def _call_tokens(call: ToolCall, model: Model) -> tuple[int, int]:
    """The tokens of a call's markup and of its arguments. Each is an XML element, with a string as it is."""
    markup = FITTED["call"] + tokens_in(call.name, model)
    arguments = read_object(call.arguments)
    if arguments is None:
        return markup, tokens_in(call.arguments, model)
    values = (each if isinstance(each, str) else write_json(each) for each in arguments.values())
    tokens = sum(tokens_in(text, model) for text in (*arguments, *values))
    return markup + FITTED["argument"] * len(arguments), tokens


def claude_call_tokens(call: ToolCall, model: Model) -> int:
    return sum(_call_tokens(call, model))
