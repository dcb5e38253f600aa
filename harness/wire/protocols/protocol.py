"""What each protocol has to provide."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from harness.wire import sse
from harness.wire.conversation import Conversation, Json, Reply
from harness.wire.providers import Provider
from harness.wire.sse import Event

Decoder = Callable[[str, tuple[int, ...]], str]
"""Takes a model's name and token ids, and gives their text."""


class Terms(NamedTuple):
    """A protocol's words for the parts of a request, for advice that users must find in their code."""

    system: str = "the system message"
    tools: str = "`tools`"
    history: str = "`messages`"
    mark: str = '`"cache_control": {"type": "ephemeral"}` on the last content block of'
    """A cache mark, for a model that caches only up to one. The marked message is named next."""
    lifetime: str = "each `cache_control`"
    """What holds the `ttl` of such a mark."""


@dataclass(frozen=True, kw_only=True)
class Protocol:
    """One API for model calls. Its functions raise WireError for a body that has the wrong shape."""

    path: str
    """Below the provider's base URL. Where paths name the model, this is an example."""
    path_pattern: str | None = None
    """For the end of a path that names the model. Its group `stream` matches if a stream is asked for."""
    path_for: Callable[[Conversation], str] | None = None
    """Writes the path that names a request's model, with its query."""
    provider: Provider
    default_model: str = ""
    """Published links to evidence depend on it."""
    id_prefixes: tuple[str, str] = ("", "")
    """How the ids of a reply and of a tool call begin. Some clients look at that."""

    read_request: Callable[[Json], Conversation]
    prompt_fields: frozenset[str] = frozenset()
    """The prompt's fields that it reads: at the top, or after `tool.`, `message.` or `content.`."""
    terms: Terms = field(default_factory=Terms)
    read_reply: Callable[[Json], Reply]
    write_reply: Callable[[Reply, Conversation], Json]
    write_error: Callable[[str, int], Json]
    """Takes the message and the HTTP status."""

    join_stream: Callable[[Iterable[Event]], Json]
    split_stream: Callable[[Json, Conversation], Iterator[Event]]
    stream_ended: Callable[[Json, list[Event]], bool] = lambda whole, events: True
    """Whether a stream, given joined and as its events, reached its end."""
    stream_type: str = sse.EVENT_STREAM
    read_events: Callable[[str], list[Event]] = sse.read_events
    events_query: str | None = None
    """The query that asks for a stream as events. Without it, the stream is one JSON array."""
    is_stream_as_list: Callable[[str], bool] = lambda body: False

    failed_statuses: tuple[str, ...] = ()
    """The values of a reply's `status` field that mean failure."""
    count_path: str | None = None
    """Where the provider counts a request's tokens for free."""
    count_pattern: str | None = None
    """The same, for a path that names the model."""
    cache_pattern: str | None = None
    """The path at which a client stores the start of a prompt, which later requests refer to by name."""
    read_cached_content: Callable[[Json, Json], tuple[str, Conversation]] | None = None
    """Reads a request to that path and its reply. Gives the stored content's name, and the content."""
    compact_path: str | None = None
    """Where the provider takes the same request to shorten its history, and bills it as a call."""
    poll_path: str | None = None
    """A pattern for where a client fetches or cancels a reply that is written in the background."""
    write_count: Callable[[int], Json] = lambda tokens: {"input_tokens": tokens}
    decode_token_ids: Callable[[str, Decoder], str] = lambda body, decode: body
    """Gives a request's body with text in place of any token ids."""
    keeps_history: bool = False
    """The provider stores replies, and a request can continue one by its id."""
    arguments_are_text: bool = True
    """A tool call's arguments are sent as JSON text, which can be malformed."""
    shares_messages: bool = False
    """`read_request` itself reuses the messages that an earlier request had."""
    path_is_unique: bool = False
    """No other kind of service has such a path. Mail APIs have paths that end in /messages too."""

    def matches(self, path: str) -> bool:
        if f"/{path}".rstrip("/").endswith(f"/{self.path}") or self.compacts_at(path):
            return True
        return bool(ends_with(path, self.path_pattern)) and not self.counts_at(path)

    def counts_at(self, path: str) -> bool:
        return bool(
            (self.count_path and path.endswith(self.count_path)) or ends_with(path, self.count_pattern)
        )

    def path_of(self, request: Conversation) -> str:
        """The path and query below the provider's base URL at which this request is made."""
        if self.path_for:
            return self.path_for(request)
        return (request.compacts and self.compact_path) or self.path

    def compacts_at(self, path: str) -> bool:
        return bool(self.compact_path) and f"/{path}".rstrip("/").endswith(f"/{self.compact_path}")


def ends_with(path: str, pattern: str | None) -> re.Match[str] | None:
    return re.search(f"(?:^|/)(?:{pattern})$", path) if pattern else None
