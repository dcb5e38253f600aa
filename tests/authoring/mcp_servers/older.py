"""A server on version 1 of the MCP SDK, which wants the handshake and keeps sessions: older.py [SOCKET]"""

import sys

import anyio
import uvicorn
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from pages import PAGES, wanting_a_key

server = Server("older")


@server.list_tools()
async def list_tools(request: types.ListToolsRequest):
    return types.ListToolsResult.model_validate(PAGES[request.params and request.params.cursor])


async def over_stdio():
    print("A line of log, where only MCP should be.", flush=True)
    async with stdio_server() as streams:
        await server.run(*streams, server.create_initialization_options())


async def over_http():
    sessions = StreamableHTTPSessionManager(server)
    app = wanting_a_key(sessions.handle_request)
    async with sessions.run():
        await uvicorn.Server(
            uvicorn.Config(app, fd=int(sys.argv[1]), lifespan="off", log_level="error")
        ).serve()


anyio.run(over_http if sys.argv[1:] else over_stdio)
