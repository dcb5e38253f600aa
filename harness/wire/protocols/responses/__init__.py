"""OpenAI Responses."""

from harness.wire.protocols.chat.reply import write_error
from harness.wire.protocols.protocol import Protocol, Terms
from harness.wire.protocols.responses import reply, request, stream
from harness.wire.providers import OPENAI

PROTOCOL = Protocol(
    path="responses",
    provider=OPENAI,
    default_model="gpt-4o",
    id_prefixes=("resp_", "call_"),
    keeps_history=True,
    compact_path="responses/compact",
    poll_path=r"responses/resp_[\w-]+(/cancel)?",
    failed_statuses=("failed", "cancelled"),
    read_request=request.read_request,
    prompt_fields=request.PROMPT_FIELDS,
    terms=Terms(system="`instructions`", history="`input`"),
    read_reply=reply.read_reply,
    write_reply=reply.write_reply,
    write_error=write_error,
    join_stream=stream.join_stream,
    split_stream=stream.split_stream,
    stream_ended=stream.stream_ended,
)
