"""Finds the tools that a provider refuses because they are marked strict and their schema is not.

It has only the rules that the providers both document and are known to enforce.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from harness.tokens.model_families import identify
from harness.wire.conversation import Conversation
from harness.wire.deduplicated_json import SplitJson
from harness.wire.options import strict_tools
from harness.wire.protocols import PROTOCOLS
from harness.wire.providers import OPENAI


def refused_strict_tools(request: Conversation, body: str | SplitJson) -> Iterator[str]:
    """What is wrong with each such tool. It quotes no name."""
    model, to_openai = identify(request.model), PROTOCOLS[request.protocol].provider is OPENAI
    # Another server behind OpenAI's protocol, Anthropic's too, may ignore the mark.
    if not (model.is_openai if to_openai else model.is_claude):
        return
    strict = strict_tools(body)
    for schema in (
        each for tool in request.tools if tool.name in strict for each in _schemas(tool.parameters)
    ):
        fields, others = schema.get("properties"), schema.get("additionalProperties")
        if others is True or (fields and others is None):
            yield "an object without additionalProperties: false"
        elif to_openai and isinstance(fields, Mapping) and _leaves_out(schema.get("required"), fields):
            yield "a parameter that is not required"


def _leaves_out(required: Any, fields: Mapping[str, Any]) -> bool:
    return any(not isinstance(required, list) or name not in required for name in fields)


def _schemas(schema: Any) -> Iterator[Mapping[str, Any]]:
    if isinstance(schema, list):
        for each in schema:
            yield from _schemas(each)
    elif isinstance(schema, Mapping):
        yield schema
        yield from _schemas([schema.get("items"), schema.get("anyOf")])
        for keyword in ("properties", "$defs", "definitions"):
            if isinstance(named := schema.get(keyword), Mapping):
                yield from _schemas(list(named.values()))
