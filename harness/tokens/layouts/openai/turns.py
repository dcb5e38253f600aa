"""Lays out messages, calls and results as OpenAI does."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from harness.tokens.count_cache import CountCache
from harness.tokens.layouts.json_text import rewrite_json, write_json
from harness.tokens.layouts.turns import Turn, write_attachments, write_content
from harness.tokens.model_families import Model
from harness.tokens.segments import Segment
from harness.tokens.text import offsets_in, tokens_in
from harness.wire.conversation import Message, ToolCall

PARALLEL = "multi_tool_use.parallel"
# A start mark, the role, a separator and an end mark.
MESSAGE = 4
# A mark and `final`; a mark and `commentary`; ` to=`; and the marks that say the arguments are JSON.
_CHANNEL = 2
_CALL_CHANNEL = 3
_RECIPIENT = 2
_CONTENT_TYPE = 3

_lists: CountCache[list[tuple[str, int]]] = CountCache()


class OpenAITurns(NamedTuple):
    model: Model
    responses: bool
    format_name: str | None
    """Chat Completions tags each assistant message with the name of the output schema."""

    def write_turn(self, turn: Turn) -> Iterator[Segment]:
        message = turn.messages[0]
        if message.role == "tool":
            yield from self._result(turn, 0, message.name or "")
        elif message.text or not (message.calls or (message.role == "assistant" and message.attachments)):
            yield self._header(message, turn.start)
            yield from write_content(turn, 0, self.model)
        else:
            yield from write_attachments(turn, 0, self.model)
        if not message.calls:
            return
        several = len(message.calls) > 1
        wrapped = several and self._rebuilds_calls
        yield from self._wrapped_calls(turn) if wrapped else self._separate_calls(turn)
        yield from (
            self._listed_results(turn) if several and not self.responses else self._separate_results(turn)
        )

    def format_tag(self) -> int:
        return 0 if self.format_name is None else tokens_in(self.format_name, self.model) + 2

    @property
    def _rebuilds_calls(self) -> bool:
        """Whether calls are resent as the model wrote them. Before gpt-5.4, Responses lists them bare."""
        return not self.responses or self.model.family == "gpt-5.4"

    @property
    def _call_channel(self) -> int:
        return _CALL_CHANNEL if self.model.has_channels else 0

    def _header(self, message: Message, index: int) -> Segment:
        tokens = MESSAGE + (tokens_in(message.name, self.model) + 1 if message.name else 0)
        if message.role == "assistant":
            tokens += (_CHANNEL if self.model.has_channels else 0) + self.format_tag()
        label = f"{message.role}:{message.name}" if message.name else message.role
        return Segment("framing", label, tokens, index)

    def _separate_calls(self, turn: Turn) -> Iterator[Segment]:
        message = turn.messages[0]
        typed = self._rebuilds_calls or (message.stored and len(message.calls) == 1)
        for call in message.calls:
            arguments = call.arguments if self.responses else rewrite_json(call.arguments) or call.arguments
            yield self._call_header(f"functions.{call.name}", turn.start, _CONTENT_TYPE if typed else 0)
            yield Segment("earlier reply", arguments, tokens_in(arguments, self.model), turn.start)

    def _separate_results(self, turn: Turn) -> Iterator[Segment]:
        calls = turn.messages[0].calls
        names = {call.id: call.name for call in calls}
        for position, result in enumerate(turn.messages[1:], 1):
            yield from self._result(turn, position, names.get(result.call_id or "", calls[0].name))

    def _result(self, turn: Turn, position: int, name: str) -> Iterator[Segment]:
        # Chat Completions signs a result with the bare name, and Responses with the namespace too.
        yield self._result_header(f"functions.{name}" if self.responses else name, turn.start + position)
        yield from write_content(turn, position, self.model)

    def _wrapped_calls(self, turn: Turn) -> Iterator[Segment]:
        uses = write_parallel_calls(turn.messages[0].calls)
        yield self._call_header(PARALLEL, turn.start, _CONTENT_TYPE)
        yield Segment("earlier reply", uses, tokens_in(uses, self.model), turn.start)

    def _listed_results(self, turn: Turn) -> Iterator[Segment]:
        if results := tuple(each.text for each in turn.messages[1:]):
            yield self._result_header(PARALLEL, turn.start + 1)
            for position, (text, tokens) in enumerate(_write_list(results, self.model), 1):
                yield Segment("tool result", text, tokens, turn.start + position)
                yield from write_attachments(turn, position, self.model)

    def _call_header(self, recipient: str, index: int, content_type: int) -> Segment:
        tokens = MESSAGE + _RECIPIENT + tokens_in(recipient, self.model) + content_type
        return Segment("framing", f"assistant to={recipient}", tokens + self._call_channel, index)

    def _result_header(self, author: str, index: int) -> Segment:
        # The tool's name stands in the place of a role.
        tokens = MESSAGE - 1 + tokens_in(author, self.model)
        return Segment("framing", author, tokens + self._call_channel, index)


def write_parallel_calls(calls: Sequence[ToolCall]) -> str:
    """Several calls as the arguments of the one call that the model really makes."""
    uses = []
    for call in calls:
        arguments = rewrite_json(call.arguments) or call.arguments
        uses.append(f'{{"recipient_name":"functions.{call.name}","parameters":{arguments}}}')
    return f'{{"tool_uses":[{",".join(uses)}]}}'


def _write_list(results: tuple[str, ...], model: Model) -> list[tuple[str, int]]:
    """Write results as one JSON list, and give each one's text and tokens. Other text goes in as a string."""
    if known := _lists.get((results, model)):
        return known
    texts = [f" {rewrite_json(text, spaced=True) or write_json(text)}," for text in results]
    texts[0] = "[" + texts[0][1:]
    texts[-1] = texts[-1][:-1] + "]"
    offsets = offsets_in("".join(texts), model)
    ends = [bisect_left(offsets, end) for end in accumulate(map(len, texts), initial=0)]
    written = [(text, end - start) for text, (start, end) in zip(texts, pairwise(ends), strict=True)]
    return _lists.keep((results, model), written, 2 * sum(map(len, texts)))
