"""Counts the output tokens of a reply."""

from harness.tokens.layouts.claude import claude_call_tokens
from harness.tokens.layouts.openai.turns import PARALLEL, write_parallel_calls
from harness.tokens.models import identify
from harness.tokens.text import tokens_in
from harness.wire.conversation import Reply

# ` to=`, the content type, and the marks around the arguments.
_CALL = 6
_END = 1
# The headers of a reasoning model's thought and of what follows it.
_CHANNELS = 9


def count_reply(reply: Reply, model: str) -> int:
    """What can be seen of a reply, as Chat Completions bills it. Hidden reasoning comes on top."""
    known = identify(model)
    tokens = tokens_in(reply.text, known)
    if known.is_claude:
        return tokens + sum(claude_call_tokens(call.name, call.arguments, known) for call in reply.calls)
    tokens += _CHANNELS * known.has_channels
    if not reply.calls:
        return tokens if known.has_channels else tokens + _END
    if len(reply.calls) == 1:
        recipient, arguments = f"functions.{reply.calls[0].name}", reply.calls[0].arguments
    else:
        recipient, arguments = PARALLEL, write_parallel_calls(reply.calls)
    return tokens + _CALL + tokens_in(recipient, known) + tokens_in(arguments, known)
