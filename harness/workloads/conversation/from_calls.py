"""Puts recorded model calls, such as a cassette's, together into conversations."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from harness.scenario.conversation_transcript import Transcript
from harness.wire.conversation import Conversation, Message, Reply, Tool, Usage
from harness.workloads.conversation.from_messages import to_transcript
from harness.workloads.conversation.items_in_request import ShownItems


@dataclass
class Thread:
    """The calls of one conversation. Each adds what is new in its request, and its reply."""

    first_call: int
    model: str
    messages: list[Message] = field(default_factory=list)
    usages: list[Usage | None] = field(default_factory=list)
    requests: list[Conversation | None] = field(default_factory=list)
    """Both have an entry for each assistant message. It is None for one from before the recording."""
    tools: dict[str, Tool] = field(default_factory=dict)

    def add(self, request: Conversation, new: Iterable[Message], reply: Reply) -> None:
        for message in new:
            self.messages.append(message)
            if message.role == "assistant":
                self.usages.append(None)
                self.requests.append(None)
        self.messages.append(Message("assistant", reply.text, calls=reply.calls))
        self.usages.append(reply.billed)
        self.requests.append(request)
        self.tools |= {tool.name: tool for tool in request.tools if tool.name not in self.tools}

    def transcript(self, name: str) -> Transcript:
        whole = to_transcript(name, self.messages, list(self.tools.values()), self.usages, self.model)
        return _with_gaps(whole, self.requests[-len(whole.replies) :])


def to_threads(calls: Iterable[tuple[Conversation, Reply]]) -> list[Thread]:
    """A request goes on with the conversation whose latest reply is its own last assistant message."""
    threads: list[Thread] = []
    for number, (request, reply) in enumerate(calls, 1):
        replied = [index for index, message in enumerate(request.messages) if message.role == "assistant"]
        last = replied[-1] if replied else None
        said = _last_reply(request.messages[: last + 1]) if last is not None else None
        fitting = [thread for thread in reversed(threads) if said and _is_reply(said, thread.messages[-1])]
        # A request that comes again while some conversation waits for it is that one's, and no retry.
        waiting = [each for each in fitting if _goes_on(request, each)]
        retried = next((each for each in reversed(threads) if _is_retry(request, each)), None)
        if retried and not waiting:
            retried.messages[-1] = Message("assistant", reply.text, calls=reply.calls)
            retried.usages[-1] = reply.billed
        elif fitting and last is not None:
            (waiting or fitting)[0].add(request, request.messages[last + 1 :], reply)
        else:
            threads.append(Thread(number, request.model))
            threads[-1].add(request, request.messages, reply)
    return threads


def _last_reply(messages: tuple[Message, ...]) -> Message:
    """A protocol may send the text and the calls of one reply as several messages."""
    start = len(messages)
    while start and messages[start - 1].role == "assistant":
        start -= 1
    parts = messages[start:]
    calls = tuple(call for part in parts for call in part.calls)
    return Message("assistant", "".join(part.text for part in parts), calls=calls)


def _is_reply(sent: Message, recorded: Message) -> bool:
    if recorded.calls:
        ids = [(call.id, call.name) for call in recorded.calls]
        return ids == [(call.id, call.name) for call in sent.calls]
    return bool(recorded.text.strip()) and recorded.text.strip() in sent.text


def _goes_on(request: Conversation, thread: Thread) -> bool:
    latest = thread.requests[-1]
    return latest is not None and request.messages[: len(latest.messages)] == latest.messages


def _is_retry(request: Conversation, thread: Thread) -> bool:
    """A first request that comes again is another conversation with the same opening."""
    latest = thread.requests[-1]
    has_history = sum(message.role == "user" for message in request.messages) > 1 or any(
        message.calls for message in request.messages
    )
    return has_history and latest is not None and latest.messages == request.messages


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
