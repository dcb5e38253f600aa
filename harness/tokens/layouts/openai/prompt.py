"""Lays out a whole request as OpenAI does: definitions, messages, and the start of the reply."""

import re
from collections.abc import Iterator

from harness.tokens.layouts.openai.definitions import FUNCTIONS_OPENING, write_for_openai
from harness.tokens.layouts.openai.turns import MESSAGE, OpenAITurns
from harness.tokens.layouts.turns import Prompt, lay_out_messages
from harness.tokens.model_families import Family, Model
from harness.tokens.segments import Segment
from harness.tokens.text import tokens_in
from harness.wire.conversation import SYSTEM_ROLES, Conversation

# What the bills show beyond the text that is written here. The provider's own headings differ from
# ours by this much, and on Chat Completions the gpt-5 models get a paragraph about tools as well.
_FUNCTIONS_ON_CHAT: dict[Family, int] = {"gpt-4": -1, "o-series": -1, "gpt-5": 80, "gpt-5.4": 80}
_FUNCTIONS_ON_RESPONSES: dict[Family, int] = {"gpt-4": -7, "o-series": -2, "gpt-5": -2, "gpt-5.4": -2}
_FORMAT_ON_RESPONSES: dict[Family, int] = {"gpt-4": -3, "o-series": -4, "gpt-5": -4, "gpt-5.4": -4}
_FORCED_CALL = 7


def lay_out_for_openai(request: Conversation, model: Model) -> Prompt:
    responses = request.protocol == "responses"
    wanted = request.output_schema
    layout = OpenAITurns(model, responses, wanted.name if wanted and not responses else None)
    prompt = lay_out_messages(request, model, layout)
    if request.tools or wanted:
        _insert_definitions(prompt, request, layout)
        prompt.estimate_reasons.extend(_unpredictable(request, layout))
    prompt.segments.append(Segment("framing", "assistant", 2 if model.has_channels else 3))
    if request.tools and not model.has_channels:
        prompt.segments.extend(_tool_choice(request, model))
    return prompt


def _unpredictable(request: Conversation, layout: OpenAITurns) -> Iterator[str]:
    if request.tools and layout.responses and re.fullmatch(r"gpt-4o(-[\d-]+)?", layout.model.name):
        yield "Responses bills like requests to gpt-4o with tools unevenly"
    replies = (each.text for each in request.messages if each.role == "assistant" and each.text)
    if layout.format_name is not None and not all(text.startswith("{") for text in replies):
        yield "no known bill has an output schema after a reply that is not JSON"


def _insert_definitions(prompt: Prompt, request: Conversation, layout: OpenAITurns) -> None:
    written = write_for_openai(request.tools, request.output_schema)
    if written.truncated:
        prompt.estimate_reasons.append("a schema is too large or too deep to write out")
    if written.unchecked:
        prompt.estimate_reasons.append("its output schema has a keyword that no known bill has")
    first = request.messages[0] if request.messages else None
    if first and first.role in SYSTEM_ROLES and not layout.responses:
        opening = _joining(first.text, layout.model)
        place = sum(segment.message == 0 for segment in prompt.segments)
    else:
        opening, place = MESSAGE, 0
    # The tools get all that they add, so that their segments equal the difference that a bill would show.
    format_alone = opening + _format_alone(written.output_format, layout) if written.output_format else 0
    segments = []
    if written.functions:
        both = opening + _with_functions(written.functions, written.output_format, layout)
        format_alone = min(format_alone, both)
        segments.append(Segment("tool schemas", written.functions, both - format_alone))
    if written.output_format:
        segments.append(Segment("output schema", written.output_format, format_alone))
    prompt.segments[place:place] = segments


def _joining(system: str, model: Model) -> int:
    """What the first message grows by when definitions follow it, apart from the definitions."""
    heading = "# Instructions\n\n" if model.has_channels else ""
    return tokens_in(f"{heading}{system}\n\n", model) - tokens_in(system, model)


def _format_alone(output_format: str, layout: OpenAITurns) -> int:
    tokens = tokens_in(output_format, layout.model)
    if layout.responses:
        return tokens + _FORMAT_ON_RESPONSES[layout.model.family]
    # With no tool to call, the prompt already opens the reply with the schema's name.
    return tokens if layout.model.has_channels else tokens + layout.format_tag()


def _with_functions(functions: str, output_format: str, layout: OpenAITurns) -> int:
    model = layout.model
    tokens = (_FUNCTIONS_ON_RESPONSES if layout.responses else _FUNCTIONS_ON_CHAT)[model.family]
    if output_format:
        tokens += tokens_in(output_format, model) + (0 if model.has_channels else tokens_in("\n\n", model))
    if not model.has_channels:
        return tokens + tokens_in(functions, model)
    # These models' opening does not end in a brace, which would make one token with a first `//`.
    types = functions.removeprefix(FUNCTIONS_OPENING)
    return tokens + tokens_in(FUNCTIONS_OPENING, model) + tokens_in(types, model)


def _tool_choice(request: Conversation, model: Model) -> Iterator[Segment]:
    """The tokens of a forced tool choice, which the provider writes into the start of the reply."""
    if request.forced_tool:
        tokens = tokens_in(request.forced_tool, model) + _FORCED_CALL
        yield Segment("tool schemas", f"to=functions.{request.forced_tool}", tokens)
    elif request.tool_choice == "none" and request.protocol != "responses":
        yield Segment("tool schemas", "", 1)
