"""Puts recorded model calls, such as a cassette's or a trace's, together into conversations."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from harness.cassette.match.mask import mask
from harness.scenario.conversation_transcript import Transcript
from harness.wire.conversation import SYSTEM_ROLES, Conversation, Message, Reply, Usage
from harness.workloads.conversation.from_messages import CannotReplay, to_transcript
from harness.workloads.conversation.items_in_request import ShownItems, shows


@dataclass
class Thread:
    """The calls of one conversation. Each adds what is new in its request, and its reply."""

    first_call: int
    messages: list[Message] = field(default_factory=list)
    usages: list[Usage | None] = field(default_factory=list)
    requests: list[Conversation | None] = field(default_factory=list)
    """Both have an entry for each assistant message. It is None for one from before the recording."""
    has_examples: bool = False
    """Its first request has earlier turns that other conversations begin with too."""

    def add(self, request: Conversation, new: Iterable[Message], reply: Reply) -> None:
        for message in new:
            self.messages.append(message)
            if message.role == "assistant":
                self.usages.append(None)
                self.requests.append(None)
        self.messages.append(
            Message("assistant", reply.text, calls=reply.calls, attachments=reply.attachments)
        )
        self.usages.append(reply.billed)
        self.requests.append(request)

    def drop_reply(self) -> None:
        del self.messages[-1], self.usages[-1], self.requests[-1]

    @property
    def latest(self) -> Conversation:
        assert self.requests[-1]
        return self.requests[-1]

    def transcript(self, name: str) -> Transcript:
        if self.has_examples:
            raise CannotReplay(
                "it begins with example turns, which would be replayed as calls that were never made"
            )
        if changed := next(self._changes(), None):
            raise CannotReplay(f"its {changed} between calls, and a framework's agent keeps its own")
        whole = to_transcript(name, self.messages, self.latest.tools, self.usages, self.latest.model)
        requests = self.requests[-len(whole.replies) :]
        return replace(_with_gaps(whole, requests), begins_earlier=None in requests)

    def _changes(self) -> Iterator[str]:
        for request in filter(None, self.requests):
            if request.model != self.latest.model:
                yield "model changes"
            if _instructions(request) != _instructions(self.latest):
                yield "instructions change"
            if {tool.name for tool in request.tools} != {tool.name for tool in self.latest.tools}:
                yield "tools change"


class Exchange(NamedTuple):
    number: int
    request: Conversation
    reply: Reply
    session: str = ""
    """Calls of different sessions are never joined."""


def to_threads(calls: Iterable[Exchange]) -> list[Thread]:
    sessions: dict[str, list[Thread]] = defaultdict(list)
    openings: dict[int, tuple[Message, ...]] = {}
    for number, request, reply, session in calls:
        threads = sessions[session]
        end = _end_of_history(request.messages)
        if thread := _continued(threads, request.messages[:end]):
            thread.add(request, request.messages[end:], reply)
        elif thread := next((each for each in reversed(threads) if _is_retry(request, each)), None):
            thread.drop_reply()
            thread.add(request, (), reply)
        else:
            threads.append(Thread(number))
            threads[-1].add(request, request.messages, reply)
            openings[number] = _said(request.messages[:end])
    shared = Counter(opening for opening in openings.values() if any(each.role == "user" for each in opening))
    found = (thread for threads in sessions.values() for thread in threads)
    return [replace(each, has_examples=shared[openings[each.first_call]] > 1) for each in found]


def _continued(threads: Sequence[Thread], history: tuple[Message, ...]) -> Thread | None:
    """The conversation that a request with this history goes on with. `history` ends in a reply."""
    start = len(history)
    while start and history[start - 1].role == "assistant":
        start -= 1
    before, reply = _said(history[:start]), history[start:]
    repeating = [each for each in reversed(threads) if reply and _is_reply(reply, each.messages[-1])]
    # A framework may reword the reply, and then the messages before it decide.
    whole = (
        each for each in (*repeating, *reversed(threads)) if reply and _said(each.latest.messages) == before
    )
    # It may also leave earlier messages out, and then the reply and its question do.
    trimmed = (each for each in repeating if _same_question(before, each.messages))
    return next(whole, None) or next(trimmed, None)


def _end_of_history(messages: Sequence[Message]) -> int:
    return max((index + 1 for index, each in enumerate(messages) if each.role == "assistant"), default=0)


def _said(messages: Sequence[Message]) -> tuple[Message, ...]:
    return tuple(each for each in messages if each.role not in SYSTEM_ROLES)


def _instructions(request: Conversation) -> list[str]:
    """Return the system texts, with ids and dates masked because those change by themselves."""
    return [mask(each.text) for each in request.messages if each.role in SYSTEM_ROLES]


def _is_reply(sent: Sequence[Message], recorded: Message) -> bool:
    """Whether these messages repeat a reply. A protocol may split its text and calls into several."""
    if recorded.calls:
        ids = [(call.id, call.name) for call in recorded.calls]
        return ids == [(call.id, call.name) for part in sent for call in part.calls]
    return recorded.text.strip() == "".join(part.text for part in sent).strip()


def _same_question(sent: Sequence[Message], recorded: Sequence[Message]) -> bool:
    one, other = (next((m.text for m in reversed(each) if m.role == "user"), "") for each in (sent, recorded))
    return shows(one, other) or shows(other, one)


def _is_retry(request: Conversation, thread: Thread) -> bool:
    """Whether a request repeats the thread's latest. A repeated first request is a new conversation."""
    return sum(map(bool, thread.requests)) > 1 and thread.latest.messages == request.messages


def _with_gaps(transcript: Transcript, requests: list[Conversation | None]) -> Transcript:
    """Notes for each reply what its recorded request left out, which no framework then has to show."""
    items = list(transcript.items())
    shown = ShownItems(items, transcript.instructions)
    starts = {id(item.reply): index for index, item in reversed(list(enumerate(items)))}
    gaps = {
        id(reply): tuple(shown.missing(request, range(starts[id(reply)])))
        for reply, request in zip(transcript.replies, requests, strict=True)
        if request
    }
    turns = (
        replace(turn, replies=tuple(replace(each, not_shown=gaps.get(id(each), ())) for each in turn.replies))
        for turn in transcript.turns
    )
    return replace(transcript, turns=tuple(turns))
