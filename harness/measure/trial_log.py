"""A journal, read into the form that metrics and checks ask their questions of."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from harness.journal.events import (
    Event,
    Exited,
    Injected,
    Observed,
    Opened,
    Request,
    Response,
    Stamped,
    ToolCalled,
)
from harness.scenario.model import Scenario
from harness.scenario.visible_text import VisibleText
from harness.tokens import Count, count_request
from harness.wire import EMBEDDING_PROTOCOLS
from harness.wire.conversation import Conversation, Message, Reply
from harness.wire.history import History
from harness.wire.protocols import Payload, read_payload, read_request

Kind = TypeVar("Kind", bound=Stamped)
_IN_TRANSIT = ("timeout", "cut-reply", "short-stream")
"""The faults that hold or cut the source's own reply, and put none in its place."""


@dataclass(frozen=True)
class ModelCall:
    request: Request
    response: Response | None
    """None for a request that was in flight at a kill, or that the client gave up on."""
    history: History
    """What the trial's earlier replies left with the provider."""
    injected: bool = False
    """A fault made up its reply, so a cassette must not hold it."""
    known: dict[Message, Message] = field(default_factory=dict, repr=False, compare=False)
    """The trial's messages, so that one that is sent a thousand times is held once."""

    @cached_property
    def payload(self) -> Payload | None:
        sent = self.response
        return Payload(sent.status, sent.content_type, sent.body) if sent else None

    @property
    def failed(self) -> bool:
        return self.payload is not None and not self.payload.ok

    @cached_property
    def conversation(self) -> Conversation:
        sent = read_request(self.request.protocol, self.request.body)
        # The reader of Chat Completions does this itself.
        if sent.protocol != "chat":
            sent = replace(sent, messages=tuple(map(self.known.setdefault, sent.messages, sent.messages)))
        return self.history.resolve(sent)

    @cached_property
    def reply(self) -> Reply | None:
        return read_payload(self.request.protocol, self.payload) if self.payload and self.payload.ok else None

    @cached_property
    def count(self) -> Count:
        return count_request(self.conversation)

    @cached_property
    def visible(self) -> VisibleText:
        return VisibleText(self.conversation.texts())


class TrialLog:
    def __init__(self, events: Sequence[Event]) -> None:
        self.events = events
        (self.opened,) = self.all(Opened)
        self.scenario = Scenario.model_validate(self.opened.scenario)
        responses = {(response.run, response.call): response for response in self.all(Response)}
        history = History()
        hit = {event.call for event in self.all(Injected) if event.fault not in _IN_TRANSIT}
        known: dict[Message, Message] = {}
        self.calls = [
            ModelCall(
                request, responses.get((request.run, request.call)), history, request.call in hit, known
            )
            for request in self.all(Request)
        ]
        for call in self.calls:
            if call.request.protocol == "responses" and call.reply:
                history.remember(call.conversation, call.reply)
        self.generations = [
            call
            for call in self.calls
            if not call.failed and call.request.protocol not in EMBEDDING_PROTOCOLS
        ]
        """The requests that a provider would bill as generations."""
        self.steps = [call for call in self.all(ToolCalled) if call.step is not None]
        """The tool calls that were steps of the scenario."""

    def all(self, kind: type[Kind], process: int | None = None) -> list[Kind]:
        return [
            event for event in self.events if isinstance(event, kind) and process in (None, event.process)
        ]

    def first(self, kind: type[Kind], process: int | None = None) -> Kind | None:
        return next(iter(self.all(kind, process)), None)

    def observed(self, name: str, process: int | None = None) -> list[Observed]:
        return [event for event in self.all(Observed, process) if event.name == name]

    @cached_property
    def runs(self) -> list["TrialLog"]:
        """Each concurrent run or branch as a trial of its own."""
        records = []
        for run in range(1, self.scenario.runs + 1):
            opened = self.opened.model_copy(update={"scenario": self.scenario.for_run(run).model_dump()})
            records.append(TrialLog([opened, *(event for event in self.events[1:] if event.run in (0, run))]))
        return records

    @property
    def interrupted(self) -> bool:
        return len(self.all(Exited)) > 1
