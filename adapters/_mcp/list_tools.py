"""Asks an MCP server for its tools, for `tare scenario new`.

Reads its settings as JSON on standard input, where other users cannot see a key in them. Prints
{"tools": [...]}, or {"error": "..."} with "bad_input" set if the command or the URL is the cause.
"""

import json
import logging
import os
import ssl
import sys
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Any

import anyio
import httpx2
from mcp import Client, StdioServerParameters, types
from mcp.client.streamable_http import streamable_http_client

MOST_PAGES = 100
last_post: dict[str, httpx2.Response] = {}


async def keep_response(response: httpx2.Response) -> None:
    """Keep the last answer to a message, because the SDK's error leaves out a status such as 401."""
    if response.request.method == "POST":
        last_post["response"] = response


def http_client(settings: dict[str, Any]) -> httpx2.AsyncClient:
    trusted = ssl.create_default_context()
    for bundle in map(Path, settings["certificates"]):
        with suppress(OSError):
            trusted.load_verify_locations(*((None, bundle) if bundle.is_dir() else (bundle, None)))
    return httpx2.AsyncClient(
        headers=settings["headers"],
        proxy=settings["proxy"],
        verify=trusted,
        trust_env=False,
        timeout=None,
        event_hooks={"response": [keep_response]},
    )


async def list_tools(settings: dict[str, Any]) -> list[dict[str, Any]]:
    async with AsyncExitStack() as stack:
        stack.enter_context(anyio.fail_after(settings["timeout_s"]))
        server: Any
        if "url" in settings:
            http = await stack.enter_async_context(http_client(settings))
            server = streamable_http_client(settings["url"], http_client=http, max_sse_event_size=None)
        else:
            program, *arguments = settings["command"]
            server = StdioServerParameters(command=program, args=arguments, env=dict(os.environ))
        tare = types.Implementation(name="tare", version=settings["version"])
        client = await stack.enter_async_context(Client(server, client_info=tare, cache=None))
        tools, cursor = [], None
        for _ in range(MOST_PAGES):
            page = await client.list_tools(cursor=cursor)
            tools += [tool.model_dump(mode="json", by_alias=True, exclude_unset=True) for tool in page.tools]
            # An empty text is a cursor like any other.
            if (cursor := page.next_cursor) is None:
                return tools
    raise RuntimeError(f"the tool list did not end after {MOST_PAGES} pages")


def failure(error: BaseException, settings: dict[str, Any]) -> dict[str, Any]:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, TimeoutError):
        return {"error": f"the tool list did not come within {settings['timeout_s']:g} seconds"}
    # These errors quote the URL or the header, which can hold a key.
    if isinstance(
        error, httpx2.InvalidURL | httpx2.UnsupportedProtocol | httpx2.LocalProtocolError | UnicodeError
    ):
        return {"error": "this URL, or a --header, is not well formed", "bad_input": True}
    if isinstance(error, OSError) and "command" in settings:
        return {"error": f"it cannot start: {error.strerror}", "bad_input": True}
    cause = " ".join(str(error).split()) or type(error).__name__
    if (response := last_post.get("response")) and response.is_error:
        cause = f"HTTP {response.status_code} {response.reason_phrase}: {cause}"
    return {"error": f"no tool list came: {cause}"}


def main() -> None:
    # The SDK logs a traceback for each line of a server's output that is not MCP.
    logging.disable()
    settings = json.load(sys.stdin)
    try:
        answer = {"tools": anyio.run(list_tools, settings)}
    except Exception as error:
        answer = failure(error, settings)
    json.dump(answer, sys.stdout)


main()
