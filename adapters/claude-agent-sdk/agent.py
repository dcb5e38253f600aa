"""Builds the agent's options: the job's model and instructions, and its tools in an in-process MCP server."""

import asyncio
from typing import Any

from claude_agent_sdk import ClaudeAgentOptions, SdkMcpTool, ToolAnnotations, create_sdk_mcp_server, tool

from tare_adapter import Job, Tool

_SERVER = "tools"
# Every request names the working folder. This one is the same in every trial, and holds nothing private.
_FOLDER = "/usr"


def build_options(job: Job) -> ClaudeAgentOptions:
    env = {"ANTHROPIC_BASE_URL": job.anthropic_base_url, "ANTHROPIC_API_KEY": job.api_key}
    if job.request_timeout_s:
        env["API_TIMEOUT_MS"] = str(round(job.request_timeout_s * 1000))
    annotations = ToolAnnotations(maxResultSizeChars=500_000) if job.variant == "long-results" else None
    tools = [declare_tool(each, annotations) for each in job.tools]
    return ClaudeAgentOptions(
        model=job.model,
        system_prompt=job.instructions,
        tools=[] if job.variant == "no-built-ins" else None,
        mcp_servers={_SERVER: create_sdk_mcp_server(_SERVER, tools=tools)},
        allowed_tools=[served_name(each.name) for each in job.tools],
        cwd=_FOLDER,
        env=env,
    )


def served_name(name: str) -> str:
    return f"mcp__{_SERVER}__{name}"


def declare_tool(given: Tool, annotations: ToolAnnotations | None = None) -> SdkMcpTool[Any]:
    @tool(given.name, given.description, given.parameters, annotations)
    async def call(arguments: dict[str, Any]) -> dict[str, Any]:
        return {"content": [{"type": "text", "text": await asyncio.to_thread(given.call, arguments)}]}

    return call
