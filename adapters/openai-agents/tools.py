"""Declares a tool with `function_tool`, or as a `FunctionTool` where that cannot serve."""

import asyncio
from inspect import Parameter, Signature
from keyword import iskeyword
from typing import Any

from agents import FunctionTool, RunContextWrapper, UserError, function_tool
from pydantic import BaseModel

from approval import add_gate
from tare_adapter import Job, Tool
from tare_pydantic import arguments_model, needs_alias


def build_tool(job: Job, tool: Tool) -> FunctionTool:
    names = tool.parameters["properties"]
    typed = all(name.isidentifier() and not iskeyword(name) and not needs_alias(name) for name in names)
    gated = job.gate is not None and job.gate.tool == tool.name
    # function_tool pauses without asking needs_approval if validation changes an argument, even 20 to 20.0.
    declare = _from_signature if typed and not gated else _from_schema
    model = arguments_model(tool)
    try:
        declared = declare(tool, model, strict=True)
    except UserError:
        # The SDK refuses a schema that has no strict form, such as one with an open object.
        declared = declare(tool, model, strict=False)
    if gated:
        add_gate(job, declared)
    return declared


def _from_signature(tool: Tool, model: type[BaseModel], strict: bool) -> FunctionTool:
    def call(**arguments: Any) -> str:
        return tool.call(arguments)

    parameters = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=field, annotation=field.annotation)
        for name, field in model.model_fields.items()
    ]
    call.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    call.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return function_tool(
        call, name_override=tool.name, description_override=tool.description, strict_mode=strict
    )


def _from_schema(tool: Tool, model: type[BaseModel], strict: bool) -> FunctionTool:
    async def invoke(context: RunContextWrapper[Any], text: str) -> str:
        arguments = model.model_validate_json(text or "{}").model_dump(mode="json", exclude_unset=True)
        # In a thread, as function_tool runs a blocking function, so that parallel calls overlap.
        return await asyncio.to_thread(tool.call, arguments)

    schema = model.model_json_schema()
    return FunctionTool(tool.name, tool.description, schema, invoke, strict_json_schema=strict)
