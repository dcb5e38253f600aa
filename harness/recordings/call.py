"""One model call, whether it comes from the gateway, a journal, a cassette, a trace or a log."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from harness.journal.events import Match, Request
from harness.tokens import Count, count_reply, count_request
from harness.wire import EMBEDDING_PROTOCOLS, ProtocolName
from harness.wire.conversation import Conversation, Message, Reply, Usage, WireError
from harness.wire.deduplicated_json import SplitJson, split_json
from harness.wire.protocols import (
    PROTOCOLS,
    Payload,
    caching_protocol_at,
    read_payload,
    read_request,
    with_model_in_url,
)
from harness.wire.stored_items import with_stored_items
from harness.wire.validate import parse_json


@dataclass(frozen=True, eq=False)
class ModelCall:
    protocol: ProtocolName
    parsed: Conversation | None
    """The request, with the history that the provider keeps filled in. None if it cannot be read."""
    reply: Reply | None = None
    """None if the call failed, got no response, or got one that cannot be read."""
    error: str | None = None
    """Why the request or the reply cannot be read."""
    number: int = 0
    """Its place among the model calls of its file or run, from 1."""
    url: str = ""
    sent: str | SplitJson | Request = ""
    """The request's body, or the journal's event that has it, which may have left it on disk."""
    response: Payload | None = None
    """None for a request that was refused, was in flight at a kill, or that the client gave up on."""
    literal: bool = False
    """`parsed` is what the body alone says: neither the URL nor an earlier reply has added to it."""
    scripted: bool = False
    """The scripted model wrote the reply."""
    stale: bool = False
    """The reply was recorded for another request, so its usage is not this call's bill."""
    hidden_output_tokens: int = 0
    """Reasoning that was billed when the reply was recorded, and that its replay does not show."""

    # These are for a call that was read from a file.
    conversation: str = ""
    """The id of its session or trace, or else a name that the calls of its conversation share."""
    agent: str = ""
    """The agent's name, where the file gives one."""
    timestamp: float | None = None
    """When it was made, in seconds since 1970. A coding agent's log says only when its reply came."""
    missing: str = ""
    """What the file lacks of the request, as a clause. `parsed` is then None, as a count would be too low."""
    partial: Conversation | None = None
    """The part of the request that such a file does hold."""

    # Only a journal knows the rest. See its events.
    process: int = 1
    run: int = 0
    began: float = 0.0
    ended: float | None = None
    match: Match | None = None
    cut: bool = False
    retried: bool = False
    """Its response is one after which the providers' SDKs send the request again."""
    played: tuple[int, int] | None = None
    injected: bool = False
    """A fault made up its reply, so a cassette must not hold it."""

    @property
    def request(self) -> Conversation:
        """`parsed`, for code that needs it. Raises WireError if the request cannot be read."""
        if self.parsed is None:
            raise WireError(self.unread)
        return self.parsed

    @property
    def shown(self) -> Conversation | None:
        """The request, or as much of it as the file holds."""
        return self.parsed or self.partial

    @property
    def body(self) -> str:
        return str(self.held_body)

    @property
    def held_body(self) -> str | SplitJson:
        """The body, which is not joined if it is held in pieces."""
        return self.sent.sent if isinstance(self.sent, Request) else self.sent

    @property
    def split_body(self) -> SplitJson:
        return split_json(self.held_body)

    @property
    def unread(self) -> str | None:
        """`error` as a clause that says which side it is about."""
        if self.missing:
            return self.missing
        if self.parsed is None:
            return self.error if self.body.strip() else "the request's body was not recorded"
        return self.error and f"a reply cannot be read ({self.error})"

    @property
    def embeds(self) -> bool:
        return self.protocol in EMBEDDING_PROTOCOLS

    @property
    def failed(self) -> bool:
        return self.response is not None and not self.response.ok

    @property
    def model(self) -> str:
        return (self.shown and self.shown.model) or (self.reply and self.reply.model) or ""

    @property
    def billed(self) -> Usage | None:
        return self.reply.billed if self.reply and not self.stale else None

    @cached_property
    def count(self) -> Count:
        return count_request(self.request)

    @property
    def output_tokens(self) -> int | None:
        if self.reply is None:
            return None
        extra = self.reply.billed.extra if self.reply.billed else ()
        choices = round(self.choice_output_tokens * self.reply.served.choices)
        return choices + sum(each.output_tokens for each in extra)

    @property
    def choice_output_tokens(self) -> float:
        """The output of one choice, without the work that is billed on top. `call_cost` takes this."""
        if self.reply is None:
            return 0
        billed, choices = self.reply.billed, self.reply.served.choices
        # Only the provider knows what it spent on hidden reasoning.
        if billed and (billed.output_tokens or not (self.reply.text or self.reply.calls)):
            return billed.output_tokens / choices
        return count_reply(self.reply, self.model) + self.hidden_output_tokens / choices

    @property
    def total_tokens(self) -> int:
        return self.count.total + (self.output_tokens or 0)


