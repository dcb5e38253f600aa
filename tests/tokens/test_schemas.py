"""Tool definitions and output schemas, as the model reads them."""

import pytest

from harness.tokens import count_request
from harness.wire.conversation import Conversation, Message, OutputSchema, Tool

TEXT = {"type": "string"}


def count(schema, model="gpt-4o"):
    tools, wanted = (Tool("f", "", schema),), OutputSchema("out", "", schema)
    return count_request(Conversation("chat", model, (Message("user", "hi"),), tools, output_schema=wanted))


def shown(schema, kind):
    return next(segment.text for segment in count(schema).segments if segment.kind == kind)


@pytest.mark.parametrize(
    ("schema", "expected"),
    [
        ({"enum": ["a", 1]}, '{ x?: "a" | 1 }'),
        ({"type": "array", "items": {"type": "integer"}}, "{ x?: number[] }"),
        ({"type": ["string", "null"]}, "{ x?: string | null }"),
        ({"type": "object", "additionalProperties": TEXT}, "{ x?: { [key: string]: string } }"),
        ({**TEXT, "default": "a"}, '{\nx?: string, // default: "a"\n}'),
        ({"type": "integer", "minimum": 1, "maximum": 9}, "{\nx?: number, // minimum: 1, maximum: 9\n}"),
        (
            {**TEXT, "title": "X", "description": "\n  One\n\n  Two\n"},
            "{\n// X\n//\n// One\n//\n// Two\nx?: string,\n}",
        ),
        ({"$ref": "#/$defs/Name"}, "{\n// A name\nx?: string,\n}"),
        ({"type": "array", "items": {"$ref": "#/$defs/Name"}}, "{\nx?: Array<\n// A name\nstring\n>,\n}"),
        (
            {"anyOf": [{"$ref": "#/$defs/Name"}, {"type": "null"}]},
            "{\nx?:\n// A name\n | string\n | null\n,\n}",
        ),
    ],
)
def test_a_parameter_is_written_as_typescript(schema, expected):
    parameters = {"properties": {"x": schema}, "$defs": {"Name": {**TEXT, "description": "A name"}}}
    assert f"type f = (_: {expected}) => any;" in shown(parameters, "tool schemas")


def test_an_output_schema_loses_enforced_keywords_but_not_properties_of_that_name():
    schema = {"properties": {"required": {"type": "integer", "minimum": 1}}, "required": ["required"]}
    assert shown(schema, "output schema").endswith('\n{"properties":{"required":{"type":"integer"}}}')


@pytest.mark.parametrize(
    "value", [True, False, None, 7, "text", [], [[1]], [{}], {}, {"x": [None]}], ids=repr
)
def test_any_keyword_may_hold_any_value(value):
    keywords = ["$ref", "$defs", "type", "enum", "const", "anyOf", "allOf", "items", "properties", "required"]
    keywords += ["title", "description", "default", "additionalProperties", "pattern", "minimum"]
    for keyword in keywords:
        for kind in ("object", "array", "string", "number"):
            odd = {"type": kind, "properties": {"x": value}, keyword: value}
            assert count(odd).tool_schemas > 0
            assert count({"properties": {"x": odd}}).tool_schemas > 0


def test_a_cycle_of_references_ends_in_any():
    node = {"type": "object", "properties": {"next": {"$ref": "#/$defs/node"}}}
    schema = {"$ref": "#/$defs/node", "$defs": {"node": node}}
    assert "(_: { next?: any })" in shown(schema, "tool schemas")
    assert not count(schema).estimate


def test_references_that_double_at_each_level_give_an_estimate():
    levels = {f"n{n}": {"properties": dict.fromkeys("ab", {"$ref": f"#/$defs/n{n + 1}"})} for n in range(30)}  # noqa: RUF024
    assert "too large" in count({"$ref": "#/$defs/n0", "$defs": levels}).estimated_because[0]


@pytest.mark.parametrize("model", ["gpt-4o", "claude-sonnet-4-5"])
def test_very_deep_nesting_gives_an_estimate(model):
    schema = TEXT
    for _ in range(5000):
        schema = {"type": "object", "properties": {"x": schema}}
    assert count(schema, model).estimate
