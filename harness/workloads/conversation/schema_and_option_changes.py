"""Says what a framework removed from or added to the tools' schemas and the request's options.

It names only JSON Schema's own keywords and the provider's options, so it quotes no tool and no parameter.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from jsonschema import Draft202012Validator

from harness.measure.lost_schema_constraints import lost_constraints
from harness.measure.trial_log import TrialLog
from harness.scenario.model import bare_name
from harness.wire.options import read_options, strict_tools
from harness.wire.protocols import read_request

_META_SCHEMA = Draft202012Validator(Draft202012Validator.META_SCHEMA)
_MAPS_OF_SCHEMAS = ("properties", "$defs", "definitions")
_HOLDS_SCHEMAS = ("items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf", "not")
_KEYWORDS = {
    *_MAPS_OF_SCHEMAS,
    *_HOLDS_SCHEMAS,
    *("$ref", "$schema", "title", "description", "type", "enum", "const", "default", "examples", "nullable"),
    *("required", "format", "pattern", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"),
    *("minLength", "maxLength", "minItems", "maxItems", "uniqueItems", "multipleOf"),
}
_PLAIN_VALUE = re.compile(r'-?[\d.]{1,12}|true|false|"(?:auto|none|required|minimal|low|medium|high)"')
_PLAIN_OPTION = re.compile(r"[a-z_]{1,40}")


class RequestChanges:
    """Collects the changes over a trial's conversations. Each distinct tool is counted once."""

    def __init__(self) -> None:
        self._tools: set[str] = set()
        self._changed: dict[tuple[str, str], set[str]] = defaultdict(set)
        """The tools, by `removed`, `added` or `lost`, and by what."""
        self._options: set[str] = set()
        self._extra_tools: set[str] = set()
        self._tokens_saved = 0
        self._provider_keeps_history = False

    def add(self, log: TrialLog) -> None:
        steps = [call for call in log.generations if call.played]
        if not steps:
            return
        # The last request has the tools that a framework loads late.
        body, request = steps[-1].body, steps[-1].request
        for path, value in read_options(body).items():
            name, nested, _ = path.partition(".")
            if _PLAIN_OPTION.fullmatch(name) and name not in ("text", "tools"):
                with_value = not nested and _PLAIN_VALUE.fullmatch(value)
                self._options.add(f"{name}={value}" if with_value else name)
        # A client that only refers to earlier replies still stores the whole conversation.
        if not steps[-1].literal and read_request(request.protocol, body).previous_response_id:
            self._provider_keeps_history = True
        own = {bare_name(tool.name): tool for tool in log.scenario.tools}
        sent = {bare_name(tool.name): tool for tool in request.tools}
        self._extra_tools |= sent.keys() - own.keys()
        new = {name: key for name, tool in own.items() if (key := repr(tool)) not in self._tools}
        if not new or not (sent.keys() >= own.keys() or not sent or log.steps):
            return
        self._tools.update(new.values())
        strict = set(map(bare_name, strict_tools(body)))
        for name in new.keys() & sent.keys():
            was, now = set(_keywords(own[name].parameters)), set(_keywords(sent[name].parameters))
            for keyword in was - now:
                self._changed["removed", keyword].add(new[name])
            for keyword in (*(now - was), *(["strict"] if name in strict else [])):
                self._changed["added", keyword].add(new[name])
        # A recording's schema may be no valid JSON Schema, and then has no constraints to lose.
        lost = lost_constraints(
            log, [own[name] for name in new if _META_SCHEMA.is_valid(own[name].parameters)]
        )
        self._tokens_saved = max(self._tokens_saved, lost.tokens_saved)
        for loss in lost.losses:
            if (name := bare_name(loss.tool)) in new:
                what = "nested fields" if loss.keyword == "properties" else loss.keyword
                self._changed["lost", what].add(new[name])

    def findings(self) -> dict[str, str]:
        found = {
            "schemas_removed": self._listed("removed"),
            "schemas_added": self._listed("added"),
            "schemas_lost": self._listed("lost"),
            "request_options": sorted(self._options),
            "history_kept_by": ["the provider"] if self._provider_keeps_history else [],
        }
        return {name: ", ".join(texts) for name, texts in found.items() if texts}

    def metrics(self) -> dict[str, float]:
        lost = {"lost_constraint_tokens": self._tokens_saved} if self._listed("lost") else {}
        return {"added_tools": len(self._extra_tools), **lost}

    def _listed(self, change: str) -> list[str]:
        return [
            f"{keyword} ({len(tools)} of {len(self._tools)})"
            for (kind, keyword), tools in sorted(self._changed.items())
            if kind == change
        ]


def _keywords(schema: Any) -> Iterator[str]:
    if isinstance(schema, list):
        for each in schema:
            yield from _keywords(each)
    elif isinstance(schema, Mapping):
        for keyword, value in schema.items():
            if keyword == "additionalProperties" and value is False:
                yield "additionalProperties: false"
            elif keyword in _KEYWORDS and value != []:
                yield keyword
            if keyword in _MAPS_OF_SCHEMAS and isinstance(value, Mapping):
                yield from _keywords(list(value.values()))
            elif keyword in _HOLDS_SCHEMAS:
                yield from _keywords(value)
