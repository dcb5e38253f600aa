"""Anthropic Messages."""

from harness.wire.protocols.messages.reply import read_reply, write_error, write_reply
from harness.wire.protocols.messages.request import read_request
from harness.wire.protocols.messages.stream import join_stream, split_stream

PATH = "v1/messages"

__all__ = ["PATH", "join_stream", "read_reply", "read_request", "split_stream", "write_error", "write_reply"]
