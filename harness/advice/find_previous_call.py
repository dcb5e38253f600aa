"""Finds the earlier call that each call continues, also where the text before its reply has changed."""

from collections.abc import Hashable, Sequence

from harness.cassette.match.mask import mask
from harness.recordings.call import ModelCall
from harness.wire.conversation import Conversation, Message, Reply


def last_reply(request: Conversation) -> int:
    """The index of the model's last message, or 0."""
    messages = request.messages
    return next((index for index in reversed(range(len(messages))) if messages[index].role == "assistant"), 0)


def continued(calls: Sequence[ModelCall]) -> list[int | None]:
    """For each call, the index of the one whose reply is the last in its history."""
    answered: dict[Hashable, int] = {}
    parents = []
    for index, call in enumerate(calls):
        messages, last = call.request.messages, last_reply(call.request)
        key = _exchange(messages[last - 1], messages[last]) if last else None
        parents.append(answered.get((call.conversation, key), answered.get(key)))
        if call.reply and messages:
            key = _exchange(messages[-1], call.reply)
            answered[key] = answered[call.conversation, key] = index
    return parents


def _exchange(asked: Message, reply: Message | Reply) -> Hashable:
    if reply.calls:
        return reply.calls[-1].id, reply.calls[-1].name
    return mask(asked.text[-200:]), reply.text.strip()
