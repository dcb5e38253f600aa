"""Matches a tool call to a scenario's step, ignoring defaults and nulls that a framework added."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from harness.scenario.model import Step, Tool

_PLAIN = (str, int, float, bool)


def find_step(steps: Sequence[Step], tool: Tool, arguments: Mapping[str, Any]) -> Step | None:
    return next((step for step in steps if step.tool == tool.name and _is_call(step, tool, arguments)), None)


def _is_call(step: Step, tool: Tool, arguments: Mapping[str, Any]) -> bool:
    # This settles it for nearly every step, many times as quickly as the schema would.
    for name in step.match:
        one, other = step.arguments.get(name), arguments.get(name)
        if type(one) in _PLAIN and other is not None and one != other:
            return False
    root = tool.parameters
    expected, given = ({name: each.get(name) for name in step.match} for each in (step.arguments, arguments))
    return _same(expected, given, [root], root)


def _same(expected: Any, given: Any, schemas: list[Any], root: Mapping[str, Any]) -> bool:
    forms = [form for schema in schemas for form in _forms(schema, root)]
    if expected is None or given is None:
        present = given if expected is None else expected
        return present is None or any(form.get("default") == present for form in forms)
    if isinstance(expected, dict) and isinstance(given, dict):
        fields = [form["properties"] for form in forms if isinstance(form.get("properties"), dict)]
        return all(
            _same(expected.get(name), given.get(name), [each.get(name) for each in fields], root)
            for name in expected.keys() | given.keys()
        )
    if isinstance(expected, list) and isinstance(given, list):
        items = [form.get("items") for form in forms]
        return len(expected) == len(given) and all(
            _same(one, other, items, root) for one, other in zip(expected, given, strict=True)
        )
    return bool(expected == given) and isinstance(expected, bool) == isinstance(given, bool)


def _forms(schema: Any, root: Mapping[str, Any], followed: tuple[str, ...] = ()) -> Iterator[dict[str, Any]]:
    """Yield the schema, and every schema that it refers to or offers as an alternative."""
    if not isinstance(schema, dict):
        return
    yield schema
    if isinstance(pointer := schema.get("$ref"), str) and pointer not in followed:
        yield from _forms(ref_target(pointer, root), root, (*followed, pointer))
    for keyword in ("anyOf", "oneOf", "allOf"):
        for alternative in schema[keyword] if isinstance(schema.get(keyword), list) else ():
            yield from _forms(alternative, root, followed)


def ref_target(pointer: str, root: Mapping[str, Any]) -> Any:
    """What a `$ref` points to inside the tool's own schema, or None."""
    start, *names = pointer.split("/")
    found: Any = root if start == "#" else None
    for name in names:
        found = found.get(name) if isinstance(found, dict) else None
    return found
