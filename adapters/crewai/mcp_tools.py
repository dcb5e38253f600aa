"""Runs the crew of one agent on the tools of an MCP server."""

from crewai.mcp import MCPServerHTTP, MCPServerSSE

import tare_adapter
from agent import build_agent, build_crew, finish

job = tare_adapter.start()
agent = build_agent(job, [])
urls = job.services["mcp"]
agent.mcps = [
    MCPServerSSE(url=urls["sse_url"]) if job.variant == "mcp-sse" else MCPServerHTTP(url=urls["url"])
]
finish(job, build_crew(job, agent))
