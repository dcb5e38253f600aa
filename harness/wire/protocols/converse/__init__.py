"""Bedrock's Converse and ConverseStream."""

from urllib.parse import quote

from harness.wire.aws_event_stream import AWS_EVENT_STREAM
from harness.wire.conversation import Conversation
from harness.wire.protocols.converse import reply, request, stream
from harness.wire.protocols.protocol import Protocol, Terms
from harness.wire.providers import BEDROCK

_DEFAULT_MODEL = "global.anthropic.claude-sonnet-4-5-20250929-v1:0"


def _path(request: Conversation) -> str:
    return f"model/{quote(request.model, safe='')}/converse{'-stream' if request.stream else ''}"


PROTOCOL = Protocol(
    path=_path(Conversation("converse", _DEFAULT_MODEL, ())),
    path_pattern=r"model/.+/converse(?P<stream>-stream)?",
    path_for=_path,
    path_is_unique=True,
    count_pattern=r"model/.+/count-tokens",
    provider=BEDROCK,
    default_model=_DEFAULT_MODEL,
    id_prefixes=("", "tooluse_"),
    arguments_are_text=False,
    read_request=request.read_request,
    prompt_fields=request.PROMPT_FIELDS,
    terms=Terms(
        system="`system`",
        tools="`toolConfig.tools`",
        mark='a block `{"cachePoint": {"type": "default"}}` at the end of',
        lifetime="each `cachePoint`",
    ),
    read_reply=reply.read_reply,
    write_reply=reply.write_reply,
    write_error=reply.write_error,
    write_count=lambda tokens: {"inputTokens": tokens},
    join_stream=stream.join_stream,
    split_stream=stream.split_stream,
    stream_ended=stream.stream_ended,
    stream_type=AWS_EVENT_STREAM,
)
