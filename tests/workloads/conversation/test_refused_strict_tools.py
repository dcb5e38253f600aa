"""Which strict tools a provider refuses, by OpenAI's and Anthropic's published rules."""

import json

import pytest

from harness.wire.protocols import read_request
from harness.workloads.conversation.refused_strict_tools import refused_strict_tools

OPEN = "an object without additionalProperties: false"
OPTIONAL = "a parameter that is not required"
TEXT, ANY_OBJECT = {"type": "string"}, {"type": "object", "additionalProperties": True}


def closed(**fields):
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def faults(protocol, model, schema, strict=True):
    function = {"name": "find", "parameters": schema, "strict": strict}
    tool = {
        "chat": {"type": "function", "function": function},
        "responses": {"type": "function", **function},
        "messages": {"name": "find", "input_schema": schema, "strict": strict},
    }[protocol]
    history = {"input" if protocol == "responses" else "messages": [{"role": "user", "content": "Hello"}]}
    body = json.dumps({"model": model, "tools": [tool], **history})
    return list(refused_strict_tools(read_request(protocol, body), body))


@pytest.mark.parametrize(
    ("schema", "by_openai", "by_anthropic"),
    [
        (closed(name=TEXT, properties=TEXT, additionalProperties=TEXT), [], []),
        (closed(labels={"anyOf": [ANY_OBJECT, {"type": "null"}]}), [OPEN], [OPEN]),
        (
            closed(rows={"type": "array", "items": {"type": "object", "properties": {"a": TEXT}}}),
            [OPEN],
            [OPEN],
        ),
        (closed(row={"$ref": "#/$defs/Row"}) | {"$defs": {"Row": ANY_OBJECT}}, [OPEN], [OPEN]),
        (closed(name=TEXT) | {"required": []}, [OPTIONAL], []),
    ],
)
def test_a_strict_tool_is_held_to_its_providers_rules(schema, by_openai, by_anthropic):
    assert faults("chat", "gpt-4o", schema) == faults("responses", "gpt-5", schema) == by_openai
    assert faults("messages", "claude-sonnet-4-5", schema) == by_anthropic


@pytest.mark.parametrize(
    ("model", "strict"),
    [
        ("gpt-4o", False),
        ("gpt-4o", None),
        ("claude-sonnet-4-5", True),
        ("gpt-oss-20b", True),
        ("llama3", True),
    ],
)
def test_a_tool_passes_if_it_is_not_strict_or_the_server_may_ignore_that(model, strict):
    assert faults("chat", model, closed(labels=ANY_OBJECT), strict) == []
