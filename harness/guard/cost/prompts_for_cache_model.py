"""Gives each call the prompt by which the provider's cache is modelled.

It has the recorded ids, dates and order of tools, so that an unchanged program costs exactly what was
recorded. But what changes within the run, and did not in the recording, differs and breaks the prefix.
"""

import json
import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, pairwise

from harness.cassette.match.align_messages import words
from harness.guard.cost.changing_values import Pairs, Place, Side, Value
from harness.guard.cost.prompt_timestamps import CLOCK_KINDS, Clocks, head_length, second_of
from harness.wire.conversation import SYSTEM_ROLES, CacheBreakpoint, Conversation, Json


@dataclass(frozen=True)
class Prompt:
    sent: Conversation
    judged: Conversation
    """With the recording's ids, dates and numbers."""
    recorded: Conversation | None
    parent: int | None
    """The index of the call whose reply this one continues from."""
    recorded_parent: int | None
    """The same in the recording. It differs where concurrent conversations are alike, and swap partners."""


@dataclass(frozen=True)
class _Text:
    call: int
    sent: str
    judged: str


def cached_prompts(prompts: Sequence[Prompt], recorded_clocks: Clocks, clocks: Clocks) -> list[Conversation]:
    changes: dict[int, dict[Place, str]] = defaultdict(dict)
    for place, texts in _texts_by_place(prompts).items():
        alike: dict[tuple[str, ...], list[_Text]] = defaultdict(list)
        for text in texts:
            if len(words(text.sent)) == len(words(text.judged)):
                alike[_without_values(text.judged)].append(text)
        for series in (each for each in alike.values() if len(each) > 1):
            edits = dict(_edits(series, place, prompts, recorded_clocks, clocks))
            for index, text in enumerate(series):
                old = words(text.judged)
                if any(edit[index] != old[position].text for position, edit in edits.items()):
                    new = (edits[at][index] if at in edits else word.text for at, word in enumerate(old))
                    changes[text.call][place] = "".join(new)
    requests = [_applied(prompt, changes[index]) for index, prompt in enumerate(prompts)]
    return list(_with_recorded_order_of_tools(requests, prompts))


def _edits(
    series: Sequence[_Text], place: Place, prompts: Sequence[Prompt], recorded_clocks: Clocks, clocks: Clocks
) -> Iterator[tuple[int, list[str]]]:
    """For texts that differ only in ids, times and numbers: each one's position, and its new words."""
    calls = [prompts[text.call] for text in series]
    index_of: dict[int | None, int] = {text.call: index for index, text in enumerate(series)}
    parents = [index_of.get(call.parent) for call in calls]
    pairs = _pairs(parents, place)
    recorded_pairs = _pairs([index_of.get(call.recorded_parent) for call in calls], place)
    conversations: list[int] = []
    for index, parent in enumerate(parents):
        conversations.append(conversations[parent] if parent is not None and parent < index else index)
    sent, judged = [words(text.sent) for text in series], [words(text.judged) for text in series]
    distinct = map(words, {each for text in series for each in (text.sent, text.judged)})
    for position, column in enumerate(zip(*distinct, strict=True)):
        if column[0].kind in CLOCK_KINDS or len(set(column)) > 1:
            now, recorded = ([each[position].text for each in side] for side in (sent, judged))
            is_clock = sent[0][position].kind in CLOCK_KINDS
            value = Value(
                Side(now, pairs, clocks),
                Side(recorded, recorded_pairs, recorded_clocks),
                place,
                is_clock,
                is_new_clock=is_clock and _is_new_clock(now[0], recorded[0], calls[0].recorded),
                words_before="".join(word.text for word in judged[0][max(position - 12, 0) : position]),
                conversations=conversations,
            )
            yield position, _distinct_by(value.identities(), recorded)


def _pairs(parents: Sequence[int | None], place: Place) -> Pairs:
    """Each call with the one that it continues. Calls that share a prompt and no history are neighbours."""
    pairs = [(parent, index) for index, parent in enumerate(parents) if parent is not None]
    return pairs or (list(pairwise(range(len(parents)))) if place.is_rewritten else [])


def _is_new_clock(sent: str, judged: str, recorded: Conversation | None) -> bool:
    if recorded is None or (second_of(sent) is not None and second_of(judged) is None):
        return True
    definitions = (f"{tool.description} {tool.parameters}" for tool in recorded.tools)
    return not any(judged in text for text in (*recorded.texts(), *definitions))


