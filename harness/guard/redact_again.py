"""Applies today's rules to a cassette that another tool recorded, or that is older than a rule."""

import re
from dataclasses import replace
from urllib.parse import urlsplit

from harness.cassette.calls import request_at
from harness.cassette.model import Cassette, Interaction
from harness.cassette.redact.redactor import Redactor
from harness.guard.tap import scrub_path
from harness.guard.token_ids import decode_token_ids


def rescrubbed(cassette: Cassette, scrubber: Redactor) -> Cassette:
    for each in cassette.interactions:
        scrubber.reserve(each.request + each.response.body)
    return replace(cassette, interactions=tuple(_scrubbed(each, scrubber) for each in cassette.interactions))


def _scrubbed(interaction: Interaction, scrubber: Redactor) -> Interaction:
    protocol, place = interaction.protocol, "the old cassette"
    sent = decode_token_ids(interaction.request) if protocol == "embeddings" else interaction.request
    body = scrubber.body(sent, place)
    request = request_at(interaction.url, protocol, body) if protocol else None
    response = scrubber.payload(interaction.response, request, place)
    url = interaction.url if protocol else _scrubbed_url(interaction.url, scrubber)
    return replace(interaction, url=url, request=body, response=response)


def _scrubbed_url(url: str, scrubber: Redactor) -> str:
    """The base URL's /v1 is spared, as it is in a recording."""
    parts = urlsplit(url)
    below = re.sub(r"^.*?/v1/", "", parts.path)
    return parts._replace(path=parts.path.removesuffix(below) + scrub_path(below, scrubber)).geturl()
