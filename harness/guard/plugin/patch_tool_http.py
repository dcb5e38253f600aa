"""Patches HTTP clients with vcrpy's stubs for the tools' traffic, and exempts the gateway's own."""

import http.client
import sys
import threading
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

import aiohttp

from harness.guard.plugin.tool_cassette import ToolCassette

_REAL_CONNECTIONS = (http.client.HTTPConnection, http.client.HTTPSConnection)
# What clients send through. The real connections need only their own class names back.
_SENDING_ATTRIBUTES = ("ConnectionCls", "SCHEME_TO_CONNECTION", "handle_request", "handle_async_request")
_RESETTING = threading.RLock()

Method = Callable[..., Any]


@contextmanager
def intercepting(cassette: ToolCassette, gateway: threading.Thread) -> Iterator[None]:
    import vcr.patch

    def exempt(url: object) -> bool:
        return threading.current_thread() is gateway or cassette.ignores(str(url))

    senders = [(owner, name, getattr(owner, name), url_of) for owner, name, url_of in _senders()]
    with ExitStack() as stack:
        for patcher in vcr.patch.CassettePatcherBuilder(cassette).build():
            stack.enter_context(patcher)
        for owner, name, real, url_of in senders:
            stack.enter_context(
                patch.object(owner, name, _either(real, getattr(owner, name), url_of, exempt))
            )
        stack.enter_context(patch.object(vcr.patch, "force_reset", _narrow_reset))
        stack.enter_context(_stubbed_urllib())
        stack.enter_context(_refusing_unpatched(cassette))
        yield


def _senders() -> Iterator[tuple[type, str, Method]]:
    """The methods that the SDKs and the gateway send with. vcrpy buffers even a stream that it ignores."""
    yield aiohttp.ClientSession, "_request", lambda method, url, **_: url
    for module in filter(None, map(sys.modules.get, ("httpx", "httpx2"))):
        yield module.HTTPTransport, "handle_request", lambda request: request.url
        yield module.AsyncHTTPTransport, "handle_async_request", lambda request: request.url


def _either(real: Method, stub: Method, url_of: Method, exempt: Callable[[object], bool]) -> Method:
    def send(self: object, *arguments: Any, **options: Any) -> Any:
        return (real if exempt(url_of(*arguments, **options)) else stub)(self, *arguments, **options)

    return send


@contextmanager
def _narrow_reset() -> Iterator[None]:
    """Lift only some patches for a new connection. vcrpy 9.4 lifts all, which lets other threads send."""
    from vcr.patch import reset_patchers

    with _RESETTING, ExitStack() as stack:
        for patcher in reset_patchers():
            if patcher.attribute not in _SENDING_ATTRIBUTES:
                stack.enter_context(patcher)
        yield


def _stubbed_urllib() -> Any:
    """Keep urllib on the stubs. It looks its class up by a name that even the narrow reset restores."""
    stubs = dict(
        zip(_REAL_CONNECTIONS, (http.client.HTTPConnection, http.client.HTTPSConnection), strict=True)
    )
    real: Method = urllib.request.AbstractHTTPHandler.do_open

    def do_open(self: object, connection: Any, *arguments: Any, **options: Any) -> Any:
        return real(self, stubs.get(connection, connection), *arguments, **options)

    return patch.object(urllib.request.AbstractHTTPHandler, "do_open", do_open)


def _refusing_unpatched(cassette: ToolCassette) -> Any:
    """Refuse requests through a connection class that was imported before the test, and has no stub."""
    real: Method = _REAL_CONNECTIONS[0].putrequest

    def putrequest(self: Any, method: str, url: str, *arguments: Any, **options: Any) -> Any:
        if cassette.write_protected and not cassette.ignores(f"http://{self.host}:{self.port}{url}"):
            cassette.refuse(f"A tool made a {method} request through a connection that vcrpy cannot replay.")
        return real(self, method, url, *arguments, **options)

    return patch.object(_REAL_CONNECTIONS[0], "putrequest", putrequest)
