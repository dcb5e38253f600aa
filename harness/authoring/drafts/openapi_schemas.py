"""Turns OpenAPI's schemas into the JSON Schema of one tool, with all that it refers to under `$defs`."""

import re
from contextlib import suppress
from typing import Any

from harness.authoring.drafts.model import listed, mapping, pointed_at
from harness.errors import BadInput
from harness.tokens.layouts.openai.schema_text import LIMITS

_KEPT = {"type", "description", "enum", "const", "default", "uniqueItems"}.union(*LIMITS.values())


def resolved(value: Any, root: Any, where: str) -> dict[str, Any]:
    """Follow `$ref`s until the object that they name."""
    found, followed = mapping(value), set()
    while isinstance(pointer := found.get("$ref"), str):
        if not pointer.startswith("#"):
            raise BadInput(
                f"{where}: the $ref '{pointer}' leads out of this file. Bundle the files into one."
            )
        if pointer in followed or (target := pointed_at(pointer, root)) is None:
            raise BadInput(f"{where}: the $ref '{pointer}' points to nothing.")
        followed.add(pointer)
        found = mapping(target) | {key: item for key, item in found.items() if key != "$ref"}
    return found


class Schemas:
    def __init__(self, root: Any, where: str) -> None:
        self._root, self._where = root, where
        self._names: dict[str, str] = {}
        self._waiting: list[str] = []

    def convert(self, given: Any) -> dict[str, Any]:
        """Convert a schema. A named object stays a reference, so that a recursive one ends."""
        schema = self.flat(given)
        pointer = mapping(given).get("$ref")
        if not isinstance(pointer, str) or not schema.keys() & {"properties", "items", "anyOf", "oneOf"}:
            return self._converted(schema)
        if pointer not in self._names:
            name = re.sub(r"\W", "_", pointer.rpartition("/")[2])
            self._names[pointer] = f"{name}{len(self._names)}" if name in self._names.values() else name
            self._waiting.append(pointer)
        beside = {"description": given["description"]} if "description" in given else {}
        return {"$ref": f"#/$defs/{self._names[pointer]}", **beside}

    def definitions(self) -> dict[str, Any]:
        found = {}
        while self._waiting:
            pointer = self._waiting.pop(0)
            found[self._names[pointer]] = self._converted(self.flat({"$ref": pointer}))
        return found

    def flat(self, given: Any, within: tuple[Any, ...] = ()) -> dict[str, Any]:
        """The schema with its `$ref` followed and its `allOf` merged, since tool schemas need neither."""
        schema = resolved(given, self._root, self._where)
        parts = [
            self.flat(part, (*within, part)) for part in listed(schema.get("allOf")) if part not in within
        ]
        merged: dict[str, Any] = {}
        for part in (*parts, schema):
            fields = mapping(merged.get("properties")) | mapping(part.get("properties"))
            required = [*listed(merged.get("required")), *listed(part.get("required"))]
            merged |= part | ({"properties": fields} if fields else {}) | {"required": required}
        merged.pop("allOf", None)
        return merged

    def fields(self, schema: dict[str, Any]) -> dict[str, Any]:
        """The properties that a request can set."""
        own = mapping(schema.get("properties"))
        return {name: part for name, part in own.items() if not self.flat(part).get("readOnly")}

    def _converted(self, schema: dict[str, Any]) -> dict[str, Any]:
        made = {key: value for key, value in schema.items() if key in _KEPT}
        if made.get("type") == "file":
            made["type"] = "string"
        if schema.get("nullable") is True and isinstance(made.get("type"), str):
            made["type"] = [made["type"], "null"]
        for flag, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
            if isinstance(made.get(flag), bool) and made.pop(flag) and bound in made:
                made[flag] = made.pop(bound)
        if pattern := made.pop("pattern", None):
            # Python cannot read all that other languages' patterns allow.
            with suppress(re.error, OverflowError):
                made["pattern"] = re.compile(str(pattern)).pattern
        if fields := self.fields(schema):
            made["properties"] = {name: self.convert(part) for name, part in fields.items()}
            if required := [name for name in fields if name in schema["required"]]:
                made["required"] = required
        for keyword in ("items", "additionalProperties"):
            if mapping(schema.get(keyword)):
                made[keyword] = self.convert(schema[keyword])
        if options := listed(schema.get("anyOf") or schema.get("oneOf")):
            made["anyOf"] = [self.convert(option) for option in options]
        return made
