"""Applies today's rules to a cassette that another tool recorded, or that is older than a rule."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import filterfalse
from urllib.parse import urlsplit

from harness.cassette.match.mask import PLACEHOLDER
from harness.cassette.model import Cassette, CassetteMetadata, Interaction
from harness.cassette.redact.redactor import Redactor
from harness.cassette.redact.tool_requests import redact_exchange
from harness.cassette.retries import without_retried
from harness.wire.deduplicated_json import split_json
from harness.wire.protocols import read_request


def ready_to_replay(cassette: Cassette, redactor: Redactor) -> Cassette:
    """The cassette under today's rules. The redactor is then ready for the program's requests."""
    metadata = cassette.metadata or CassetteMetadata(recorded_from="live")
    redactor.expect_secrets(metadata.secret_contexts)
    cassette = redact_cassette(without_retried(cassette), redactor, "the old cassette")
    sent: set[str] = set()
    in_replies: set[str] = set()
    for each, new in _with_new_text(cassette):
        sent.update(PLACEHOLDER.findall(new))
        in_replies.update(set(PLACEHOLDER.findall(each.response.body)) - sent)
    for exchange in cassette.tools:
        in_replies.update(PLACEHOLDER.findall(exchange.body))
    redactor.begin_replay(metadata, in_replies)
    return cassette


def redact_cassette(cassette: Cassette, redactor: Redactor, place: str) -> Cassette:
    for each, new in _with_new_text(cassette):
        redactor.reserve(new + each.response.body)
    for exchange in cassette.tools:
        redactor.reserve(exchange.request.readable() + exchange.body)
    return replace(
        cassette,
        interactions=tuple(_redacted(each, redactor, place) for each in cassette.interactions),
        tools=tuple(redact_exchange(each, redactor, place) for each in cassette.tools),
    )


def _with_new_text(cassette: Cassette) -> Iterator[tuple[Interaction, str]]:
    """Each interaction with the pieces of its request that no earlier one has."""
    seen: set[str] = set()
    for each in cassette.interactions:
        yield each, " ".join(filterfalse(seen.__contains__, each.pieces))
        seen.update(each.pieces)


def _redacted(interaction: Interaction, redactor: Redactor, place: str) -> Interaction:
    protocol = interaction.protocol
    body = split_json(redactor.request(protocol, interaction.sent, place))
    response = redactor.payload(interaction.response, protocol and read_request(protocol, body), place)
    url = interaction.url if protocol else _redacted_url(interaction.url, redactor)
    return replace(interaction, url=url, sent=body, response=response)


def _redacted_url(url: str, redactor: Redactor) -> str:
    """Redact the path below the base URL's /v1, as a recording does."""
    parts = urlsplit(url)
    below = re.sub(r"^.*?/v1/", "", parts.path)
    return parts._replace(path=parts.path.removesuffix(below) + redactor.path(below)).geturl()
