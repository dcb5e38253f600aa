"""Anthropic Messages, at Anthropic and on Vertex."""

from harness.wire.protocols.messages import reply, request, stream
from harness.wire.protocols.protocol import Protocol, Terms
from harness.wire.providers import ANTHROPIC

PROTOCOL = Protocol(
    path="v1/messages",
    path_pattern=r"publishers/anthropic/models/[^/]+(?::|%3A)(?:r|streamR)awPredict",
    count_path="messages/count_tokens",
    count_pattern=r"publishers/anthropic/models/count-tokens(?::|%3A)rawPredict",
    provider=ANTHROPIC,
    default_model="claude-sonnet-4-5",
    id_prefixes=("msg_", "toolu_"),
    arguments_are_text=False,
    read_request=request.read_request,
    prompt_fields=request.PROMPT_FIELDS,
    terms=Terms(system="`system`"),
    read_reply=reply.read_reply,
    write_reply=reply.write_reply,
    write_error=reply.write_error,
    join_stream=stream.join_stream,
    split_stream=stream.split_stream,
    stream_ended=stream.stream_ended,
)
