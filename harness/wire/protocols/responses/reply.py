"""Reads and writes a whole Responses reply."""

from harness.wire.conversation import CREATED, Conversation, Json, Reply, WireError
from harness.wire.protocols.chat.reply import read_usage, write_usage
from harness.wire.protocols.responses.request import read_items
from harness.wire.validate import a_text, an_object


def read_reply(body: Json) -> Reply:
    reply = an_object(body, "the reply")
    if "output" not in reply:
        raise WireError("the reply has no `output`")
    reason = an_object(reply.get("incomplete_details"), "incomplete_details").get("reason")
    turns = read_items(reply["output"], "output")
    return Reply(
        text="".join(turn.text for turn in turns),
        calls=tuple(call for turn in turns for call in turn.calls),
        attachments=tuple(attachment for turn in turns for attachment in turn.attachments),
        usage=read_usage(reply.get("usage"), "input_tokens", "output_tokens"),
        id=a_text(reply.get("id"), "id"),
        model=a_text(reply.get("model"), "model"),
        cut_short=reply.get("status") == "incomplete" and reason != "content_filter",
    )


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
