"""Answers model calls from a cassette, and never from the network."""

from harness.cassette.calls import RecordedCall
from harness.cassette.match.player import Miss, Player
from harness.replies.source import Answer, Call, Relay, Unanswerable
from harness.wire.conversation import Conversation, ProtocolName
from harness.wire.protocols import Payload, as_requested, whole_body


class Replay:
    def __init__(self, player: Player) -> None:
        self._player = player

    def recorded_request(self, protocol: ProtocolName, body: str) -> Conversation | None:
        return self._player.recorded_request(protocol, body)

    async def answer(self, call: Call, relay: Relay) -> Answer:
        request = call.conversation
        try:
            played = self._player.play(request)
        except Miss as miss:
            raise Unanswerable(f"The cassette cannot answer a call. {miss}") from None
        return Answer(in_requested_form(played.recorded, request), played.match)


def in_requested_form(recorded: RecordedCall, request: Conversation) -> Payload:
    """The recorded reply, byte for byte unless the client has switched streaming or its usage on or off."""
    asked = (request.stream, request.stream_usage)
    if not recorded.response.ok or asked == (recorded.request.stream, recorded.request.stream_usage):
        return recorded.response
    return as_requested(whole_body(request.protocol, recorded.response), request)
