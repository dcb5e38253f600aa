"""Joins the items of a request into messages, and puts stored items in the place of references to them.

An item is a part of a turn, such as its text or one of its calls. The provider keeps those of its replies, so
a client can send an item's id and is billed for its content.
"""

from collections.abc import Mapping
from dataclasses import replace

from harness.wire.conversation import COMPACTION, Conversation, Message


def add_item(messages: list[Message], item: Message) -> None:
    """Append an item, or join it to the last message if it continues that turn."""
    if messages and _same_turn(messages[-1], item):
        begun = messages.pop()
        item = replace(
            begun,
            text=begun.text + item.text,
            calls=begun.calls + item.calls,
            attachments=begun.attachments + item.attachments,
            stored=item.stored,
        )
    messages.append(item)


def with_stored_items(request: Conversation, stored: Mapping[str, Message]) -> Conversation:
    """The request as if it held each stored item that it refers to. A reference to any other stays."""
    if not (stored and any(_referred_id(each) in stored for each in request.messages if each.attachments)):
        return request
    messages: list[Message] = []
    places = []
    for message in request.messages:
        add_item(messages, stored.get(_referred_id(message), message))
        places.append(len(messages) - 1)
    marks = (
        replace(mark, index=places[mark.index]) if mark.after == "message" else mark
        for mark in request.cache_breakpoints
    )
    return replace(request, messages=tuple(messages), cache_breakpoints=tuple(marks))


def _referred_id(message: Message) -> str:
    """The id of the stored item that the message stands for. It is empty for any other message."""
    first = message.attachments[0] if message.attachments else None
    return first.source if first and first.kind == "stored input" and first.source != COMPACTION else ""


def _same_turn(begun: Message, following: Message) -> bool:
    """Whether an item continues a turn, which comes as its reasoning, its text, and then each call."""
    # A reference stays apart until it is known what it stands for.
    if not begun.role == following.role == "assistant" or _referred_id(begun) or _referred_id(following):
        return False
    if begun.text or begun.calls:
        return bool(following.calls) and not (following.text or following.attachments)
    # An empty message is billed, so it stays apart.
    return bool(begun.attachments)
