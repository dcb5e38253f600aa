"""Splits a trial's requests into new and re-sent messages, with the tokens of each part."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from harness.measure.trial_log import TrialLog
from harness.recordings.call import ModelCall
from harness.report.evidence.long_texts import Passage, Texts
from harness.report.view.wording import counted
from harness.tokens.attribution.split_request import Attribution
from harness.tokens.categories import PART_TITLES, OwnText, Part, Stretch, add_parts
from harness.wire.conversation import Conversation

_UNNUMBERED: dict[Part, str] = {"tool_schemas": "tool definitions", "output_schema": "output schema"}
_LONGEST_LABEL = 120


class Block(NamedTuple):
    """A message, or the tool definitions."""

    role: str
    stretches: tuple[tuple[Part, str, int], ...]

    @property
    def tokens(self) -> int:
        return sum(tokens for _, _, tokens in self.stretches)

    @property
    def framework_tokens(self) -> int:
        return sum(tokens for part, _, tokens in self.stretches if part == "framework_text")


@dataclass(frozen=True)
class AttributedRequest:
    """A request, with each of its tokens attributed to a part."""

    call: ModelCall
    number: int | None
    """Which model call it is. None for a request that was refused, and so is not counted."""
    stretches: list[Stretch]

    @property
    def parts(self) -> dict[Part, int]:
        parts: Counter[Part] = Counter()
        for stretch in self.stretches:
            parts[stretch.part] += stretch.tokens
        return add_parts([parts])


@dataclass(frozen=True)
class Comparable:
    """What of a baseline's requests the others are compared with."""

    definitions: str
    roles: frozenset[str]
    first_tokens: int


@dataclass(frozen=True)
class NewBlock:
    role: str
    added_name: str
    """The message's name, if the baseline sends none like it."""
    tokens: int
    passages: tuple[Passage, ...]


@dataclass(frozen=True)
class ResentBlocks:
    what: str
    tokens: int
    framework_tokens: int
    places: str
    """The blocks' positions among the trial's new ones, counted from 0, as in `0-3 7`."""


@dataclass(frozen=True)
class RequestView:
    number: int | None
    remarks: tuple[str, ...]
    tokens: int
    framework_tokens: int
    over_baseline: int
    """How many more tokens it has than the baseline's. Only the first calls are compared."""
    parts: str
    items: tuple[NewBlock | ResentBlocks, ...]
    dropped: str
    """What the previous request held and this one does not."""
    reply: tuple[Passage, ...]
    ending: str


def attributed(log: TrialLog, own: OwnText) -> list[AttributedRequest]:
    """Attribute each request's tokens to parts, in the same order as `count_usage`.

    That function never sees a refused request, so those get an attribution of their own.
    """
    billed = Attribution(own)
    refused = Attribution(own if any(call.failed for call in log.calls) else None)
    sent, number = [], 0
    for call in log.calls:
        number += not call.failed
        stretches = (refused if call.failed else billed).split(call.request, call.count.segments)
        sent.append(AttributedRequest(call, None if call.failed else number, stretches))
        if call.reply:
            billed.learn(call.reply)
            refused.learn(call.reply)
    return sent


def comparable(requests: Sequence[AttributedRequest]) -> Comparable | None:
    first = next((sent for sent in requests if sent.number), None)
    if first is None:
        return None
    definitions = (each.text for sent in requests for each in sent.stretches if each.part in _UNNUMBERED)
    roles = (block.role for sent in requests for block in _blocks(sent.call.request, sent.stretches))
    return Comparable("\n".join(dict.fromkeys(definitions)), frozenset(roles), sum(first.parts.values()))


