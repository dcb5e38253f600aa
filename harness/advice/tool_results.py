"""Finds the tool results in requests, and rewrites their texts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from harness.advice.change import Rewrite, Sent, each_request, named, with_messages
from harness.wire.conversation import Conversation, Message

OBSERVATION = "Observation:"


def is_result(message: Message) -> bool:
    return message.role == "tool" or (message.role == "user" and message.text.startswith(OBSERVATION))


def distinct_results(sent: Sequence[Sent]) -> dict[str, tuple[Sent, int]]:
    """Each result's text, with the first call and message that hold it."""
    results: dict[str, tuple[Sent, int]] = {}
    for each in sent:
        for index, message in enumerate(each.request.messages):
            if message.text not in results and is_result(message):
                results[message.text] = each, index
    return results


def replacing(texts: Mapping[str, str]) -> Rewrite:
    def rewrite(request: Conversation) -> Conversation:
        messages = [
            replace(each, text=texts[each.text]) if each.text in texts and is_result(each) else each
            for each in request.messages
        ]
        return with_messages(request, messages)

    return each_request(rewrite)


def in_words(places: Iterable[tuple[Sent, int]]) -> str:
    """The tools that gave these results, and where the first of them stands."""
    listed = list(places)
    tools = named(_tool_of(sent.request.messages[index], sent.request) for sent, index in listed)
    return f"{tools} (first in call {listed[0][0].number}, message {listed[0][1] + 1})"


def _tool_of(result: Message, request: Conversation) -> str:
    calls = (call for message in reversed(request.messages) for call in message.calls)
    return next((call.name for call in calls if call.id == result.call_id), result.name or "a tool")
