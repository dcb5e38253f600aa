"""Turns interactions and tools' requests into the entries of a file, and back."""

from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, ValidationError, field_validator

from harness.cassette.compact.bodies import BodyReader, BodyWriter
from harness.cassette.decompress_body import Damaged
from harness.cassette.model import Interaction
from harness.cassette.tool_requests import StoredExchange, ToolExchange
from harness.wire.protocols import JSON, Payload


class _Call(BaseModel):
    """An entry's fields besides its bodies."""

    call: int
    method: str = Field("POST", pattern=r"^[A-Z-]+$")
    url: str = Field(min_length=1)
    status: int = Field(200, ge=100, le=999)
    content_type: str = JSON

    @field_validator("url")
    @classmethod
    def _is_url(cls, url: str) -> str:
        urlsplit(url)
        return url


def is_entry(recorded: Any) -> bool:
    """Whether a list's item is in Tare's layout, and not in vcrpy's."""
    return isinstance(recorded, dict) and ("call" in recorded or "tool_call" in recorded)


def call_entry(number: int, interaction: Interaction, bodies: BodyWriter) -> dict[str, Any]:
    response = interaction.response
    fields = _Call.model_construct(
        call=number,
        method=interaction.method,
        url=interaction.url,
        status=response.status,
        content_type=response.content_type,
    )
    return (
        fields.model_dump(exclude_defaults=True)
        | {"url": bodies.url(str(number), interaction.url)}
        | bodies.request(str(number), interaction.sent, exact=not interaction.protocol)
        | bodies.response(str(number), response.body)
    )


def read_call(entry: dict[str, Any], line: int | None, bodies: BodyReader) -> Interaction:
    if type(entry.get("call")) is not int:
        raise Damaged("has no number in `call`")
    try:
        call = _Call.model_validate(
            entry | {"url": bodies.plain(str(entry["call"]), "url", entry.get("url"))}
        )
    except ValidationError as error:
        raise _damaged(error) from None
    sent, answer = (bodies.body(str(call.call), side, entry) for side in ("request", "response"))
    return Interaction(
        call.url, sent, Payload(call.status, call.content_type, str(answer)), call.method, line
    )


def tool_entry(number: int, exchange: ToolExchange, bodies: BodyWriter) -> dict[str, Any]:
    name, request = f"tool-{number}", exchange.request
    http = replace(exchange, request=replace(request, body=""), body="").stored()
    del http["request"]["body"], http["response"]["body"]
    return (
        {"tool_call": number, "http": bodies.plain(name, "http", http)}
        | bodies.request(name, request.body, exact=True)
        # As text, it can be the tool's result that a model call has too.
        | bodies.response(name, exchange.body, as_json=False)
    )


def read_tool_call(entry: dict[str, Any], bodies: BodyReader) -> ToolExchange:
    if type(entry.get("tool_call")) is not int:
        raise Damaged("has no number in `tool_call`")
    name = f"tool-{entry['tool_call']}"
    match http := bodies.plain(name, "http", entry.get("http")):
        case {"request": dict(request), "response": dict(response)}:
            request["body"], response["body"] = None, {}
    try:
        exchange = StoredExchange.model_validate(http).exchange()
    except ValidationError as error:
        raise _damaged(error) from None
    sent, answer = (bodies.text(name, side, entry) for side in ("request", "response"))
    return replace(exchange, request=replace(exchange.request, body=sent), body=answer)


def _damaged(error: ValidationError) -> Damaged:
    problem = error.errors()[0]
    return Damaged(f"has a wrong `{'.'.join(map(str, problem['loc'])) or 'http'}`: {problem['msg']}")
