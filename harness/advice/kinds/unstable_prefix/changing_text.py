"""Finds a clock, an id or other text that changes at the start of the prompt, and moves it to the end."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from harness.advice.change import Change, Options, Recorded, Sent, by_agent, in_calls
from harness.advice.place_cache_marks import takes_marks
from harness.cassette.match.mask import mask
from harness.measure.identify_agents import system_text
from harness.wire.conversation import SYSTEM_ROLES, Conversation, Message
from harness.wire.protocols import terms_of

_SENTENCE_ENDS = re.compile(r"(?<=[.!?] )|(?<=\n)")
_WORD_ENDS = re.compile(r"(?<=\s)(?=\S)")
_WITH_A_DIGIT = re.compile(r"[\w-]*\d[\w-]*")
_LONGEST_SENTENCE = 300

_Slot = int | str
"""The index of a message, or the name of a tool for its description."""


class _Parted(NamedTuple):
    steady: str
    changing: str


_Moves = Mapping[tuple[int, str], _Parted]
"""By a call's number and a text in its request."""


class _Unsteady(NamedTuple):
    """One text of an agent's, in each call that has it."""

    slot: _Slot
    texts: Sequence[tuple[Sent, str]]
    parted: Mapping[str, _Parted]

    @property
    def changes_each_call(self) -> bool:
        threads = {each.thread for each, _ in self.texts}
        return len({(each.thread, text) for each, text in self.texts}) > len(threads)

    @property
    def changed_in(self) -> Iterator[Sent]:
        """The calls whose text is not that of the call before, in their conversation if there is one."""
        latest: dict[int, str] = {}
        before = self.texts[0][1]
        for each, text in self.texts:
            if text != latest.get(each.thread, before):
                yield each
            latest[each.thread] = before = text

    @property
    def holds_only_values(self) -> bool:
        return len({_WITH_A_DIGIT.sub("", mask(each.changing)) for each in self.parted.values()}) == 1


def find(recorded: Recorded) -> Iterator[Options]:
    # Agents with the same fix share one change, since each change prices the whole recording.
    alike: dict[tuple[bool, bool], list[_Unsteady]] = defaultdict(list)
    for sent in _by_template(recorded.sent):
        found = [
            _Unsteady(slot, texts, parted)
            for slot, texts in _slots(sent)
            if (parted := _part(list(dict.fromkeys(text for _, text in texts))))
        ]
        if found:
            each_call = any(each.changes_each_call for each in found)
            alike[each_call, all(each.holds_only_values for each in found)] += found
    for (each_call, same_meaning), found in alike.items():
        moves = {(each.number, text): one.parted[text] for one in found for each, text in one.texts}
        yield [
            Change(
                _where(found, recorded),
                _fix(found[0].texts[0][0].request, each_call),
                partial(_moved, moves, each_call),
                changes_prompt=not same_meaning,
                # The text can take a token more in its new place.
                needs_update=True,
            )
        ]


def _by_template(sent: Sequence[Sent]) -> Iterator[list[Sent]]:
    """Each agent's calls. Agents count as one if only a few sentences differ, such as a customer's name."""
    alike: dict[Hashable, list[list[Sent]]] = defaultdict(list)
    for calls in by_agent(sent):
        request = calls[0].request
        names = frozenset(tool.name for tool in request.tools)
        alike[request.model, names, len(_pieces(system_text(request)))].append(calls)
    for agents in alike.values():
        joined = sorted((each for calls in agents for each in calls), key=lambda each: each.number)
        is_one = len(agents) > 1 and _part(list({system_text(each.request) for each in joined}))
        yield from [joined] if is_one else agents


