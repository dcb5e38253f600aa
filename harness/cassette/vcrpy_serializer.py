"""Lets vcrpy play a cassette of Tare's: `vcr.VCR().register_serializer("tare", vcrpy_serializer)`."""

from typing import Any, NoReturn

from harness.cassette.model import Interaction
from harness.cassette.parse import CassetteText
from harness.cassette.read import read_cassette_text
from harness.cassette.tool_requests import ToolExchange, ToolRequest, as_bytes
from harness.errors import BadInput
from harness.wire.protocols import JSON
from harness.wire.protocols.priced_headers import with_priced_headers


def deserialize(text: str) -> dict[str, Any]:
    """The model calls and then the tools' requests, in vcrpy's own layout."""
    cassette = read_cassette_text(CassetteText("The cassette", [text].__iter__))
    exchanges = [*map(_as_exchange, cassette.interactions), *cassette.tools]
    return {"version": 1, "interactions": [_interaction(each) for each in exchanges]}


def serialize(_: dict[str, Any]) -> NoReturn:
    raise BadInput('vcrpy can play a cassette of Tare\'s, but not write one. Set record_mode="none".')


def _body(text: str) -> str | bytes:
    """A body as vcrpy stores it: bytes only where it is no UTF-8."""
    try:
        return as_bytes(text).decode()
    except UnicodeDecodeError:
        return as_bytes(text)


def _as_exchange(call: Interaction) -> ToolExchange:
    url = with_priced_headers(call.url, {})
    request, response = ToolRequest(call.method, url, JSON, call.request), call.response
    return ToolExchange(request, response.status, {"content-type": [response.content_type]}, response.body)


def _interaction(exchange: ToolExchange) -> dict[str, Any]:
    stored = exchange.stored()
    request, response = stored["request"], stored["response"]
    response.pop("ending", None)
    return {
        "request": request | {"body": _body(exchange.request.body) or None},
        "response": response | {"body": {"string": _body(exchange.body)}},
    }
