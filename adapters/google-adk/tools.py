"""Declares the job's tools, and asks for a confirmation before a gated call."""

import asyncio
import json
from inspect import Parameter, Signature
from keyword import iskeyword
from typing import Annotated, Any

from google.adk.tools.base_tool import BaseTool
from google.adk.tools.function_tool import FunctionTool
from google.adk.tools.tool_context import ToolContext
from google.genai.types import FunctionDeclaration
from pydantic import Field

from tare_adapter import Job, Tool
from tare_pydantic import arguments_model, needs_alias

_FILLED_BY_ADK = ("tool_context", "input_stream")


def build_tool(job: Job, tool: Tool) -> BaseTool:
    if not all(map(_fits_a_signature, tool.parameters["properties"])):
        return DeclaredTool(job, tool, arguments_model(tool).model_json_schema())

    async def call(tool_context: ToolContext, **arguments: Any) -> Any:
        return await _run(job, tool, arguments, tool_context)

    parameters = [Parameter("tool_context", Parameter.KEYWORD_ONLY, annotation=ToolContext)]
    for name, field in arguments_model(tool).model_fields.items():
        described = Field(description=field.description)
        annotation = Annotated[field.annotation, *field.metadata, described]  # type: ignore[name-defined]
        default = Parameter.empty if field.is_required() else field.default
        parameters.append(Parameter(name, Parameter.KEYWORD_ONLY, annotation=annotation, default=default))
    call.__name__, call.__doc__ = tool.name, tool.description
    call.__annotations__ = {each.name: each.annotation for each in parameters}
    call.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    return FunctionTool(call)


class DeclaredTool(BaseTool):
    """Declares a tool by a JSON schema. `FunctionTool` needs a signature, which cannot hold `from`."""

    def __init__(self, job: Job, tool: Tool, schema: dict[str, Any]) -> None:
        super().__init__(name=tool.name, description=tool.description)
        self._job = job
        self._tool = tool
        self._schema = schema

    def _get_declaration(self) -> FunctionDeclaration:
        return FunctionDeclaration(
            name=self.name, description=self.description, parameters_json_schema=self._schema
        )

    async def run_async(self, *, args: dict[str, Any], tool_context: ToolContext) -> Any:
        return await _run(self._job, self._tool, args, tool_context)


def _fits_a_signature(name: str) -> bool:
    return name.isidentifier() and not (iskeyword(name) or needs_alias(name) or name in _FILLED_BY_ADK)


async def _run(job: Job, tool: Tool, arguments: dict[str, Any], context: ToolContext) -> Any:
    if job.gate and job.needs_approval(tool.name, arguments):
        confirmation = context.tool_confirmation
        if confirmation is None:
            job.observe("asking")
            context.request_confirmation(hint=f"Approve or reject this call of {tool.name}.")
            context.actions.skip_summarization = True
            return {"status": job.gate.held}
        if not confirmation.confirmed:
            return {"error": confirmation.payload}
        if isinstance(confirmation.payload, dict):
            arguments = arguments | confirmation.payload
    # ADK runs a blocking function on its event loop, where parallel calls would not overlap.
    return _structured(await asyncio.to_thread(tool.call, arguments))


def _structured(result: str) -> Any:
    """ADK serialises whatever a tool returns, so JSON that is returned as text would be escaped twice."""
    try:
        parsed = json.loads(result)
    except ValueError:
        return result
    return parsed if isinstance(parsed, dict | list) else result
