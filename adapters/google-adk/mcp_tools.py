"""Runs one `LlmAgent` on the tools of an MCP server."""

from google.adk.apps import App
from google.adk.tools.mcp_tool import McpToolset, StreamableHTTPConnectionParams

import tare_adapter
from agent import build_agent
from running import run_and_report
from sessions import APP

job = tare_adapter.start()
# For an https address, ADK may look for Google credentials. This one is http, on loopback.
server = McpToolset(connection_params=StreamableHTTPConnectionParams(url=job.services["mcp"]["url"]))
run_and_report(job, App(name=APP, root_agent=build_agent(job, server)))