class History:
    """Rebuilds what a provider keeps and bills each time.

    That is the history behind `previous_response_id`, the item behind `item_reference`, and cached content.
    """

    def __init__(self) -> None:
        self._behind: dict[str, tuple[tuple[Message, ...], str | None]] = {}
        self._items: dict[str, Message] = {}
        self.cached: dict[str, Conversation] = {}
        """By the source of the attachment that names it."""

    def resolve(self, request: Conversation) -> Conversation:
        """The request with its hidden messages in place. An id that was never seen stays, unresolved."""
        for named in request.attachments if self.cached else ():
            if cached := self.cached.get(named.source):
                return replace(
                    request,
                    messages=(*cached.messages, *request.messages),
                    tools=(*cached.tools, *request.tools),
                    attachments=(
                        *cached.attachments,
                        *(each for each in request.attachments if each != named),
                    ),
                    cached_messages=len(cached.messages),
                )
        request = with_stored_items(request, self._items)
        if request.previous_response_id not in self._behind:
            return request
        hidden, unresolved = self._behind[request.previous_response_id]
        own = int(request.has_instructions)
        messages = (*request.messages[:own], *hidden, *request.messages[own:])
        marks = tuple(replace(mark, index=mark.index + len(hidden)) for mark in request.cache_breakpoints)
        return replace(request, messages=messages, previous_response_id=unresolved, cache_breakpoints=marks)

    def remember(self, resolved: Conversation, reply: Reply) -> None:
        self._items.update(reply.items)
        if PROTOCOLS[resolved.protocol].keeps_history and reply.id:
            said = Message(
                "assistant", reply.text, calls=reply.calls, attachments=reply.attachments, stored=True
            )
            inherited = resolved.messages[int(resolved.has_instructions) :]
            self._behind[reply.id] = ((*inherited, said), resolved.previous_response_id)


class CallReader:
    """Reads the calls of one run in their order, since a request can continue an earlier reply."""

    def __init__(self, share_messages: bool = False) -> None:
        """With `share_messages`, a message that is sent a thousand times is held once."""
        self._history = History()
        self._pending: dict[str, Conversation] = {}
        self._messages: dict[Message, Message] | None = {} if share_messages else None

    def read(
        self,
        protocol: ProtocolName,
        path: str,
        sent: str | SplitJson | Request,
        response: Payload | None = None,
        known: Conversation | None = None,
        **fields: Any,
    ) -> ModelCall:
        """Read one call. `known` is its body if that has been read already, and `fields` are the call's."""
        parsed = reply = error = None
        try:
            reply = read_payload(protocol, response) if response and response.ok else None
        except WireError as problem:
            error = str(problem)
        try:
            known = known or self._shared(
                read_request(protocol, sent.sent if isinstance(sent, Request) else sent)
            )
            parsed = self._history.resolve(with_model_in_url(known, path))
        except WireError as problem:
            error = str(problem)
        if parsed and reply:
            reply = self._answered(parsed, reply)
        return ModelCall(
            protocol, parsed, reply, error, sent=sent, response=response, literal=parsed is known, **fields
        )

    def remember(self, call: ModelCall, response: Payload) -> None:
        """Take note of the response to a call that was read without one."""
        if call.parsed and response.ok and PROTOCOLS[call.protocol].keeps_history:
            with suppress(WireError):
                self._answered(call.parsed, read_payload(call.protocol, response))

    def read_other(self, url: str, body: str, response: Payload) -> Reply | None:
        """Read a request that is no model call. It may hold the reply to a call in the background."""
        caching = caching_protocol_at(urlsplit(url).path) if body and response.ok else None
        if caching and (read_cached := PROTOCOLS[caching].read_cached_content):
            with suppress(WireError):
                name, content = read_cached(parse_json(body, "it"), parse_json(response.body, "its reply"))
                # A request that only extends its lifetime has none.
                if content.messages or content.tools:
                    self._history.cached[name] = content
        path = urlsplit(url).path.split("/") if self._pending and response.ok else ()
        for reply_id in self._pending.keys() & path:
            with suppress(WireError):
                request = self._pending[reply_id]
                reply = read_payload(request.protocol, response)
                if not reply.pending and reply.id == reply_id:
                    return self._answered(self._pending.pop(reply_id), reply)
        return None

    def _answered(self, request: Conversation, reply: Reply) -> Reply:
        self._history.remember(request, reply)
        if reply.pending:
            self._pending[reply.id] = request
        return reply if request.priced == reply.asked else replace(reply, asked=request.priced)

    def _shared(self, request: Conversation) -> Conversation:
        if self._messages is None or PROTOCOLS[request.protocol].shares_messages:
            return request
        return replace(
            request, messages=tuple(map(self._messages.setdefault, request.messages, request.messages))
        )


def finish_pending(calls: list[ModelCall], reply: Reply) -> None:
    """Give the call that began in the background its finished reply. Its response stays as it was sent."""
    for index in reversed(range(len(calls))):
        if (begun := calls[index].reply) and begun.pending and begun.id == reply.id:
            finished = replace(calls[index], reply=reply)
            calls[index] = without_usage(finished) if finished.scripted else finished
            return


def without_usage(call: ModelCall) -> ModelCall:
    return replace(call, reply=replace(call.reply, usage=None)) if call.reply else call
