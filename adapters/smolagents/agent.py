"""Builds the agent and its tools."""

import json
import keyword
import re
from collections.abc import Callable
from typing import Any

from smolagents import CodeAgent, MultiStepAgent, RunResult, Tool, ToolCallingAgent
from smolagents.local_python_executor import BASE_PYTHON_TOOLS

import tare_adapter
from inputs import inputs_of, spelled_out
from model import build_model

Call = Callable[[tare_adapter.Tool, dict[str, Any]], str]


def build_agent(
    job: tare_adapter.Job, call: Call, step_callbacks: list[Callable[..., None]] | None = None
) -> MultiStepAgent:
    agent_class, tool_class = (
        (ToolCallingAgent, TextTool) if job.variant == "tool-calling" else (CodeAgent, SpelledOutTool)
    )
    return agent_class(
        tools=[tool_class(tool, call) for tool in job.tools],
        model=build_model(job),
        instructions=job.instructions,
        step_callbacks=step_callbacks,
        return_full_result=True,
        **job.limit("max_steps"),
    )


def finish(job: tare_adapter.Job, result: object) -> None:
    assert isinstance(result, RunResult)
    if usage := result.token_usage:
        job.usage(input_tokens=usage.input_tokens, output_tokens=usage.output_tokens)
    job.answer(str(result.output), warning=None if result.state == "success" else result.state)


class TextTool(Tool):  # type: ignore[no-untyped-call]
    output_type = "string"
    # The inputs are known only at run time, as in smolagents' own wrappers for foreign tools.
    skip_forward_signature_validation = True

    def __init__(self, tool: tare_adapter.Tool, call: Call) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.name = _identifier(tool.name)
        self.description = tool.description
        self.inputs = inputs_of(tool.parameters)
        self._tool = tool
        self._call = call

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        if len(args) > len(self.inputs):
            raise TypeError(f"{self.name}() takes {len(self.inputs)} arguments but {len(args)} were given")
        return self._call(self._tool, dict(**dict(zip(self.inputs, args, strict=False)), **kwargs))


class PythonTool(TextTool):  # type: ignore[no-untyped-call]
    """For the model's code, which indexes a result that is a JSON object."""

    output_type = "any"

    def __init__(self, tool: tare_adapter.Tool, call: Call) -> None:
        super().__init__(tool, call)
        if self.name in BASE_PYTHON_TOOLS:
            # The executor's own `list`, `log` or `filter` would be called in its place.
            self.name += "_"

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        text = super().forward(*args, **kwargs)
        try:
            value = json.loads(text)
        except ValueError:
            return text
        return value if isinstance(value, dict) else text


class SpelledOutTool(PythonTool):  # type: ignore[no-untyped-call]
    """Has its nested schemas, enums and defaults in the descriptions, which a CodeAgent's prompt shows."""

    def __init__(self, tool: tare_adapter.Tool, call: Call) -> None:
        super().__init__(tool, call)
        self.inputs = {name: spelled_out(schema) for name, schema in self.inputs.items()}


def _identifier(name: str) -> str:
    """smolagents refuses a tool whose name is not a Python identifier."""
    name = re.sub(r"\W", "_", name)
    return name if name.isidentifier() and not keyword.iskeyword(name) else f"_{name}"
