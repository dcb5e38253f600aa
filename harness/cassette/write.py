"""Writes a cassette that plain vcrpy can load."""

import re
from http.client import responses
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from harness.cassette.model import Cassette
from harness.files.write import write_atomically
from harness.wire.protocols import JSON

_KEPT_IN_QUERY = ("api-version", "beta")
_ACCOUNT_IN_PATH = re.compile(r"(?<=/)(?:[0-9a-f]{24,}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=/)")
_ACCOUNT_IN_HOST = re.compile(r"^[^.]+(?=\.(?:\w+\.)*azure(?:-api)?\.(?:com|net|us|cn)(?::|$))")


def write_cassette(path: Path, cassette: Cassette) -> None:
    """Write JSON if the name ends in .json, and else YAML. Content-Type is the only header kept."""
    from vcr.request import Request
    from vcr.serialize import serialize
    from vcr.serializers import jsonserializer, yamlserializer

    as_json = path.suffix == ".json"
    content = {
        "requests": [
            Request(
                each.method, public_url(each.url), _storable(each.request, as_json), {"content-type": JSON}
            )
            for each in cassette.interactions
        ],
        "responses": [
            {
                "status": {"code": each.response.status, "message": responses.get(each.response.status, "")},
                "headers": {"content-type": [each.response.content_type]},
                "body": {"string": _storable(each.response.body, as_json)},
            }
            for each in cassette.interactions
        ],
        "metadata": cassette.metadata and {"tare": cassette.metadata.stored()},
    }
    write_atomically(path, serialize(content, jsonserializer if as_json else yamlserializer))


def public_url(url: str) -> str:
    """The URL without a user, credentials in its query, an Azure resource's name or an account's id."""
    parts = urlsplit(url)
    return parts._replace(
        netloc=_ACCOUNT_IN_HOST.sub("resource", parts.netloc.rpartition("@")[2]),
        path=_ACCOUNT_IN_PATH.sub("id", parts.path),
        query=urlencode([(name, value) for name, value in parse_qsl(parts.query) if name in _KEPT_IN_QUERY]),
        fragment="",
    ).geturl()


def _storable(body: str, as_json: bool) -> str | bytes:
    """The body as it is stored. What was not UTF-8 becomes bytes again, if the format can hold bytes."""
    try:
        body.encode()
    except UnicodeEncodeError:
        try:
            return body.encode("utf-8", "replace" if as_json else "surrogateescape")
        except UnicodeEncodeError:
            return body.encode("utf-8", "backslashreplace")
    return body
