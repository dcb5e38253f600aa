"""Reads the JSON fields that several protocols share."""

import json
from collections.abc import Mapping
from typing import Literal

from harness.wire.billing_fields import without_marks
from harness.wire.conversation import Attachment, AttachmentKind, Json, OutputSchema, Role, Tool, WireError
from harness.wire.validate import a_text, an_object, objects


def read_role(role: str, known: Mapping[str, Role], where: str) -> Role:
    if role not in known:
        raise WireError(f"{where}.role is '{role}', which is not one of {', '.join(known)}")
    return known[role]


def read_output_schema(value: Json, where: str) -> OutputSchema:
    described = an_object(value, where)
    return OutputSchema(
        name=a_text(described.get("name"), f"{where}.name"),
        description=a_text(described.get("description"), f"{where}.description"),
        schema=an_object(described.get("schema"), f"{where}.schema"),
    )


def read_text(content: Json, where: str) -> str:
    """The text of a message's content, which is a string or a list of parts."""
    if not isinstance(content, list):
        return a_text(content, where)
    return "".join(a_text(part.get("text") or part.get("refusal"), where) for part in objects(content, where))


def read_function(definition: Json) -> Tool:
    function = an_object(definition, "a tool's function")
    return Tool(
        name=a_text(function.get("name"), "a tool's name"),
        description=a_text(function.get("description"), "a tool's description"),
        parameters=an_object(function.get("parameters"), "a tool's parameters"),
    )


def read_tool_choice(choice: Json) -> Literal["auto", "none", "required"]:
    if isinstance(choice, dict):
        choice = choice.get("mode", "required")
    return "none" if choice == "none" else "required" if choice == "required" else "auto"


def stop_sequences(stop: Json) -> tuple[str, ...]:
    return tuple(a_text(each, "stop") for each in (stop if isinstance(stop, list) else [stop]) if each)


def special_tool(definition: dict[str, Json]) -> Attachment:
    """A tool that is not a plain function, so that the provider writes its part of the prompt."""
    return Attachment(
        "special tool",
        a_text(definition.get("type"), "a tool's type"),
        text=as_text(without_marks(definition)),
    )


def linked(kind: AttachmentKind, link: str, detail: Json = None) -> Attachment:
    """An attachment given by an id or a URL. A `data:` URL holds the bytes themselves."""
    source, _, data = link.partition(",") if link.startswith("data:") else (link, "", "")
    return Attachment(kind, source, data, detail=detail if detail in ("low", "high", "original") else "auto")


def as_text(value: Json) -> str:
    """Compact JSON, for a part of a request that has no neutral form."""
    try:
        return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    except RecursionError:
        raise WireError("the request is nested too deeply") from None
