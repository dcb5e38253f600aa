"""Turns a trace's spans into model calls."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from harness.recordings.call import History, ModelCall
from harness.recordings.conversations import ConversationFinder
from harness.recordings.formats.incomplete import unless_incomplete
from harness.recordings.formats.recording import FAILED, Recording
from harness.recordings.formats.spans.select import Tree, select_calls
from harness.recordings.formats.spans.span import Span
from harness.wire import EMBEDDING_PROTOCOLS
from harness.wire.billing_fields import read_priced_options
from harness.wire.conversation import Conversation, Message, Reply, Usage
from harness.wire.logged.calls import LoggedCall, guess_protocol, read_logged_reply, read_logged_request


def read_spans(spans: Iterable[Span]) -> Recording:
    tree = Tree(spans)
    reader = _Reader(tree)
    return Recording([reader.call(each) for each in select_calls(tree)])


class _Reader:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._history = History()
        self._finder = ConversationFinder()
        self._messages: dict[Message, Message] = {}
        self._reply_ids = {span.reply_id for span in tree.spans} - {""}
        self._sessions = {span.trace: span.session for span in reversed(tree.spans) if self._in_session(span)}

    def call(self, spans: Sequence[Span]) -> ModelCall:
        span = spans[0]
        around = [*spans, *self._tree.above(span)]
        logged = self._logged(spans)
        said = read_logged_reply(logged)
        reply = _with_bill(said or Reply(), spans)
        asked_for = _first(each.model for each in spans)
        api = "embed" if span.kind == "embedding" else " ".join(each.api for each in spans)
        protocol = guess_protocol(reply.model, reply.id, api)
        request = None if protocol in EMBEDDING_PROTOCOLS else read_logged_request(logged, protocol)
        if request:
            # A deployment has a name of its own, and only the reply names the model behind it.
            named = asked_for or request.model
            request = self._resolved(
                replace(request, model=named if named and named in reply.model else reply.model), span
            )
            reply = replace(reply, asked=request.priced)
            self._history.remember(request, reply)
        failed = span.failed and not span.usage
        session = _first(each.session for each in around if self._in_session(each))
        session = session or self._sessions.get(span.trace, "")
        call = ModelCall(
            request.protocol if request else protocol,
            request,
            None if failed else reply,
            url=_first(each.url for each in spans),
            response=FAILED if failed else None,
            conversation=self._finder.find(request, said, session, span.trace),
            agent=_first(each.agent for each in around),
            timestamp=span.start,
        )
        return call if failed else unless_incomplete(call)

    def _in_session(self, span: Span) -> bool:
        """Whether the span names a session. Microsoft's Agent Framework puts a reply's id in that field."""
        return bool(span.session) and span.session not in self._reply_ids

    def _logged(self, spans: Sequence[Span]) -> LoggedCall:
        parts = [span.logged for span in spans]
        parent = next(self._tree.above(spans[0]), None)
        of_agent = parent.logged.system if parent and parent.kind == "agent" else None
        return LoggedCall(
            [each for part in parts for each in part.inputs],
            [each for part in parts for each in part.outputs],
            next((part.system for part in parts if part.system), of_agent),
            next((part.tools for part in parts if part.tools), None),
            {name: value for part in reversed(parts) for name, value in part.options.items()},
        )

    def _resolved(self, request: Conversation, span: Span) -> Conversation:
        is_first = not any(each.role == "assistant" for each in request.messages)
        if span.session in self._reply_ids and span.session != span.reply_id and is_first:
            request = replace(request, previous_response_id=span.session)
        shared = tuple(map(self._messages.setdefault, request.messages, request.messages))
        return self._history.resolve(replace(request, messages=shared))


def _first(texts: Iterable[str]) -> str:
    return next(filter(None, texts), "")


def _with_bill(reply: Reply, spans: Sequence[Span]) -> Reply:
    tier = _first(span.service_tier for span in spans)
    return replace(
        reply,
        usage=_usage(reply.billed, spans),
        id=_first(span.reply_id for span in spans) or reply.id,
        model=_first((reply.model, *(span.answered_by for span in spans), *(span.model for span in spans))),
        served=read_priced_options({"service_tier": tier}, reply.served.choices) if tier else reply.served,
    )


def _usage(as_received: Usage | None, spans: Sequence[Span]) -> Usage | None:
    """The innermost span's usage, unless the logged reply or another span says more about the same bill."""
    usages = [span.usage for span in spans if span.usage]
    if not usages:
        return as_received
    alike = (
        each for each in (as_received, *usages) if each and each.output_tokens == usages[0].output_tokens
    )
    return max(alike, key=lambda each: each.cached_tokens + each.cache_write_tokens)
