"""Runs one `Agent` on the tools of an MCP server."""

import asyncio

# The capability would import this on first use, after start-up has been timed.
import pydantic_ai.mcp  # noqa: F401
from pydantic_ai import Agent
from pydantic_ai.capabilities import MCP

import tare_adapter
from agent import build_model, limits, report

job = tare_adapter.start()
agent: Agent[None, str] = Agent(
    build_model(job),
    name="assistant",
    instructions=job.instructions,
    capabilities=[MCP(job.services["mcp"]["url"])],
)
result = asyncio.run(agent.run(job.task, usage_limits=limits(job)))
report(job, result.output, result.usage)
