"""Redacts a tool's HTTP requests and responses."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from harness.cassette.compression import Damaged, decompress
from harness.cassette.redact.redactor import Redactor
from harness.wire.conversation import Json

_HIDDEN = "<redacted>"
_FORM = "application/x-www-form-urlencoded"
_KEPT_HEADERS = ("content-type", "content-encoding", "location", "link", "retry-after")
_SECRET_FIELD = re.compile(
    r"(?i)(?:api|access|secret|private|subscription)[_-]?key$|(?<!page)(?<!page_)token$"
    r"|secret$|passw(?:or)?d$|^authorization$|credentials?$"
)
_SECRET_PARAMETER = re.compile(
    rf"{_SECRET_FIELD.pattern}|(?:^|[_.-])(?:key|sig|auth|pass|pwd|jwt|appid|session(?:_?id)?)$|signature$|keyid$"
)


@dataclass(frozen=True)
class ToolRequest:
    method: str
    url: str
    content_type: str
    body: str

    @classmethod
    def of(cls, request: Any) -> "ToolRequest":
        """Convert vcrpy's request, whose body is whatever the client was given."""
        content_type = flat(request.headers).get("content-type", "")
        body = request.body_bytes if isinstance(request.body, Iterator) else request.body
        body = body.read() if hasattr(body, "read") else body
        if isinstance(body, bytes | bytearray):
            body = body.decode("utf-8", "surrogateescape")
        elif body is not None and not isinstance(body, str):
            body = json.dumps(body, default=_opaque)
        if boundary := re.search(r'boundary="?([^";]+)', content_type):
            body, content_type = (
                (each or "").replace(boundary[1], "boundary") for each in (body, content_type)
            )
        return cls(request.method.upper(), request.uri, content_type, body or "")

    def credentials(self) -> list[tuple[str, str]]:
        parts = urlsplit(self.url)
        pairs = parse_qsl(parts.query) + (parse_qsl(self.body) if self._is_form() else [])
        named = [(name, value) for name, value in pairs if _SECRET_PARAMETER.search(name)]
        # A link in a replayed response has been redacted already.
        return [(name, value) for name, value in named + secret_fields(self.body) if value != _HIDDEN]

    def redacted(self, redactor: Redactor, place: str) -> "ToolRequest":
        if self._is_form():
            body = _redacted_pairs(self.body, redactor, place)
        else:
            body = self.body
            with suppress(ValueError, RecursionError):
                body = json.dumps(json.loads(body, object_hook=_without_secrets), sort_keys=True)
            body = redactor.document(body, place)
        return ToolRequest(self.method, redacted_url(self.url, redactor, place), self.content_type, body)

    def readable(self) -> str:
        """The request as one text, without the escapes that would hide a date or an id from the masks."""
        url = re.sub(r"^(\w+://(?:127\.0\.0\.1|localhost|\[::1\])):\d+", r"\1", self.url)
        return f"{self.method} {unquote(url)} {unquote(self.body) if self._is_form() else self.body}".strip()

    def _is_form(self) -> bool:
        # urllib gives every body this type by default.
        return self.content_type.startswith(_FORM) and bool(re.match(r"[^\s{\[<=]+=", self.body))


def flat(headers: Mapping[str, Any]) -> dict[str, str]:
    def text(value: Any) -> str:
        if isinstance(value, list | tuple):
            return ", ".join(map(text, value))
        return value.decode("latin-1") if isinstance(value, bytes) else str(value)

    return {text(name).lower(): text(value) for name, value in headers.items()}


def secret_fields(body: str) -> list[tuple[str, str]]:
    found: list[tuple[str, str]] = []

    def look(fields: dict[str, Json]) -> None:
        found.extend((k, v) for k, v in fields.items() if isinstance(v, str) and _SECRET_FIELD.search(k))

    with suppress(ValueError, RecursionError):
        json.loads(body, object_hook=look)
    return found


def plain_response(response: Mapping[str, Any]) -> tuple[dict[str, str], str]:
    """A response's headers and text. A compressed body is unpacked, because no rule can see into it."""
    from vcr.filters import decode_response

    headers, body = flat(response["headers"]), response["body"].get("string") or b""
    if "content-encoding" in headers:
        try:
            body = decompress(body)
            del headers["content-encoding"]
        except Damaged:
            # Not UTF-8 inside, or unpacked by the client already.
            with suppress(Exception):
                unpacked = decode_response(response)
                headers, body = flat(unpacked["headers"]), unpacked["body"]["string"]
    return headers, body.decode("utf-8", "surrogateescape")


def redacted_headers(headers: Mapping[str, str], redactor: Redactor, place: str) -> dict[str, list[str]]:
    kept = {name: headers[name] for name in _KEPT_HEADERS if name in headers}
    if "location" in kept:
        kept["location"] = redacted_url(kept["location"], redactor, place)
    if "link" in kept:
        kept["link"] = re.sub(r"(?<=<)[^>]+", lambda url: redacted_url(url[0], redactor, place), kept["link"])
    return {name: [value] for name, value in kept.items()}


def redacted_url(url: str, redactor: Redactor, place: str) -> str:
    parts = urlsplit(url)
    address = parts._replace(
        netloc=redactor.text(parts.netloc.rpartition("@")[2], place),
        path=quote(
            redactor.text(unquote(parts.path, errors="replace"), place), safe="/:@,=+", errors="replace"
        ),
        query=_redacted_pairs(parts.query, redactor, place),
        fragment="",
    )
    return address.geturl()


def _redacted_pairs(encoded: str, redactor: Redactor, place: str) -> str:
    pairs = [
        (name, _HIDDEN if _SECRET_PARAMETER.search(name) else redactor.document(value, place))
        for name, value in sorted(parse_qsl(encoded, keep_blank_values=True), key=lambda pair: pair[0])
    ]
    # Some rules know a value only by the name before it.
    labelled = [redactor.text(f"{name}={value}", place).partition("=")[::2] for name, value in pairs]
    return urlencode(labelled, quote_via=quote, errors="replace")


def _without_secrets(fields: dict[str, Json]) -> dict[str, Json]:
    return {name: _HIDDEN if _SECRET_FIELD.search(name) else value for name, value in fields.items()}


def _opaque(value: object) -> object:
    if isinstance(value, bytes):
        return value.decode("utf-8", "replace")
    if isinstance(value, Mapping):
        return dict(value)
    if fields := getattr(value, "_fields", None):
        # aiohttp's FormData has no public way to be read without being used up.
        return {options["name"]: content for options, _, content in fields}
    return type(value).__name__
