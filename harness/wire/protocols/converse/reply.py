"""Reads and writes a whole reply of Bedrock's Converse."""

from harness.wire.aws_event_stream import ERROR_TYPE
from harness.wire.conversation import Conversation, Json, Reply, Usage, WireError
from harness.wire.protocols.converse.request import read_message, read_priced_options
from harness.wire.validate import a_count, a_text, an_object, objects, parse_json

_ERRORS = {400: "ValidationException", 429: "ThrottlingException", 500: "InternalServerException"}


def read_reply(body: Json) -> Reply:
    reply, where = an_object(body, "the reply"), "output.message.content"
    if "output" not in reply:
        raise WireError("the reply has no `output`")
    content = an_object(an_object(reply["output"], "output").get("message"), "output.message").get("content")
    message = read_message("assistant", objects(content, where), {}, where)
    router = an_object(an_object(reply.get("trace"), "trace").get("promptRouter"), "trace.promptRouter")
    own = reply.get("additionalModelResponseFields")
    return Reply(
        text=message.text,
        calls=message.calls,
        attachments=message.attachments,
        usage=read_usage(an_object(reply.get("usage"), "usage")),
        served=read_priced_options(reply),
        id=str(own.get("id", "")) if isinstance(own, dict) else "",
        model=a_text(router.get("invokedModelId"), "invokedModelId").rpartition("/")[2],
        cut_short=reply.get("stopReason") in ("max_tokens", "model_context_window_exceeded"),
    )


def read_usage(usage: dict[str, Json]) -> Usage | None:
    """Read the usage. Its `inputTokens` leaves out what was read from the cache and written to it."""
    if usage.get("inputTokens") is None:
        return None
    fresh, output, read, written = (
        a_count(usage.get(f"{name}Tokens"), f"usage.{name}Tokens")
        for name in ("input", "output", "cacheReadInput", "cacheWriteInput")
    )
    details = objects(usage.get("cacheDetails"), "usage.cacheDetails")
    long = sum(
        a_count(each.get("inputTokens"), "cacheDetails") for each in details if each.get("ttl") == "1h"
    )
    return Usage(
        fresh + read + written, output, read, written, long_cache_write_tokens=long if details else None
    )


def write_reply(reply: Reply, request: Conversation) -> Json:
    content: list[Json] = [{"text": reply.text}] if reply.text else []
    content += [
        {
            "toolUse": {
                "toolUseId": call.id,
                "name": call.name,
                "input": parse_json(call.arguments, "an input"),
            }
        }
        for call in reply.calls
    ]
    usage = reply.usage or Usage(0, 0)
    cache = {"cacheReadInputTokens": usage.cached_tokens, "cacheWriteInputTokens": usage.cache_write_tokens}
    return {
        "output": {"message": {"role": "assistant", "content": content}},
        "stopReason": "max_tokens" if reply.cut_short else "tool_use" if reply.calls else "end_turn",
        "usage": {
            "inputTokens": usage.input_tokens - sum(cache.values()),
            "outputTokens": usage.output_tokens,
            "totalTokens": usage.input_tokens + usage.output_tokens,
            **(cache if any(cache.values()) else {}),
        },
        "metrics": {"latencyMs": 0},
        # Converse has no id for a reply, but passes the model's own on when it is asked to.
        "additionalModelResponseFields": {"id": reply.id},
    }


def write_error(message: str, status: int) -> Json:
    return {ERROR_TYPE: _ERRORS.get(status, "ServiceUnavailableException"), "message": message}
