"""Compares a tool's schema with what was sent for it, by what each allows and not by how it is written.

Only the keywords that every adapter hands to its framework are judged. Null is never judged, because it is
how strict mode and Python spell an optional parameter.
"""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from harness.scenario.find_facts_in_text import VisibleText
from harness.scenario.match_tool_call import ref_target
from harness.tokens.layouts.openai.schema_text import LIMITS

Schema = Mapping[str, Any]

# A few references to references can describe a schema of any size.
_MOST_PLACES = 5_000
_LOWER = r"min|least|>|≥|\bg[et]\b|more|great|above|from|between"
_UPPER = r"max|most|<|≤|\bl[et]\b|less|few|below|\bto\b|between"


@dataclass(frozen=True)
class Gap:
    path: str
    constraint: str
    node: dict[str, Any]
    keyword: str
    names: tuple[str, ...] = ()
    """The fields that are gone, where the keyword lists fields."""

    def remove(self) -> None:
        """Take the constraint out of the schema that it was found in."""
        held = self.node.pop(self.keyword, None)
        if self.names and isinstance(held, dict):
            self.node[self.keyword] = {name: each for name, each in held.items() if name not in self.names}
        elif self.names and held:
            self.node[self.keyword] = [name for name in held if name not in self.names]


def gaps(wanted: dict[str, Any], sent: Schema | None, prose: str) -> Iterator[Gap]:
    """Yield the constraints that were not sent. Without `sent`, types and `required` are not judged."""
    forms = None if sent is None else _alternatives(sent, sent)
    return _Walk(wanted, sent or {}).place("", wanted, forms, prose, ())


class _Walk:
    def __init__(self, wanted: Schema, sent: Schema) -> None:
        self._wanted, self._sent = wanted, sent
        self._places = 0

    def place(
        self, path: str, node: Any, forms: list[Schema] | None, prose: str, followed: tuple[str, ...]
    ) -> Iterator[Gap]:
        self._places += 1
        if not isinstance(node, dict) or self._places > _MOST_PLACES or len(node.get("allOf", ())) > 1:
            return
        if forms is not None:
            prose = "\n".join([prose, *dict.fromkeys(str(form.get("description", "")) for form in forms)])
        if pointer := node.get("$ref"):
            if pointer not in ("#", *followed):
                yield from self.place(
                    path, ref_target(pointer, self._wanted), forms, prose, (*followed, pointer)
                )
        elif keyword := next((each for each in ("anyOf", "oneOf", "allOf") if node.get(each)), None):
            if forms and any(not _kinds(form) for form in forms) and self._is_typed(node):
                yield Gap(path, f"its alternatives ({keyword})", node, keyword)
                return
            for option in node[keyword]:
                yield from self.place(path, option, forms, prose, followed)
        elif "enum" in node or "const" in node:
            yield from _choices(path, node, forms, prose)
        else:
            for kind in sorted(_kinds(node) - {"null"}):
                yield from self._of_kind(path, node, kind, forms, prose, followed)

    def _is_typed(self, node: Schema) -> bool:
        return all(map(_kinds, _alternatives(node, self._wanted)))

    def _of_kind(
        self,
        path: str,
        node: dict[str, Any],
        kind: str,
        forms: list[Schema] | None,
        prose: str,
        followed: tuple[str, ...],
    ) -> Iterator[Gap]:
        if forms is None:
            yield from self._inside(path, node, kind, None, prose, followed)
            return
        fitting = [form for form in forms if kind in _kinds(form)]
        if path and not fitting:
            yield Gap(path, f"type {kind}", node, "type")
        # Of several alternatives of one type, the nearest is the one that stands for this.
        found = (
            list(self._inside(path, node, kind, form, prose, followed)) for form in fitting or forms or [{}]
        )
        yield from min(found, key=lambda each: sum(len(gap.names) or 1 for gap in each))

    def _inside(
        self,
        path: str,
        node: dict[str, Any],
        kind: str,
        form: Schema | None,
        prose: str,
        followed: tuple[str, ...],
    ) -> Iterator[Gap]:
        for keyword in (each for each in LIMITS.get(kind, ()) if each in node):
            value = node[keyword]
            if not (form and _holds(keyword, value, form)) and not _stated(keyword, value, prose):
                yield Gap(path, f"{keyword} {value}", node, keyword)
        if kind == "array":
            items = None if form is None else _alternatives(form.get("items"), self._sent)
            yield from self.place(f"{path}[]", node.get("items"), items, prose, followed)
        if kind != "object" or not (fields := node.get("properties")):
            return
        sent = form.get("properties") if form else None
        sent = sent if isinstance(sent, dict) else {}
        # Beside a schema, prose stands for the fields only if it names them all.
        told = [name for name in fields if name not in sent and VisibleText([prose]).shows(name)]
        told = told if form is None or len(told) == len(fields) else []
        if missing := tuple(name for name in fields if name not in sent and name not in told):
            yield Gap(path, f"the fields {', '.join(missing)}", node, "properties", missing)
        demanded = form.get("required") if form else None
        demanded = demanded if isinstance(demanded, list) else []
        if freed := tuple(name for name in node.get("required", ()) if name in sent and name not in demanded):
            yield Gap(path, f"required {', '.join(freed)}", node, "required", freed)
        for name in (name for name in fields if name not in missing):
            forms = _alternatives(sent[name], self._sent) if name in sent else None
            yield from self.place(f"{path}.{name}", fields[name], forms, prose, followed)


