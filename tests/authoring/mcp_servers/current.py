"""A server on the current MCP SDK that speaks revision 2026-07-28 alone: current.py [SOCKET]"""

import sys

import anyio
import uvicorn
from mcp import MCPError, types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from pages import PAGES, wanting_a_key


async def list_tools(context, params):
    return types.ListToolsResult.model_validate(PAGES[params and params.cursor])


async def refuse_the_handshake(context, call_next):
    if context.method == "initialize":
        raise MCPError(types.METHOD_NOT_FOUND, "Method not found")
    return await call_next(context)


async def over_stdio():
    async with stdio_server() as streams:
        await server.run(*streams, server.create_initialization_options())


server = Server("current", on_list_tools=list_tools)
server.middleware.append(refuse_the_handshake)
if sys.argv[1:]:
    uvicorn.run(wanting_a_key(server.streamable_http_app()), fd=int(sys.argv[1]), log_level="error")
else:
    anyio.run(over_stdio)
