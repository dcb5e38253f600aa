"""Keeps long results behind handles, with a tool that reads them. It is the same glue for every adapter."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from tare_adapter import Tool

LONG_RESULT_CHARACTERS = 1_000

_READER_DESCRIPTION = "Read a long result that is kept behind a handle."
_READER_PARAMETERS = {
    "type": "object",
    "properties": {
        "handle": {"type": "string", "description": "The handle of the result."},
        "fields": {
            "type": "string",
            "description": "The fields to read, with commas between. Empty for all.",
        },
    },
    "required": ["handle", "fields"],
}
_kept: dict[str, str] = {}
_numbers = count(1)


@dataclass(frozen=True)
class _Keeping(Tool):
    def call(self, arguments: Mapping[str, Any]) -> str:
        result = super().call(arguments)
        if len(result) <= LONG_RESULT_CHARACTERS:
            return result
        handle = f"result-{next(_numbers)}"
        _kept[handle] = result
        return json.dumps({"handle": handle, "fields": list(_fields(result))})


@dataclass(frozen=True)
class _Reading(Tool):
    def call(self, arguments: Mapping[str, Any]) -> str:
        result = _kept[arguments["handle"]]
        wanted = {name.strip() for name in arguments["fields"].split(",")}
        chosen = {name: value for name, value in _fields(result).items() if name in wanted}
        return json.dumps(chosen, ensure_ascii=False) if chosen else result


def with_handles(tools: Sequence[Tool]) -> list[Tool]:
    """The tools, which now answer a long result with a handle, and one more that reads behind a handle."""
    keeping = [_Keeping(tool.name, tool.description, tool.parameters, tool.url) for tool in tools]
    return [*keeping, _Reading("read_result", _READER_DESCRIPTION, _READER_PARAMETERS, url="")]


def _fields(result: str) -> dict[str, Any]:
    try:
        value = json.loads(result)
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}
