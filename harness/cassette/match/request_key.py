"""Reduces a request to a key for matching, without ids, dates and whether it streams."""

import json
import re
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import groupby, pairwise

from harness.cassette.match.mask import mask
from harness.wire.conversation import Conversation, Json, Message, OutputSchema, ProtocolName, Tool

_WORD = re.compile(r"[\u2e80-\u9fff\uac00-\ud7af]|[^\W\u2e80-\u9fff\uac00-\ud7af]+")
_COMPACTS = "a request to compact the history"
_ONLY_WORDS = {code: " " for code in range(128) if not _WORD.match(chr(code))}


@dataclass(frozen=True)
class RequestKey:
    protocol: ProtocolName
    tools: tuple[str, ...]
    definitions: tuple[str, ...]
    messages: tuple[str, ...]
    extends: "RequestKey | None" = field(default=None, compare=False, repr=False)
    """An earlier key with the same definitions, whose messages these begin with."""

    @cached_property
    def words(self) -> frozenset[str]:
        if self.extends and "words" in vars(self.extends):
            added = self.messages[len(self.extends.messages) :]
            return self.extends.words.union(*map(_words_after_role, added))
        return frozenset().union(*map(words_of, self.definitions), *map(_words_after_role, self.messages))

    @property
    def compacts(self) -> bool:
        return self.definitions[-1:] == (_COMPACTS,)

    @cached_property
    def message_set(self) -> frozenset[str]:
        return frozenset(self.messages)

    def overlap(self, other: "RequestKey") -> float:
        return overlap(self.words, other.words)

    def continues(self, earlier: "RequestKey") -> bool:
        return self.tools == earlier.tools and self.message_set >= earlier.message_set


class KeyCache:
    """Makes the keys of one run's requests, reusing the work for tools and messages that are sent again."""

    def __init__(self, hide: Callable[[str], str] = mask, messages: int = 0) -> None:
        """`messages` is how many to cache, beyond the usual several thousand."""
        self._hide = hide
        self._line = lru_cache(messages + 8192)(lambda each: f"{each.role}: {hide(message_text(each))}")
        self._tools: tuple[Tool, ...] = ()
        self._names: tuple[str, ...] = ()
        self._definitions: tuple[str, ...] = ()
        self._last: tuple[tuple[Message, ...], RequestKey | None] = ((), None)

    def key_of(self, request: Conversation) -> RequestKey:
        if request.tools is not self._tools:
            self._definitions = tuple(map(self._hide, sorted(map(tool_text, request.tools))))
            self._tools, self._names = request.tools, tuple(sorted(tool.name for tool in request.tools))
        definitions = self._definitions
        if wanted := request.output_schema:
            schema = json.dumps(wanted.schema, sort_keys=True)
            definitions += (self._hide(f"output {wanted.name}: {wanted.description} {schema}"),)
        if request.compacts:
            definitions += (_COMPACTS,)
        messages, (sent, last) = _in_call_order(request.messages), self._last
        if last is None or last.definitions != definitions or messages[: len(sent)] != sent:
            sent, last = (), None
        if (
            last
            and len(messages) == len(sent)
            and (last.protocol, last.tools) == (request.protocol, self._names)
        ):
            # A new key would keep this one alive, and so on for as long as the request is repeated.
            return last
        lines = (*(last.messages if last else ()), *map(self._line, messages[len(sent) :]))
        key = RequestKey(request.protocol, self._names, definitions, lines, last)
        self._last = messages, key
        return key


def _in_call_order(messages: tuple[Message, ...]) -> tuple[Message, ...]:
    """Sort tool results into the order of their calls, because parallel tools finish in any order."""
    if ("tool", "tool") not in pairwise([message.role for message in messages]):
        return messages
    calls = (call.id for message in messages for call in message.calls)
    places = {call_id: place for place, call_id in enumerate(calls)}
    ordered: list[Message] = []
    for are_results, run in groupby(messages, lambda message: message.role == "tool"):
        ordered += sorted(run, key=lambda each: places.get(each.call_id or "", 0) if are_results else 0)
    return tuple(ordered)


def tool_text(tool: Tool) -> str:
    return f"tool {tool.name}: {tool.description} {json.dumps(tool.parameters, sort_keys=True)}"


def message_text(message: Message) -> str:
    calls = [f"{call.name}({_canonical(call.arguments)})" for call in message.calls]
    # Reasoning and other opaque items come from replies, and only media tell one question from another.
    media = [
        f"[{each.kind} {each.source} {zlib.crc32(ascii(each.data + each.text).encode()) % 10**5}]"
        for each in message.attachments
        if each.kind in ("image", "audio", "file")
    ]
    return " ".join(filter(None, [message.text, *calls, *media, *map(str, message.token_ids)]))


@lru_cache(maxsize=8192)
def _canonical(arguments: str) -> str:
    try:
        return json.dumps(json.loads(arguments), ensure_ascii=False)
    except (ValueError, RecursionError):
        return arguments


@lru_cache(maxsize=8192)
def words_of(text: str) -> frozenset[str]:
    """The set of a text's words. In scripts without spaces, each character is a word."""
    return frozenset(text.translate(_ONLY_WORDS).split() if text.isascii() else _WORD.findall(text))


@lru_cache(maxsize=8192)
def _words_after_role(message: str) -> frozenset[str]:
    return words_of(message.partition(": ")[2])


def overlap(one: frozenset[str], other: frozenset[str]) -> float:
    shared = len(one & other)
    return shared / (len(one) + len(other) - shared or 1)


def _rewritten(request: Conversation, change: Callable[[str], str]) -> Conversation:
    """The request with each of its texts changed."""

    def rewritten(message: Message) -> Message:
        text = change(message.text)
        if text == message.text and all(change(call.arguments) == call.arguments for call in message.calls):
            return message
        calls = tuple(replace(call, arguments=change(call.arguments)) for call in message.calls)
        return replace(message, text=text, calls=calls)

    wanted = request.output_schema
    return replace(
        request,
        messages=tuple(map(rewritten, request.messages)),
        tools=tuple(
            replace(
                tool,
                description=change(tool.description),
                parameters=with_texts_changed(tool.parameters, change),
            )
            for tool in request.tools
        ),
        cache_breakpoints=tuple(
            replace(mark, characters=len(change(request.messages[mark.index].text[: mark.characters])) or 1)
            if mark.characters
            else mark
            for mark in request.cache_breakpoints
        ),
        output_schema=wanted
        and OutputSchema(wanted.name, change(wanted.description), with_texts_changed(wanted.schema, change)),
    )


def with_texts_changed(value: Json, change: Callable[[str], str]) -> Json:
    """The JSON value with each of its strings changed. Keys stay as they are."""
    if isinstance(value, dict):
        return {key: with_texts_changed(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [with_texts_changed(item, change) for item in value]
    return change(value) if isinstance(value, str) else value


def ignoring(patterns: Sequence[re.Pattern[str]]) -> Callable[[Conversation], Conversation]:
    """A function that takes what the user's patterns match out of a request."""

    @lru_cache(maxsize=8192)
    def without(text: str) -> str:
        for pattern in patterns:
            text = pattern.sub("", text)
        return text

    # By identity, since the rules of `check` each ask for the same requests.
    done: dict[int, tuple[Conversation, Conversation]] = {}

    def rewritten(request: Conversation) -> Conversation:
        if id(request) not in done:
            done[id(request)] = request, _rewritten(request, without)
        return done[id(request)][1]

    return rewritten if patterns else lambda request: request
