"""Finds large tool results that are sent again long after the model has read them."""

from collections.abc import Iterator
from dataclasses import replace

from harness.advice.change import Change, Options, Recorded, each_request, with_messages
from harness.advice.tool_results import distinct_results, in_words, is_result
from harness.tokens import count_text
from harness.wire.conversation import Conversation, Message

STUB = "[old result removed]"
_LEAST_TOKENS = 1000
_REPLIES = 2


def find(recorded: Recorded) -> Iterator[Options]:
    results = distinct_results(recorded.sent)
    if large := [place for text, place in results.items() if _is_large(text, place[0].request.model)]:
        yield [
            Change(
                f"Results of {_LEAST_TOKENS:,} tokens or more are sent again in every later call. "
                f"They come from {in_words(large)}.",
                f'Replace such a result with "{STUB}" once the model has replied twice after it. '
                "The model must then call the tool again if it needs the result.",
                each_request(_trimmed),
                changes_prompt=True,
            )
        ]


def _is_large(text: str, model: str) -> bool:
    return len(text) >= _LEAST_TOKENS and count_text(text, model) >= _LEAST_TOKENS


def _trimmed(request: Conversation) -> Conversation:
    messages: list[Message] = []
    replies = 0
    for message in reversed(request.messages):
        replies += message.role == "assistant"
        is_old = replies >= _REPLIES and is_result(message) and _is_large(message.text, request.model)
        messages.append(replace(message, text=STUB) if is_old else message)
    return with_messages(request, messages[::-1])
