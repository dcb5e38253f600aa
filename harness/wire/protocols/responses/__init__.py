"""OpenAI Responses."""

from harness.wire.protocols.chat.reply import write_error
from harness.wire.protocols.responses.reply import read_reply, write_reply
from harness.wire.protocols.responses.request import read_request
from harness.wire.protocols.responses.stream import join_stream, split_stream

PATH = "responses"

__all__ = ["PATH", "join_stream", "read_reply", "read_request", "split_stream", "write_error", "write_reply"]
