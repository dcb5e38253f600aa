"""OpenAI embeddings. Each input is one user message, and nothing is streamed."""

import base64
import struct
from collections.abc import Iterable, Iterator

from harness.wire.conversation import Conversation, Json, Message, Reply, WireError
from harness.wire.protocols.chat.reply import read_usage, write_error
from harness.wire.sse import Event
from harness.wire.validate import a_count, a_text, an_object

PATH = "embeddings"

__all__ = ["PATH", "join_stream", "read_reply", "read_request", "split_stream", "write_error", "write_reply"]


def read_request(body: Json) -> Conversation:
    request = an_object(body, "the request")
    if "input" not in request:
        raise WireError("the request has no `input`")
    given = request["input"]
    several = isinstance(given, list) and not _token_ids(given)
    return Conversation(
        protocol="embeddings",
        model=a_text(request.get("model"), "model"),
        messages=tuple(
            Message("user", token_ids=tuple(each))
            if _token_ids(each)
            else Message("user", a_text(each, "input"))
            for each in (given if several else [given])
        ),
        dimensions=a_count(request.get("dimensions"), "dimensions") or None,
        packed_vectors=request.get("encoding_format") == "base64",
    )


def _token_ids(value: Json) -> bool:
    return isinstance(value, list) and bool(value) and all(type(item) is int for item in value)


def read_reply(body: Json) -> Reply:
    """The vectors are left unread, because no figure needs them."""
    reply = an_object(body, "the reply")
    usage = read_usage(reply.get("usage"), "prompt_tokens", "completion_tokens")
    return Reply(usage=usage, id=a_text(reply.get("id"), "id"), model=a_text(reply.get("model"), "model"))


def write_reply(reply: Reply, request: Conversation) -> Json:
    def written(vector: tuple[float, ...]) -> Json:
        return (
            base64.b64encode(struct.pack(f"<{len(vector)}f", *vector)).decode()
            if request.packed_vectors
            else vector
        )

    tokens = reply.usage.input_tokens if reply.usage else 0
    return {
        "id": reply.id,
        "object": "list",
        "model": reply.model or request.model,
        "data": [
            {"object": "embedding", "index": index, "embedding": written(vector)}
            for index, vector in enumerate(reply.vectors)
        ],
        "usage": {"prompt_tokens": tokens, "total_tokens": tokens},
    }


def join_stream(events: Iterable[Event]) -> Json:
    raise WireError("embeddings are never streamed")


def split_stream(body: Json, request: Conversation) -> Iterator[Event]:
    raise WireError("embeddings are never streamed")
