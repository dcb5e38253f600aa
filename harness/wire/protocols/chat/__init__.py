"""OpenAI Chat Completions."""

from harness.wire.protocols.chat.reply import read_reply, write_error, write_reply
from harness.wire.protocols.chat.request import read_request
from harness.wire.protocols.chat.stream import join_stream, split_stream

PATH = "chat/completions"

__all__ = ["PATH", "join_stream", "read_reply", "read_request", "split_stream", "write_error", "write_reply"]