def _slots(sent: Sequence[Sent]) -> Iterator[tuple[_Slot, list[tuple[Sent, str]]]]:
    """The texts that should be equal: an agent's system text and tools, and a conversation's opening."""
    slots: dict[tuple[_Slot, int | None], list[tuple[Sent, str]]] = defaultdict(list)
    offers = {id(each.request.tools): each.request.tools for each in sent}.values()
    described = {(tool.name, tool.description) for tools in offers for tool in tools}
    redefined = len(described) > len(dict(described))
    for each in sent:
        for tool in each.request.tools if redefined else ():
            slots[tool.name, None].append((each, tool.description))
        for index, message in enumerate(each.request.messages):
            if message.role not in (*SYSTEM_ROLES, "user"):
                break
            slots[index, each.thread if message.role == "user" else None].append((each, message.text))
    return ((slot, texts) for (slot, _), texts in slots.items())


def _part(variants: Sequence[str]) -> dict[str, _Parted] | None:
    """Split each text into its steady and changing parts. None unless just a few sentences differ."""
    if len(variants) == 1:
        return None
    split = [_pieces(text) for text in variants]
    if len({len(pieces) for pieces in split}) > 1:
        return None
    differs = [len(set(column)) > 1 for column in zip(*split, strict=True)]
    steady = "".join(piece for piece, moves in zip(split[0], differs, strict=True) if not moves)
    parted = {
        text: _Parted(steady, "".join(piece for piece, moves in zip(pieces, differs, strict=True) if moves))
        for text, pieces in zip(variants, split, strict=True)
    }
    only_values = len({mask(text) for text in variants}) == 1
    is_small = all(len(each.changing) <= len(steady) / 2 for each in parted.values())
    return parted if is_small or (only_values and steady.strip()) else None


def _pieces(text: str) -> list[str]:
    return [
        piece
        for sentence in _SENTENCE_ENDS.split(text)
        for piece in (_WORD_ENDS.split(sentence) if len(sentence) > _LONGEST_SENTENCE else [sentence])
    ]


def _moved(moves: _Moves, to_the_end: bool, sent: Sequence[Sent]) -> list[Sent]:
    numbers = {number for number, _ in moves}
    return [_move(moves, to_the_end, each) if each.number in numbers else each for each in sent]


def _move(moves: _Moves, to_the_end: bool, sent: Sent) -> Sent:
    request, moved = sent.request, []

    def steady(text: str) -> str:
        parted = moves.get((sent.number, text), _Parted(text, ""))
        moved.append(parted.changing.strip())
        return parted.steady

    tools = tuple(replace(tool, description=steady(tool.description)) for tool in request.tools)
    messages = [
        replace(each, text=steady(each.text)) if (sent.number, each.text) in moves else each
        for each in request.messages
    ]
    text = "\n".join(filter(None, moved))
    first = next((index for index, each in enumerate(messages) if each.role == "user"), None)
    if to_the_end or first is None:
        messages.append(Message("user", text))
        sent = sent._replace(has_tail=True)
    else:
        messages[first] = replace(messages[first], text=f"{text}\n{messages[first].text}")
    kept = request.tools if tools == request.tools else tools
    return sent.sending(replace(request, messages=tuple(messages), tools=kept))


def _where(found: Sequence[_Unsteady], recorded: Recorded) -> str:
    sent = list({each.number: each for one in found for each in one.changed_in}.values())
    slot, variants, messages = found[0].slot, list(found[0].parted), found[0].texts[0][0].request.messages
    if isinstance(slot, str):
        place = f"The description of {slot}"
    else:
        is_system = messages[slot].role in SYSTEM_ROLES
        place = "The system text" if is_system else f"Message {slot + 1}"
    pairs = zip(*(_pieces(recorded.redact(text)) for text in variants[:2]), strict=False)
    was, now = next(((one, other) for one, other in pairs if one != other), ("", ""))
    shown = f": {recorded.quote(was, now)} became {recorded.quote(now, was)}" if was else ""
    return f"{place} changes in {in_calls(sent)}, so nothing after it is read from the cache{shown}."


def _fix(request: Conversation, each_call: bool) -> str:
    if not each_call:
        return "Move the text that differs between conversations to the start of the first user message."
    marks = " Keep every cache mark before it." if takes_marks(request) and request.cache_breakpoints else ""
    return (
        f"Move the text that changes into a user message at the end of {terms_of(request).history}, "
        f"and leave that message out of the history.{marks}"
    )
