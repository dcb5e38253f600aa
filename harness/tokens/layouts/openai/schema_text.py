"""Writes a JSON schema as the TypeScript type that OpenAI shows the model."""

from collections.abc import Mapping
from dataclasses import dataclass

from harness.tokens.layouts.json_text import as_mapping, write_json
from harness.wire.conversation import Json

Schema = Mapping[str, Json]

MAX_DEPTH = 64
# A few references to references can describe a type of any size.
_CHARACTERS_FROM_REFERENCES = 1_000_000
_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf")
LIMITS = {
    "string": ("minLength", "maxLength", "pattern", "format"),
    "number": (*_BOUNDS, "format"),
    "integer": (*_BOUNDS, "format"),
    "array": ("minItems", "maxItems"),
}
_PLAIN = {"string": "string", "number": "number", "integer": "number", "boolean": "boolean", "null": "null"}
_KINDS = (*_PLAIN, "array", "object")


def comment(text: Json) -> str:
    if not isinstance(text, str) or not text.strip():
        return ""
    return "".join(f"// {line.strip()}".rstrip() + "\n" for line in text.strip().split("\n"))


@dataclass(frozen=True, slots=True)
class _Type:
    text: str
    heading: str = ""
    """Whole lines of comment that go before it."""
    note: str = ""
    """Its default and its limits, for a comment at the end of its line."""
    stacked: bool = False
    """A union with one member a line."""

    @property
    def fits_a_line(self) -> bool:
        return not (self.heading or self.note or "\n" in self.text)

    @property
    def remark(self) -> str:
        return f" // {self.note}" if self.note else ""


class TypeWriter:
    """Writes the parameters of one request's tools. `truncated` tells that some part was left as `any`."""

    def __init__(self) -> None:
        self.truncated = False
        self._root: Schema = {}
        self._open_references: set[str] = set()
        self._remaining = _CHARACTERS_FROM_REFERENCES

    def write_parameters(self, schema: Schema) -> str:
        """What goes between the brackets of a function's type."""
        self._root = schema
        if not schema.keys() & {"$ref", "anyOf", "oneOf", "allOf"}:
            if not as_mapping(schema.get("properties")):
                return ""
            schema = {**schema, "type": "object"}
        written = self._type(schema, 0)
        return f"_: {written.heading}{written.text}"

    def _type(self, schema: Json, depth: int) -> _Type:
        if not isinstance(schema, Mapping):
            return _Type("never" if schema is False else "any")
        if depth > MAX_DEPTH:
            self.truncated = True
            return _Type("any")
        if isinstance(schema.get("$ref"), str):
            return self._reference(schema, depth + 1)
        if members := self._members(schema, depth + 1):
            return _union(members, schema)
        return _Type(self._single(schema, depth + 1), _heading(schema), _note(schema))

    def _reference(self, schema: Schema, depth: int) -> _Type:
        reference = schema["$ref"]
        beside = _without(schema, "$ref")
        self.truncated |= self._remaining < 0
        if reference in self._open_references or self._remaining < 0:
            return self._type(beside, depth)
        target = self._root
        for key in reference.split("/")[1:]:
            target = as_mapping(target.get(key.replace("~1", "/").replace("~0", "~")))
        self._open_references.add(reference)
        written = self._type({**target, **beside} if reference.startswith("#") else beside, depth)
        self._open_references.remove(reference)
        self._remaining -= len(written.text) + len(written.heading) + len(written.note) + len(target)
        return written

    def _members(self, schema: Schema, depth: int) -> list[_Type]:
        if "enum" in schema or "const" in schema:
            return []
        if options := _list(schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf")):
            return [self._type(option, depth) for option in options]
        kinds = dict.fromkeys(kind for kind in _list(schema.get("type")) if kind in _KINDS)
        # Each type of a list gets a copy of the schema, so its description is billed again.
        return [self._type({**_without(schema, "default"), "type": kind}, depth) for kind in kinds]

    def _single(self, schema: Schema, depth: int) -> str:
        if values := [schema["const"]] if "const" in schema else _list(schema.get("enum")):
            return " | ".join(write_json(value, spaced=True) for value in values)
        kind = _kind(schema)
        if kind == "object":
            return self._object(schema, depth)
        if kind == "array":
            item = self._type(schema.get("items"), depth)
            return (
                f"{item.text}[]" if item.fits_a_line else f"Array<\n{item.heading}{item.text}{item.remark}\n>"
            )
        return _PLAIN.get(kind, "any")

    def _object(self, schema: Schema, depth: int) -> str:
        required = {name for name in _list(schema.get("required")) if isinstance(name, str)}
        fields = [
            (name if name in required else f"{name}?", self._type(each, depth))
            for name, each in as_mapping(schema.get("properties")).items()
        ]
        if others := as_mapping(schema.get("additionalProperties")):
            fields.append(("[key: string]", self._type(others, depth)))
        if not fields:
            return "object"
        if all(written.fits_a_line for _, written in fields):
            return "{ " + ", ".join(f"{name}: {written.text}" for name, written in fields) + " }"
        return "{\n" + "".join(_field(name, written) for name, written in fields) + "}"


def _field(name: str, written: _Type) -> str:
    if written.stacked:
        return f"{written.heading}{comment(written.note)}{name}:\n{written.text}\n,\n"
    return f"{written.heading}{name}: {written.text},{written.remark}\n"


def _union(members: list[_Type], schema: Schema) -> _Type:
    heading, note = _heading(schema), _note(schema)
    if len(members) == 1:
        only = members[0]
        return _Type(only.text, heading or only.heading, note or only.note, only.stacked)
    if all(member.fits_a_line for member in members):
        return _Type(" | ".join(member.text for member in members), heading, note)
    lines = (f"{member.heading} | {member.text}{member.remark}" for member in members)
    return _Type("\n".join(lines), heading, note, stacked=True)


def _heading(schema: Schema) -> str:
    return "//\n".join(filter(None, (comment(schema.get("title")), comment(schema.get("description")))))


def _note(schema: Schema) -> str:
    keywords = ("default", *LIMITS.get(_kind(schema), ()))
    return ", ".join(f"{key}: {_noted_value(schema, key)}" for key in keywords if key in schema)


def _noted_value(schema: Schema, keyword: str) -> str:
    value = schema[keyword]
    if keyword == "pattern" and isinstance(value, str):
        return f"/{value}/"
    as_float = keyword in _BOUNDS and type(value) is int and _kind(schema) == "number"
    return write_json(value, spaced=True) + (".0" if as_float else "")


def _kind(schema: Schema) -> str:
    kind = schema.get("type", "object" if "properties" in schema else "")
    return kind if isinstance(kind, str) else ""


def _without(schema: Schema, keyword: str) -> Schema:
    return {key: value for key, value in schema.items() if key != keyword}


def _list(value: Json) -> list[Json]:
    return value if isinstance(value, list) else []
