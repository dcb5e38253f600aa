"""Runs the stock CodeAgent on the tools of an MCP server."""

from smolagents import CodeAgent, MCPClient

import tare_adapter
from model import build_model

job = tare_adapter.start()
server = {"url": job.services["mcp"]["url"], "transport": "streamable-http"}
with MCPClient(server, structured_output=True) as tools:
    agent = CodeAgent(tools, build_model(job), instructions=job.instructions, **job.limit("max_steps"))
    answer = agent.run(job.task)
job.answer(str(answer))
