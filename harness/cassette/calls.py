"""Reads the model calls among a cassette's interactions."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from harness.cassette.model import Interaction
from harness.wire.conversation import Conversation, ProtocolName, Reply, WireError
from harness.wire.history import History
from harness.wire.protocols import Payload, read_payload, read_request, with_model_in_url


@dataclass(frozen=True, eq=False)
class RecordedCall:
    number: int
    """Its place among the cassette's model calls, from 1."""
    url: str
    body: str
    request: Conversation
    response: Payload
    literal: bool = False
    """`request` is what the body alone says: neither the URL nor an earlier reply has added to it."""

    @cached_property
    def reply(self) -> Reply | None:
        return read_payload(self.request.protocol, self.response) if self.response.ok else None


def read_calls(interactions: Iterable[Interaction]) -> list[RecordedCall]:
    history = History()
    calls: list[RecordedCall] = []
    for index, interaction in enumerate(interactions):
        if protocol := interaction.protocol:
            try:
                url, body = interaction.url, interaction.request
                literal = read_request(protocol, body)
                request = history.resolve(with_model_in_url(literal, url))
                calls.append(
                    RecordedCall(len(calls) + 1, url, body, request, interaction.response, request is literal)
                )
                if reply := calls[-1].reply:
                    history.remember(request, reply)
            except WireError as error:
                raise WireError(f"interactions[{index}] cannot be replayed: {error}") from None
    return calls


def request_at(url: str, protocol: ProtocolName, body: str) -> Conversation:
    return with_model_in_url(read_request(protocol, body), url)
