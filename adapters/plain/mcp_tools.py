"""Runs the bare loop on tools that the MCP SDK's own client lists and calls."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from anyio.from_thread import start_blocking_portal
from mcp import Client
from mcp.types import TextContent

import tare_adapter
from loop import run_loop, spent


@dataclass(frozen=True)
class ServedTool(tare_adapter.Tool):
    def call(self, arguments: Mapping[str, Any]) -> str:
        result = portal.call(client.call_tool, self.name, dict(arguments))
        text = "".join(block.text for block in result.content if isinstance(block, TextContent))
        if result.is_error:
            raise RuntimeError(text)
        return text


job = tare_adapter.start()
url = job.services["mcp"]["url"]
with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(url)) as client:
    listed = portal.call(client.list_tools).tools
    tools = [ServedTool(tool.name, tool.description or "", tool.input_schema, url) for tool in listed]
    answer = run_loop(job, job.instructions, job.task, tools)
job.usage(**spent)
job.answer(answer)
