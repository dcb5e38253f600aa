"""Sorts a cassette's interactions into model calls, failed calls and other traffic."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal
from urllib.parse import urlsplit

from harness.cassette.calls import request_at
from harness.cassette.model import Cassette, CassetteMetadata, Interaction
from harness.measure.usage import Call
from harness.measure.usage_totals import UsageTotals
from harness.wire.conversation import Conversation, ProtocolName, Reply, WireError
from harness.wire.hidden_errors import is_unbilled_error
from harness.wire.history import History
from harness.wire.protocols import read_payload
from harness.wire.providers.azure import AZURE


@dataclass(frozen=True)
class Recording:
    calls: tuple[Call, ...]
    failed_calls: int
    other_traffic: dict[str, int]
    """Requests that are no model call, by host."""


class Inspection(UsageTotals):
    """What a cassette's calls weigh, and what else it holds."""

    split_by: Literal["author", "role"]
    recorded_from: Literal["scripted", "live"] | None
    """None for a cassette that another tool recorded."""
    failed_calls: int
    other_requests: int
    other_hosts: dict[str, int]


def read_calls(cassette: Cassette) -> Recording:
    scripted = cassette.label is not None and cassette.label.recorded_from == "scripted"
    label = cassette.label
    history = History()
    calls: list[Call] = []
    other: Counter[str] = Counter()
    failed = 0
    for interaction in cassette.interactions:
        call = _read(interaction, interaction.protocol, history, label) if interaction.protocol else None
        if call is None:
            other[urlsplit(interaction.url).hostname or "no host"] += 1
        elif is_unbilled_error(interaction.response):
            failed += 1
        else:
            call = replace(call, drifted=bool(label and label.stale))
            calls.append(
                replace(call, reply=replace(call.reply, usage=None)) if scripted and call.reply else call
            )
    return Recording(tuple(calls), failed, dict(other))


def _read(
    interaction: Interaction, protocol: ProtocolName, history: History, label: CassetteMetadata | None
) -> Call | None:
    request: Conversation | None = None
    reply: Reply | None = None
    unread = None
    try:
        reply = read_payload(protocol, interaction.response) if interaction.response.ok else None
    except WireError as error:
        unread = f"a reply cannot be read ({error})"
    try:
        request = history.resolve(request_at(interaction.url, protocol, interaction.request))
    except WireError as error:
        unread = str(error) if interaction.request.strip() else "the request's body was not recorded"
    # Chat services and mail APIs have paths that end in /messages too.
    if request is None and protocol != "chat" and not (reply and (reply.usage or reply.text or reply.calls)):
        return None
    if request and reply:
        # A deployment's name says nothing of its model.
        behind = (label and label.deployments.get(request.model)) or (
            AZURE.recognises(interaction.url) and reply.model
        )
        request = replace(request, model=behind or request.model or reply.model)
        history.remember(request, reply)
    return Call(request, reply, embeds=protocol == "embeddings", url=interaction.url, unread=unread)
