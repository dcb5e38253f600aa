"""Reads an MCP server's tool list: a saved one, or that of a server at a URL or behind a command."""

import http.client
import json
import os
import signal
import subprocess
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from typing import Any
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

from harness import __version__
from harness.authoring.drafts.example_values import sample_arguments, sample_result
from harness.authoring.drafts.model import DraftSource, DraftTool, ExampleCall, listed, mapping, text
from harness.errors import BadInput, CannotMeasure
from harness.network import proxy_for, tls_context, without_credentials

_Send = Callable[[dict[str, Any]], dict[str, Any] | None]
"""Sends a message, and gives the answer to it if one came."""

_VERSION = "2025-06-18"
_TIMEOUT_S = 60
_MOST_PAGES = 100


def read_tool_list(tools: list[Any], source: str) -> DraftSource:
    offers = []
    for index, tool in enumerate(map(mapping, tools)):
        name, schema = text(tool.get("name")), tool.get("inputSchema", tool.get("input_schema"))
        if not name or not isinstance(schema, dict):
            raise BadInput(f"{source}: tools[{index}]: an MCP tool has a `name` and an `inputSchema`.")
        output = tool.get("outputSchema")
        example = ExampleCall(
            name, sample_arguments(schema, schema), output and sample_result(output, output)
        )
        offers.append(DraftTool(name, text(tool.get("description") or tool.get("title")), schema, example))
    return DraftSource("an MCP server's tool list", offers)


def tools_at(url: str, headers: Sequence[str]) -> list[Any]:
    """Over Streamable HTTP."""
    if any(":" not in header for header in headers):
        raise BadInput("--header: write it as 'NAME: VALUE'.")
    sent = {name.strip(): value.strip() for name, _, value in (header.partition(":") for header in headers)}
    sent |= {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    shown = without_credentials(url)

    def send(message: dict[str, Any]) -> dict[str, Any] | None:
        request = Request(url, json.dumps(message).encode())
        for name, value in sent.items():
            request.add_unredirected_header(name, value)
        with opener.open(request, timeout=_TIMEOUT_S) as response:
            if session := response.headers.get("Mcp-Session-Id"):
                sent["Mcp-Session-Id"] = session
            streamed = response.headers.get_content_type() == "text/event-stream"
            answer = _answer(message, _events(response) if streamed else [response.read()])
        if version := text(mapping(mapping(answer).get("result")).get("protocolVersion")):
            sent["MCP-Protocol-Version"] = version
        return answer

    try:
        proxy = proxy_for(url)
        proxies = dict.fromkeys(("http", "https"), proxy) if proxy else {}
        opener = build_opener(ProxyHandler(proxies), HTTPSHandler(context=tls_context()))
        return _tools_in_time(send, shown)
    except (ValueError, http.client.InvalidURL):
        raise BadInput(f"{shown}: this URL, or a --header, is not well formed.") from None
    except (OSError, http.client.HTTPException) as error:
        hint = "A URL must be a Streamable HTTP endpoint. Save an OpenAPI description as a file first."
        raise CannotMeasure(f"{shown}: no tool list came: {error}. {hint}") from None


def tools_behind(command: Sequence[str]) -> list[Any]:
    """Over standard input and output."""
    try:
        server = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
    except OSError as error:
        raise BadInput(f"--from-command: {command[0]} cannot start: {error.strerror}.") from None

    def send(message: dict[str, Any]) -> dict[str, Any] | None:
        assert server.stdin and server.stdout
        with suppress(BrokenPipeError):
            os.write(server.stdin.fileno(), json.dumps(message).encode() + b"\n")
        return _answer(message, server.stdout)

    with server:
        try:
            return _tools_in_time(send, command[0])
        finally:
            # The end of its input asks a server to stop, and lets one in a container clean up.
            with suppress(subprocess.TimeoutExpired, OSError):
                server.communicate(timeout=2)
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(server.pid, signal.SIGKILL)


def _tools_in_time(send: _Send, source: str) -> list[Any]:
    """From a thread, because a socket's own timeout never ends a stream that sends keep-alives."""
    tools: Future[list[Any]] = Future()

    def ask() -> None:
        try:
            tools.set_result(_tools(send, source))
        except Exception as error:
            tools.set_exception(error)

    thread = threading.Thread(target=ask, daemon=True)
    thread.start()
    thread.join(_TIMEOUT_S)
    if not tools.done():
        raise CannotMeasure(f"{source}: the tool list did not come within {_TIMEOUT_S:g} seconds.")
    return tools.result()


def _tools(send: _Send, source: str) -> list[Any]:
    numbers = count(1)

    def ask(method: str, **params: Any) -> dict[str, Any]:
        answer = send({"jsonrpc": "2.0", "id": next(numbers), "method": method, "params": params})
        if answer is None or "result" not in answer:
            said = mapping(mapping(answer).get("error")).get("message", "it gave no MCP answer")
            raise CannotMeasure(f"{source}: {method} failed: {said}.")
        return mapping(answer["result"])

    ask(
        "initialize",
        protocolVersion=_VERSION,
        capabilities={},
        clientInfo={"name": "tare", "version": __version__},
    )
    send({"jsonrpc": "2.0", "method": "notifications/initialized"})
    pages = [ask("tools/list")]
    while cursor := pages[-1].get("nextCursor"):
        if len(pages) == _MOST_PAGES:
            raise CannotMeasure(f"{source}: the tool list did not end after {_MOST_PAGES} pages.")
        pages.append(ask("tools/list", cursor=cursor))
    return [tool for page in pages for tool in listed(page.get("tools"))]


def _answer(message: dict[str, Any], received: Iterable[bytes]) -> dict[str, Any] | None:
    """Logs and the server's own notices can come before it."""
    for each in received if "id" in message else ():
        with suppress(ValueError):
            found = mapping(json.loads(each))
            if found.get("id") == message["id"] and "method" not in found:
                return found
    return None


def _events(lines: Iterable[bytes]) -> Iterator[bytes]:
    data = b""
    for line in lines:
        if line.startswith(b"data:"):
            data += line.removeprefix(b"data:")
        elif not line.strip():
            yield data
            data = b""