def _alternatives(schema: Any, root: Schema, followed: tuple[str, ...] = ()) -> list[Schema]:
    """The schema as plain alternatives, with references followed and without the one for null."""
    if not isinstance(schema, Mapping) or len(followed) > 8:
        return [{}]
    keyword = next((each for each in ("$ref", "allOf", "anyOf", "oneOf") if schema.get(each)), None)
    if keyword is None:
        return [] if _kinds(schema) == {"null"} else [schema]
    beside = {key: value for key, value in schema.items() if key != keyword}
    if keyword == "$ref":
        pointer = str(schema[keyword])
        inner = {} if pointer in followed else ref_target(pointer, root)
        return _alternatives(
            {**(inner if isinstance(inner, dict) else {}), **beside}, root, (*followed, pointer)
        )
    parts = (
        [each for each in schema[keyword] if isinstance(each, dict)]
        if isinstance(schema[keyword], list)
        else []
    )
    if keyword == "allOf":
        parts = [{key: value for part in parts for key, value in part.items()}]
    return [form for part in parts for form in _alternatives(beside | part, root, followed)]


def _kinds(schema: Schema) -> set[str]:
    named = schema.get("type") or ("object" if "properties" in schema else [])
    kinds = {str(kind).lower() for kind in (named if isinstance(named, list) else [named])}
    return kinds or ({"choice"} if _values(schema) else set())


def _values(schema: Schema) -> list[Any]:
    values = [schema["const"]] if "const" in schema else schema.get("enum")
    return [value for value in values if value is not None] if isinstance(values, list) else []


def _choices(path: str, node: dict[str, Any], forms: list[Schema] | None, prose: str) -> Iterator[Gap]:
    values, keyword = _values(node), "const" if "const" in node else "enum"
    own = set(map(str, values))
    listed = [set(map(str, _values(form))) for form in forms or ()]
    # A list that allows further values is a loosened one.
    if own != set().union(*(each for each in listed if each <= own)) and not all(
        VisibleText([prose]).shows(str(value)) for value in values if str(value).strip()
    ):
        shown = ", ".join(map(str, values[:6])) + (", …" if len(values) > 6 else "")
        yield Gap(path, f"{keyword} {shown}", node, keyword)


def _holds(keyword: str, value: Any, form: Schema) -> bool:
    sent = form.get(keyword)
    if isinstance(sent, int | float) and keyword != "multipleOf":
        return bool(sent >= value if "min" in keyword.lower() else sent <= value)
    return bool(sent == value) or (keyword in ("minItems", "minLength") and value == 0)


def _stated(keyword: str, value: Any, prose: str) -> bool:
    if isinstance(value, str):
        return VisibleText([prose]).shows(value)
    cue = "multiple" if keyword == "multipleOf" else _LOWER if "min" in keyword.lower() else _UPPER
    number = re.escape(json.dumps(value).removesuffix(".0"))
    return bool(
        re.search(rf"(?:{cue})[^\n]{{0,24}}(?<![\d.]){number}(?:\.0+)?(?!\.?\d)", prose, re.IGNORECASE)
    )