def _texts_by_place(prompts: Sequence[Prompt]) -> dict[Place, list[_Text]]:
    """The texts that programs write anew for each call, and any others in which a value was put back."""
    restored = {
        index
        for prompt in prompts
        if prompt.sent is not prompt.judged
        for index, (sent, judged) in enumerate(zip(prompt.sent.messages, prompt.judged.messages, strict=True))
        if sent.text != judged.text
    }
    # By a schema's identity, since most calls share theirs.
    schemas: dict[int, str] = {}

    def as_text(schema: Json) -> str:
        return schemas.get(id(schema)) or schemas.setdefault(id(schema), json.dumps(schema))

    found: dict[Place, list[_Text]] = defaultdict(list)
    for call, prompt in enumerate(prompts):
        for index, (sent, judged) in enumerate(zip(prompt.sent.tools, prompt.judged.tools, strict=True)):
            found[Place("description", index)].append(_Text(call, sent.description, judged.description))
            schema = _Text(call, as_text(sent.parameters), as_text(judged.parameters))
            found[Place("parameters", index)].append(schema)
        head = head_length(prompt.sent.messages)
        for index, message in enumerate(prompt.sent.messages):
            if index < head or index in restored or message.role in SYSTEM_ROLES:
                text = _Text(call, message.text, prompt.judged.messages[index].text)
                found[Place(message.role, index, in_history=index >= head)].append(text)
    return found


def _with_recorded_order_of_tools(
    requests: Sequence[Conversation], prompts: Sequence[Prompt]
) -> Iterator[Conversation]:
    """Tools that keep one order through the run get the recorded one, since a set's order is chance."""
    orders: dict[frozenset[str], set[tuple[str, ...]]] = defaultdict(set)
    recorded: dict[frozenset[str], tuple[str, ...]] = {}
    for prompt in prompts:
        orders[frozenset(_tool_names(prompt.sent))].add(_tool_names(prompt.sent))
        if prompt.recorded:
            recorded.setdefault(frozenset(_tool_names(prompt.recorded)), _tool_names(prompt.recorded))
    for request in requests:
        names = _tool_names(request)
        order = recorded.get(frozenset(names), names)
        if order == names or len(orders[frozenset(names)]) > 1:
            yield request
        else:
            yield replace(
                request, tools=tuple(sorted(request.tools, key=lambda tool: order.index(tool.name)))
            )


def _tool_names(request: Conversation) -> tuple[str, ...]:
    return tuple(tool.name for tool in request.tools)


@lru_cache(maxsize=1024)
def _without_values(text: str) -> tuple[str, ...]:
    return tuple("0" if word.kind or re.search(r"\d", word.text) else word.text for word in words(text))


def _distinct_by(identities: Sequence[Hashable], words: list[str]) -> list[str]:
    """The words, made the same where their identities are, and made to differ where those do."""
    chosen: dict[Hashable, str] = {}
    taken: set[str] = set()
    for identity, word in zip(identities, words, strict=True):
        if identity not in chosen:
            chosen[identity] = f"{len(chosen)}{word}" if word in taken else word
            taken.add(word)
    return [chosen[identity] for identity in identities]


def _applied(prompt: Prompt, changes: dict[Place, str]) -> Conversation:
    request = prompt.judged
    if changes:
        messages, tools = list(request.messages), list(request.tools)
        for place, text in changes.items():
            index = place.index
            if place.field == "description":
                tools[index] = replace(tools[index], description=text)
            elif place.field == "parameters":
                with suppress(ValueError):
                    tools[index] = replace(tools[index], parameters=json.loads(text))
            else:
                messages[index] = replace(messages[index], text=text)
        request = replace(request, messages=tuple(messages), tools=tuple(tools))
    marks = tuple(_moved(mark, prompt.sent, request) for mark in request.cache_breakpoints)
    return request if marks == request.cache_breakpoints else replace(request, cache_breakpoints=marks)


def _moved(mark: CacheBreakpoint, sent: Conversation, request: Conversation) -> CacheBreakpoint:
    """A mark inside a message, after the same word although the values before it have other lengths."""
    if not mark.characters or sent.messages[mark.index].text == request.messages[mark.index].text:
        return mark
    old, new = (
        [len(word.text) for word in words(each.messages[mark.index].text)] for each in (sent, request)
    )
    passed = sum(end <= mark.characters for end in accumulate(old))
    return replace(mark, characters=sum(new[:passed])) if len(old) == len(new) else mark
