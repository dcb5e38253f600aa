"""Lays out a whole request as Gemini's bills show it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from harness.tokens.attachments import attachment_segment
from harness.tokens.count_cache import CountCache
from harness.tokens.layouts.gemini.tool_and_json_text import Form, schema_texts, tool_texts, value_texts
from harness.tokens.layouts.json_text import read_object, write_json
from harness.tokens.layouts.turns import Prompt, Turn, lay_out_messages
from harness.tokens.model_families import Family, Model
from harness.tokens.segments import KIND_OF_TEXT, Segment
from harness.tokens.text import tokens_in
from harness.wire.conversation import Attachment, Conversation, Message, Tool, ToolCall

# The tokens of the marks around each of these. `python -m benchmarks.fit` fits them to bills.
FITTED = {"message": 1, "tool": 1, "call or result": 5}

_FORMS: dict[Family, Form] = {"gemini-2.0": "texts", "gemini-2.5": "python", "gemini-3": "marked"}
# The signatures that are billed begin so. Those of Gemini 2.5 and of Vertex, and dummies, do not.
_BILLED_SIGNATURE = "E"

_tools: CountCache[int] = CountCache()


class _GeminiTurns(NamedTuple):
    model: Model
    form: Form

    def write_turn(self, turn: Turn) -> Iterator[Segment]:
        names = {call.id: call.name for call in turn.messages[0].calls}
        for position, message in enumerate(turn.messages):
            index = turn.start + position
            # The results of one turn are parts of one message.
            marks = self.marks("message") if position < 2 else 0
            if message.role == "tool":
                name = message.name or names.get(message.call_id or "", "")
                yield from self._result(message, name, marks, index)
            else:
                yield Segment("framing", message.role, marks, index)
                if message.text:
                    yield Segment(
                        KIND_OF_TEXT[message.role], message.text, self.tokens([message.text]), index
                    )
            for attachment in _billed(message.attachments, turn.current):
                yield attachment_segment(attachment, self.model, index)
            for call in message.calls:
                yield Segment("framing", f"call {call.name}", self.heading(call.name), index)
                yield Segment("earlier reply", call.arguments, self.json_tokens(call.arguments), index)

    def _result(self, message: Message, name: str, marks: int, index: int) -> Iterator[Segment]:
        if read_object(message.text) is None:
            marks += self.tokens(value_texts({"output": ""}, self.form))
        yield Segment("framing", f"result {name}", marks + self.heading(name), index)
        if message.text:
            yield Segment("tool result", message.text, self.json_tokens(message.text), index)

    def tokens(self, texts: Iterable[str]) -> int:
        return sum(tokens_in(text, self.model) for text in texts)

    def marks(self, around: str) -> int:
        return 0 if self.form == "texts" else FITTED[around]

    def heading(self, name: str) -> int:
        return self.marks("call or result") + self.tokens([name])

    def json_tokens(self, text: str) -> int:
        fields = read_object(text)
        try:
            return self.tokens([text] if fields is None else value_texts(fields, self.form))
        except RecursionError:
            return self.tokens([text])

    def tool_tokens(self, tool: Tool) -> int:
        try:
            return self.marks("tool") + self.tokens(tool_texts(tool, self.form))
        except RecursionError:
            return self.tokens([tool.name, tool.description])


def lay_out_for_gemini(request: Conversation, model: Model) -> Prompt:
    layout = _GeminiTurns(model, "texts" if request.on_vertex else _FORMS[model.family])
    prompt = lay_out_messages(request, model, layout)
    if request.output_schema and not request.output_schema.free:
        # In the other forms it only constrains the sampling, and is not billed.
        schema = request.output_schema.schema
        if tokens := layout.tokens(schema_texts(schema) if layout.form == "texts" else ()):
            prompt.segments.insert(0, Segment("output schema", write_json(schema), tokens))
    if request.tools:
        text = write_json([(tool.name, tool.description, tool.parameters) for tool in request.tools])
        tokens = _tools.get((text, layout)) or _tools.keep(
            (text, layout), sum(map(layout.tool_tokens, request.tools)), len(text)
        )
        prompt.segments.insert(0, Segment("tool schemas", text, tokens))
    return prompt


def gemini_call_tokens(call: ToolCall, model: Model) -> int:
    layout = _GeminiTurns(model, _FORMS[model.family])
    return layout.heading(call.name) + layout.json_tokens(call.arguments)


def _billed(attachments: Iterable[Attachment], keeps_signatures: bool) -> Iterator[Attachment]:
    """The billed attachments. A thought's text always counts, and its signature while it is kept."""
    for each in attachments:
        if each.kind != "reasoning" or (keeps_signatures and each.data.startswith(_BILLED_SIGNATURE)):
            yield each
        elif each.text:
            yield replace(each, data="")
