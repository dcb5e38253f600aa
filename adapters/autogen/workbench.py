"""A Workbench, which is how an AssistantAgent takes tools that are described by JSON Schemas."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any, cast

from autogen_core import CancellationToken
from autogen_core.tools import ParametersSchema, TextResultContent, ToolResult, ToolSchema, Workbench

from tare_adapter import Tool


class SchemaWorkbench(Workbench):
    def __init__(self, tools: Sequence[Tool]) -> None:
        self._tools = {tool.name: tool for tool in tools}

    async def list_tools(self) -> list[ToolSchema]:
        return [
            ToolSchema(
                name=name, description=tool.description, parameters=cast(ParametersSchema, tool.parameters)
            )
            for name, tool in self._tools.items()
        ]

    async def call_tool(
        self,
        name: str,
        arguments: Mapping[str, Any] | None = None,
        cancellation_token: CancellationToken | None = None,
        call_id: str | None = None,
    ) -> ToolResult:
        text = await asyncio.to_thread(self._tools[name].call, arguments or {})
        return ToolResult(name=name, result=[TextResultContent(content=text)])

    async def start(self) -> None:
        pass

    async def stop(self) -> None:
        pass

    async def reset(self) -> None:
        pass

    async def save_state(self) -> Mapping[str, Any]:
        return {}

    async def load_state(self, state: Mapping[str, Any]) -> None:
        pass
