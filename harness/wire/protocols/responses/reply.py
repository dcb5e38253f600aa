"""Reads and writes a whole Responses reply."""

from collections.abc import Iterator

from harness.wire.billing_fields import read_priced_options
from harness.wire.conversation import COMPACTION, CREATED, Conversation, Json, Message, Reply, WireError
from harness.wire.protocols.chat.reply import write_usage
from harness.wire.protocols.responses.request import read_items, read_items_by_id
from harness.wire.usage_fields import read_usage
from harness.wire.validate import a_text, an_object, objects

_HOSTED_CALLS = {
    "web_search_call": "web_search",
    "file_search_call": "file_search",
    "code_interpreter_call": "code_interpreter",
    "image_generation_call": "image_generation",
}


def read_reply(body: Json) -> Reply:
    reply = an_object(body, "the reply")
    if "output" not in reply:
        raise WireError("the reply has no `output`")
    reason = an_object(reply.get("incomplete_details"), "incomplete_details").get("reason")
    turns, _ = read_items(reply["output"], "output")
    if reply.get("object") == "response.compaction":
        # The other items are messages that the request held.
        kept = (each for turn in turns for each in turn.attachments if each.source == COMPACTION)
        turns = [Message("assistant", attachments=tuple(kept))]
    return Reply(
        text="".join(turn.text for turn in turns),
        calls=tuple(call for turn in turns for call in turn.calls),
        attachments=tuple(attachment for turn in turns for attachment in turn.attachments),
        usage=read_usage(reply.get("usage"), "input_tokens", "output_tokens"),
        id=a_text(reply.get("id"), "id"),
        model=a_text(reply.get("model"), "model"),
        cut_short=reply.get("status") == "incomplete" and reason != "content_filter",
        pending=reply.get("status") in ("queued", "in_progress"),
        served=read_priced_options(reply),
        hosted_calls=() if isinstance(reply["output"], str) else tuple(_hosted_calls(reply["output"])),
        items=tuple(read_items_by_id(reply["output"], "output").items()),
    )


def _hosted_calls(output: Json) -> Iterator[str]:
    for item in objects(output, "output"):
        tool = _HOSTED_CALLS.get(item.get("type") or "")
        # Opening a page and finding text in it are free.
        if tool and an_object(item.get("action"), "output.action").get("type", "search") == "search":
            yield tool


def write_reply(reply: Reply, request: Conversation) -> Json:
    status = "incomplete" if reply.cut_short else "completed"
    output: list[Json] = []
    if reply.text or not reply.calls:
        content = [{"type": "output_text", "text": reply.text, "annotations": [], "logprobs": []}]
        item_id = "msg_" + reply.id.removeprefix("resp_")
        output.append(
            {"type": "message", "id": item_id, "role": "assistant", "status": status, "content": content}
        )
    output += [
        {
            "type": "function_call",
            "id": "fc_" + call.id.removeprefix("call_"),
            "call_id": call.id,
            "name": call.name,
            "arguments": call.arguments,
            "status": status,
        }
        for call in reply.calls
    ]
    return {
        "id": reply.id,
        "object": "response",
        "created_at": CREATED,
        "status": status,
        "error": None,
        "incomplete_details": {"reason": "max_output_tokens"} if reply.cut_short else None,
        "model": reply.model or request.model,
        "output": output,
        "parallel_tool_calls": request.parallel_calls,
        "tool_choice": request.tool_choice,
        "tools": [],
        "usage": write_usage(reply.usage, "input_tokens", "output_tokens"),
    }