def shown(
    requests: Sequence[AttributedRequest], texts: Texts, baseline: Comparable | None
) -> Iterator[RequestView]:
    places: dict[Block, list[int]] = defaultdict(list)
    before: dict[int, Counter[Block]] = defaultdict(Counter)
    written = 0
    for sent in requests:
        held: Counter[Block] = Counter()
        found: list[tuple[Block, int | None]] = []
        for block in _blocks(sent.call.request, sent.stretches):
            held[block] += 1
            # A message counts as new if it occurs more often than in any earlier request.
            if held[block] > len(places[block]):
                places[block].append(written)
                written += 1
                found.append((block, None))
            else:
                found.append((block, places[block][held[block] - 1]))
        items: list[NewBlock | ResentBlocks] = []
        for is_new, group in groupby(found, lambda each: each[1] is None):
            alike = list(group)
            items += [_new(block, texts, baseline) for block, _ in alike] if is_new else [_resent(alike)]
        parts, run = sent.parts, sent.call.run
        yield RequestView(
            number=sent.number,
            remarks=tuple(_remarks(sent)),
            tokens=sum(parts.values()),
            framework_tokens=parts.get("framework_text", 0),
            over_baseline=sum(parts.values()) - baseline.first_tokens if baseline and sent.number == 1 else 0,
            parts=", ".join(f"{PART_TITLES[part].lower()} {tokens:,}" for part, tokens in parts.items()),
            items=tuple(items),
            dropped=_in_words(list((before[run] - held).elements())),
            reply=tuple(_reply(sent.call, texts)),
            ending=_ending(sent.call),
        )
        before[run] = held


def _blocks(request: Conversation, stretches: Iterable[Stretch]) -> Iterator[Block]:
    for owner, own in groupby(stretches, lambda each: each.part if each.message is None else each.message):
        if isinstance(owner, int):
            message = request.messages[owner]
            role = f"{message.role} ({message.name})" if message.name else message.role
        elif owner == "framing":
            # The tokens that open the reply. They are already in the request's total of framing.
            continue
        else:
            role = _UNNUMBERED.get(owner, "attachment")
        yield Block(role, tuple((each.part, each.text, each.tokens) for each in own))


def _new(block: Block, texts: Texts, baseline: Comparable | None) -> NewBlock:
    passages = []
    for part, text, _ in block.stretches:
        if part in _UNNUMBERED and baseline:
            passages.append(texts.passage(part, text, baseline.definitions))
        elif part not in ("framing", "attachments"):
            passages.append(texts.passage(part, text))
        elif text.partition(":")[0] != block.role.partition(" ")[0]:
            passages.append(texts.passage("framing", text[:_LONGEST_LABEL]))
    role, bracket, name = block.role.partition(" (")
    if bracket and baseline and block.role not in baseline.roles:
        return NewBlock(role, name.removesuffix(")"), block.tokens, tuple(passages))
    return NewBlock(block.role, "", block.tokens, tuple(passages))


def _resent(found: Sequence[tuple[Block, int | None]]) -> ResentBlocks:
    blocks = [block for block, _ in found]
    places = [place or 0 for _, place in found]
    runs = [[n for _, n in run] for _, run in groupby(enumerate(places), lambda each: each[1] - each[0])]
    return ResentBlocks(
        _in_words(blocks),
        sum(block.tokens for block in blocks),
        sum(block.framework_tokens for block in blocks),
        " ".join(f"{run[0]}-{run[-1]}" for run in runs),
    )


def _in_words(blocks: Sequence[Block]) -> str:
    others = [f"the {block.role}" for block in blocks if block.role in _UNNUMBERED.values()]
    messages = len(blocks) - len(others)
    return " and ".join([*([counted(messages, "message")] if messages else []), *dict.fromkeys(others)])


def _remarks(sent: AttributedRequest) -> Iterator[str]:
    call = sent.call
    if sent.number != call.number:
        yield f"request {call.number}"
    if call.run:
        yield f"run {call.run}"
    if call.process > 1:
        yield f"process {call.process}"
    if call.injected:
        yield "injected fault"
    if call.response is None:
        yield "unanswered"


def _reply(call: ModelCall, texts: Texts) -> Iterator[Passage]:
    if call.response and call.failed:
        yield texts.passage("earlier_replies", call.response.body)
    if call.reply and call.reply.text:
        yield texts.passage("earlier_replies", call.reply.text)
    for made in call.reply.calls if call.reply else ():
        yield texts.passage("framing", f"calls {made.name}"[:_LONGEST_LABEL])
        yield texts.passage("earlier_replies", made.arguments)


def _ending(call: ModelCall) -> str:
    if call.response is None:
        return "no whole reply: the process was killed, or the client stopped waiting"
    if call.failed:
        return f"refused with status {call.response.status}"
    if call.cut:
        return "reply, of which only the first half was sent"
    return "reply, recorded for a request that differed" if call.match == "drifted" else "reply"
