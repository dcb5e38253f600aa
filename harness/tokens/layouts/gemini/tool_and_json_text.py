"""Writes tools and JSON values in the three forms that Gemini's bills follow.

`texts` is how Google's own offline counter counts: only the names and the strings. `python` is a function
with a docstring. `marked` is the form that Google documents for its open Gemma models.
"""

from collections.abc import Iterator, Mapping
from typing import Literal

from harness.tokens.approximate_tokenizers import STRING_MARK
from harness.tokens.layouts.json_text import as_mapping, write_json
from harness.wire.conversation import Json, Tool

Form = Literal["texts", "python", "marked"]

_SCHEMA_TEXTS = ("type", "description", "title", "format", "enum", "required", "example", "propertyOrdering")
_NOT_SHOWN = ("additionalProperties", "$schema", "propertyOrdering")
_KEYED_BY_NAME = ("properties", "$defs", "defs", "definitions")
_PYTHON_TYPES = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}


def value_texts(value: Json, form: Form) -> list[str]:
    """The texts that are billed for a call's arguments or a result."""
    return list(_strings(value)) if form == "texts" else [_marked(value)]


def tool_texts(tool: Tool, form: Form) -> list[str]:
    """The texts that are billed for a tool's definition."""
    if form == "texts":
        return [tool.name, tool.description, *schema_texts(tool.parameters)]
    if form == "python":
        return _PythonWriter(tool.parameters).function(tool)
    fields = {"description": tool.description, "parameters": _shown(tool.parameters)}
    return [f"declaration:{tool.name}", _marked({key: value for key, value in fields.items() if value})]


def schema_texts(schema: Json) -> list[str]:
    """The names and the strings of a schema."""
    texts: list[Json] = []
    waiting = [schema]
    while waiting:
        each = waiting.pop()
        waiting += each if isinstance(each, list) else []
        for key, value in as_mapping(each).items():
            if key in _KEYED_BY_NAME:
                texts += as_mapping(value)
                waiting += as_mapping(value).values()
            elif key in _SCHEMA_TEXTS:
                texts += value if isinstance(value, list) else [value]
            else:
                waiting.append(value)
    return [text for text in texts if isinstance(text, str)]


def _strings(value: Json) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list):
        for each in (*value, *value.values()) if isinstance(value, Mapping) else value:
            yield from _strings(each)


def _marked(value: Json) -> str:
    if isinstance(value, Mapping):
        return "{" + ",".join(f"{key}:{_marked(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(_marked, value)) + "]"
    return f"{STRING_MARK}{value}{STRING_MARK}" if isinstance(value, str) else write_json(value)


def _shown(schema: Json) -> Json:
    """The schema without what is empty or is not shown. A property may have a keyword's name."""
    if isinstance(schema, list):
        return [_shown(each) for each in schema]
    if not isinstance(schema, Mapping):
        return schema
    return {
        key: {name: _shown(each) for name, each in as_mapping(value).items()}
        if key in _KEYED_BY_NAME
        else _shown(value)
        for key, value in schema.items()
        if key not in _NOT_SHOWN and value not in ({}, [], "")
    }


class _PythonWriter:
    """Writes one tool as a function, and each object among its parameters as a class."""

    def __init__(self, root: Json) -> None:
        self._definitions = {**as_mapping(root.get("$defs")), **as_mapping(root.get("defs"))}
        self._classes: list[str] = []

    def function(self, tool: Tool) -> list[str]:
        fields, notes = self._fields(tool.parameters)
        parameters = "".join(f"\n    {each}," for each in fields)
        docstring = _docstring(tool.description, "Args", notes)
        return [f"def {tool.name}({parameters}\n) -> dict:\n{docstring}", *self._classes]

    def _fields(self, schema: Json) -> tuple[list[str], list[str]]:
        required = schema.get("required")
        fields, notes = [], []
        for name, each in as_mapping(schema.get("properties")).items():
            default = as_mapping(each).get("default")
            optional = not (isinstance(required, list) and name in required)
            fields.append(
                f"{name}: {self._type(each, name)}" + (f" | None = {default!r}" if optional else "")
            )
            notes.append(f"{name}: {as_mapping(each).get('description', '')}")
        return fields, notes

    def _type(self, schema: Json, name: str) -> str:
        schema = as_mapping(schema)
        if reference := str(schema.get("$ref") or schema.get("ref") or "").rpartition("/")[2]:
            # Each definition is written once, which also ends a recursion.
            definition = self._definitions.pop(reference, None)
            return reference if definition is None else self._type(definition, reference)
        if isinstance(values := schema.get("enum"), list):
            return f"Literal{values!r}"
        if isinstance(options := schema.get("anyOf") or schema.get("oneOf"), list):
            return " | ".join(self._type(each, name) for each in options)
        if "items" in schema:
            return f"list[{self._type(schema['items'], name)}]"
        if not schema.get("properties"):
            return _PYTHON_TYPES.get(str(schema.get("type")), "dict")
        fields, notes = self._fields(schema)
        body = _docstring(schema.get("description", ""), "Attributes", notes) + "\n  ".join(["", *fields])
        self._classes.append(f"@dataclasses.dataclass(kw_only=True)\nclass {name}:\n{body}\n\n")
        return name


def _docstring(description: Json, heading: str, notes: list[str]) -> str:
    return f'  """{description}\n\n  {heading}:' + "\n    ".join(["", *notes]) + '\n  """'
