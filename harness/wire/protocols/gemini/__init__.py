"""Gemini's generateContent, on Google AI and on Vertex."""

from urllib.parse import quote

from harness.wire.conversation import Conversation
from harness.wire.protocols.gemini import reply, request, stream
from harness.wire.protocols.protocol import Protocol, Terms
from harness.wire.providers import GEMINI, GOOGLE_MODEL


def _path(request: Conversation) -> str:
    method = "streamGenerateContent" if request.stream else "generateContent"
    query = f"?{stream.AS_EVENTS}" if request.stream and not request.stream_as_list else ""
    return f"v1beta/models/{quote(request.model, safe='')}:{method}{query}"


PROTOCOL = Protocol(
    path=_path(Conversation("gemini", "gemini-2.5-flash", ())),
    path_pattern=rf"{GOOGLE_MODEL}(?:generateContent|(?P<stream>streamGenerateContent))",
    path_for=_path,
    path_is_unique=True,
    count_pattern=rf"{GOOGLE_MODEL}countTokens",
    cache_pattern=r"cachedContents(?:/[\w-]+)?",
    provider=GEMINI,
    default_model="gemini-2.5-flash",
    id_prefixes=("", "call_"),
    arguments_are_text=False,
    read_request=request.read_request,
    read_cached_content=request.read_cached_content,
    prompt_fields=request.PROMPT_FIELDS,
    terms=Terms(system="`systemInstruction`", tools="`functionDeclarations`", history="`contents`"),
    read_reply=reply.read_reply,
    write_reply=reply.write_reply,
    write_error=reply.write_error,
    write_count=lambda tokens: {"totalTokens": tokens},
    join_stream=stream.join_stream,
    split_stream=stream.split_stream,
    stream_ended=stream.stream_ended,
    read_events=stream.read_events,
    events_query=stream.AS_EVENTS,
    is_stream_as_list=stream.is_list,
)
