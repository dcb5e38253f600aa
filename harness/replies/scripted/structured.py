"""Fills a response schema with neutral values."""

from collections.abc import Mapping

from harness.replies.source import Unanswerable
from harness.scenario.match_tool_call import ref_target
from harness.wire.conversation import Json

_EMPTY: dict[str, Json] = {"string": "", "boolean": False, "array": [], "null": None}
_MAX_DEPTH = 32


def neutral(root: Mapping[str, Json], said: Mapping[str, Json]) -> Json:
    """Fill each field from `said`, else with its default, null, an empty value or its range's middle."""

    def value(schema: Json, depth: int) -> Json:
        if not isinstance(schema, Mapping):
            return None
        if depth > _MAX_DEPTH:
            raise Unanswerable("The scripted model cannot fill a response schema that contains itself.")
        if "default" in schema or "const" in schema:
            return schema.get("default", schema.get("const"))
        if "$ref" in schema:
            if (found := ref_target(str(schema["$ref"]), root)) is None:
                raise Unanswerable(f"The response schema refers to {schema['$ref']}, which it does not hold.")
            return value(found, depth + 1)
        if schema.get("enum"):
            return schema["enum"][0]
        kind = schema.get("type", "object")
        typed = [{**schema, "type": each} for each in kind] if isinstance(kind, list) else []
        if options := typed or schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
            nullable = any(isinstance(each, Mapping) and each.get("type") == "null" for each in options)
            return None if nullable else value(options[0], depth + 1)
        if kind == "object":
            fields = schema.get("properties", {})
            return {name: said[name] if name in said else value(fields[name], depth + 1) for name in fields}
        if kind in ("number", "integer"):
            ends = [schema[end] for end in ("minimum", "maximum") if end in schema] or [0]
            return sum(ends) / len(ends) if kind == "number" else sum(ends) // len(ends)
        return _EMPTY.get(kind)

    return value(root, 0)
