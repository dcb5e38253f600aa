"""Makes up a value that fits a schema, from the schema's own examples where it has any."""

import math
import re
import sys
from contextlib import suppress
from typing import Any

from harness.authoring.drafts.model import REPLACE, listed, mapping, pointed_at

_FORMATS = {
    "date": "2025-01-31",
    "date-time": "2025-01-31T12:00:00Z",
    "email": "someone@example.com",
    "uri": "https://example.com/",
    "uuid": "00000000-0000-4000-8000-000000000000",
}
_FOR_PATTERNS = ("replace", "ABC", "AB", "1", "12345", "AB-123", "2025-01-31")
_MAX_DEPTH, _MAX_LENGTH, _MAX_ITEMS = 12, 1_000, 3
_FULL_LEVELS = 2


def sample_arguments(schema: Any, root: Any) -> Any:
    """Make up a value with only the required fields."""
    return _sample(schema, root, "", 0, 0)


def sample_result(schema: Any, root: Any) -> Any:
    return _sample(schema, root, "result", 0, _FULL_LEVELS)


def _sample(given: Any, root: Any, name: str, depth: int, full_levels: int) -> Any:
    schema = mapping(given)
    if depth > _MAX_DEPTH:
        return None
    for keyword in ("const", "example", "examples", "default", "enum"):
        values = listed(schema.get(keyword)) if keyword in ("examples", "enum") else [schema.get(keyword)]
        if values := [value for value in values if value is not None]:
            return values[0]

    def inner(part: Any, called: str = name, levels: int = full_levels) -> Any:
        return _sample(part, root, called, depth + 1, levels)

    if isinstance(schema.get("$ref"), str):
        return inner(pointed_at(schema["$ref"], root))
    options = listed(schema.get("anyOf") or schema.get("oneOf"))
    chosen = [each for each in options if mapping(each).get("type") != "null"][:1]
    if parts := [*listed(schema.get("allOf")), *chosen]:
        if "properties" in schema:
            parts.append({key: schema[key] for key in ("properties", "required") if key in schema})
        values = [inner(part) for part in parts]
        objects = [value for value in values if isinstance(value, dict)]
        return {key: item for value in objects for key, item in value.items()} if objects else values[0]
    kinds = listed(schema.get("type")) or [schema.get("type", "object" if "properties" in schema else "")]
    match next((kind for kind in kinds if kind != "null"), "null"):
        case "object":
            return {
                key: inner(part, key, max(0, full_levels - 1))
                for key, part in mapping(schema.get("properties")).items()
                if full_levels
                or (key in listed(schema.get("required")) and not mapping(part).get("readOnly"))
            }
        case "array":
            least = _number(schema, "minItems", 0)
            length = min(max(int(least), 1 if depth < _MAX_DEPTH // 2 else 0), _MAX_ITEMS)
            return [inner(schema.get("items"))] * length
        case "integer" | "number":
            return _within(schema)
        case "boolean":
            return True
        case "null":
            return None
    return _string(schema, name)


def _number(schema: dict[str, Any], keyword: str, otherwise: float) -> float:
    value = schema.get(keyword)
    if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= sys.float_info.max:
        return value
    return otherwise


def _within(schema: dict[str, Any]) -> float:
    low = _number(schema, "minimum", -math.inf) + (schema.get("exclusiveMinimum") is True)
    low = max(low, _number(schema, "exclusiveMinimum", -math.inf) + 1)
    high = min(_number(schema, "maximum", math.inf), _number(schema, "exclusiveMaximum", math.inf) - 1)
    return min(max(_number(schema, "multipleOf", 1), low), high)


def _string(schema: dict[str, Any], name: str) -> str:
    usual = _FORMATS.get(str(schema.get("format")), f"{REPLACE}-{name}".rstrip("-"))
    usual = usual.ljust(int(min(_number(schema, "minLength", 0), _MAX_LENGTH)), "x")
    usual = usual[: int(_number(schema, "maxLength", _MAX_LENGTH))]
    with suppress(re.error, OverflowError):
        pattern = re.compile(str(schema.get("pattern", "")))
        return next(filter(pattern.search, (usual, *_FOR_PATTERNS)), usual)
    return usual
