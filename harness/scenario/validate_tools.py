"""Checks a scenario's tool schemas, and the steps' arguments against them."""

import re
from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, FormatChecker
from jsonschema.exceptions import best_match

from harness.errors import suggest
from harness.files.yaml import Document, Location
from harness.scenario.file_schema import BaseSpec, ScenarioSpec
from harness.scenario.match_tool_call import ref_target
from harness.scenario.model import Tool, bare_name

_FORMATS = FormatChecker([])
_META_SCHEMA = Draft202012Validator(Draft202012Validator.META_SCHEMA, format_checker=_FORMATS)


def _compiles(pattern: object) -> bool:
    return not isinstance(pattern, str) or bool(re.compile(pattern))


# jsonschema's own check expects only re.error.
_FORMATS.checks("regex", raises=(re.error, OverflowError, RecursionError))(_compiles)


def read_tools(spec: BaseSpec, document: Document) -> tuple[Tool, ...]:
    tools: dict[str, Tool] = {}
    for index, tool in enumerate(spec.tools):
        if clash := tools.get(bare_name(tool.name)):
            raise document.error(
                ["tools", index, "name"], f"this is too like the earlier tool '{clash.name}'."
            )
        if bare_name(tool.name) == "finalanswer":
            raise document.error(["tools", index, "name"], "some frameworks use this name to end a run.")
        parameters = _checked(tool.parameters, document, ["tools", index, "parameters"])
        tools[bare_name(tool.name)] = Tool(
            name=tool.name, description=tool.description, parameters=parameters
        )
    return tuple(tools.values())


def offered_tools(spec: ScenarioSpec, document: Document) -> tuple[Tool, ...]:
    tools = read_tools(spec, document)
    if spec.offered is None:
        return tools
    if spec.offered > len(spec.tools):
        raise document.error(["offered"], f"`tools` lists only {len(spec.tools)}.")
    used = {step.tool for step in spec.steps}
    for tool in spec.tools[spec.offered :]:
        if tool.name in used:
            raise document.error(["offered"], f"this leaves out {tool.name}, which a step calls.")
    return tools[: spec.offered]


def check_arguments(tool: Tool, arguments: dict[str, Any], document: Document, location: Location) -> None:
    known = tool.parameters["properties"]
    for name in arguments:
        if name not in known:
            raise document.error(
                [*location, name], f"{tool.name} has no such parameter. {suggest(name, known)}"
            )
    if problem := best_match(Draft202012Validator(tool.parameters).iter_errors(arguments)):
        raise document.error(
            [*location, *problem.absolute_path], f"{problem.message}, by the schema of {tool.name}."
        )


def _checked(given: dict[str, Any], document: Document, location: Location) -> dict[str, Any]:
    if given and not {"type", "properties"} & given.keys():
        raise document.error(location, "must be a JSON Schema, with the parameters under `properties`.")
    schema: dict[str, Any] = {"type": "object", "properties": {}} | given
    if problem := best_match(_META_SCHEMA.iter_errors(schema)):
        raise document.error(
            [*location, *problem.absolute_path], f"not a valid JSON Schema: {problem.message}."
        )
    if schema["type"] != "object":
        raise document.error([*location, "type"], "a tool's parameters must have the type `object`.")
    for name in schema.get("required", ()):
        if name not in schema["properties"]:
            raise document.error([*location, "required"], f"'{name}' is not among the properties.")
    for pointer in _pointers(schema):
        if ref_target(pointer, schema) is None:
            raise document.error(location, f"the $ref '{pointer}' points to nothing inside this schema.")
    return schema


def _pointers(schema: Any) -> Iterator[str]:
    if isinstance(schema, dict) and isinstance(schema.get("$ref"), str):
        yield schema["$ref"]
    if isinstance(schema, dict | list):
        for item in schema.values() if isinstance(schema, dict) else schema:
            yield from _pointers(item)
