"""Applies today's rules to a cassette that another tool recorded, or that is older than a rule."""

import re
from dataclasses import replace
from urllib.parse import urlsplit

from harness.cassette.model import Cassette, Interaction
from harness.cassette.redact.redactor import Redactor
from harness.wire.protocols import read_request

_PLACE = "the old cassette"


def redact_cassette(cassette: Cassette, redactor: Redactor) -> Cassette:
    for each in cassette.interactions:
        redactor.reserve(each.request + each.response.body)
    return replace(cassette, interactions=tuple(_redacted(each, redactor) for each in cassette.interactions))


def _redacted(interaction: Interaction, redactor: Redactor) -> Interaction:
    protocol = interaction.protocol
    body = redactor.request(protocol, interaction.request, _PLACE)
    response = redactor.payload(interaction.response, protocol and read_request(protocol, body), _PLACE)
    url = interaction.url if protocol else _redacted_url(interaction.url, redactor)
    return replace(interaction, url=url, request=body, response=response)


def _redacted_url(url: str, redactor: Redactor) -> str:
    """Redact the path below the base URL's /v1, as a recording does."""
    parts = urlsplit(url)
    below = re.sub(r"^.*?/v1/", "", parts.path)
    return parts._replace(path=parts.path.removesuffix(below) + redactor.path(below)).geturl()
