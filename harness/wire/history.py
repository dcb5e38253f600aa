"""Rebuilds the history that a provider keeps behind `previous_response_id`, and bills with every request."""

from dataclasses import replace

from harness.wire.conversation import Conversation, Message, Reply
from harness.wire.protocols import PROTOCOLS


class History:
    def __init__(self) -> None:
        self._behind: dict[str, tuple[tuple[Message, ...], str | None]] = {}

    def resolve(self, request: Conversation) -> Conversation:
        """The request with its hidden messages in place. An id that was never seen stays, unresolved."""
        if request.previous_response_id not in self._behind:
            return request
        hidden, unresolved = self._behind[request.previous_response_id]
        own = int(request.has_instructions)
        messages = (*request.messages[:own], *hidden, *request.messages[own:])
        return replace(request, messages=messages, previous_response_id=unresolved)

    def remember(self, resolved: Conversation, reply: Reply) -> None:
        if PROTOCOLS[resolved.protocol].keeps_history and reply.id:
            said = Message(
                "assistant", reply.text, calls=reply.calls, attachments=reply.attachments, stored=True
            )
            inherited = resolved.messages[int(resolved.has_instructions) :]
            self._behind[reply.id] = ((*inherited, said), resolved.previous_response_id)
