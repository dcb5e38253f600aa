"""Accepts the gateway's connections, and opens the tunnels that clients ask for with CONNECT."""

import asyncio
import re
import socket
from collections.abc import Callable
from contextlib import suppress
from hmac import compare_digest
from typing import Protocol
from urllib.parse import urlsplit

from aiohttp import web

from harness.gateway.listener import Listener, proxy_authorization
from harness.gateway.proxy.certificate_authority import CertificateAuthority
from harness.gateway.proxy.tunnel import Stream, authority, connect, copy_both_ways
from harness.proxy_and_tls import is_loopback, proxy_for

_LONGEST_HEAD = 2**14
_RETRY_S = 0.05
_ESTABLISHED = b"HTTP/1.1 200 OK\r\n\r\n"
_CHALLENGE = {"Proxy-Authenticate": 'Basic realm="Tare"', "Connection": "close"}
_TLS_HANDSHAKE = b"\x16"
# The ALPN extension of a client that offers HTTP/2 alone, as gRPC's do.
_ONLY_HTTP2 = re.compile(rb"\x00\x10\x00\x05\x00\x03\x02h2|\x08grpc-exp\x02h2")
_HTTP1 = re.compile(rb"(?!PRI )[A-Z-]+ [/*h]")


class Policy(Protocol):
    """Decides what becomes of the traffic that reaches the proxy."""

    def reads(self, host: str, port: int) -> bool:
        """Whether a tunnel to this host is opened and read. Otherwise it is passed on as it is."""

    def admits_unreadable(self, host: str, port: int, what: str) -> bool:
        """Whether to pass on a connection that does not carry requests in HTTP/1."""

    def distrusted(self, host: str, port: int) -> None:
        """Take note of a client that rejected the run's certificate."""

    async def handle(self, request: web.Request, url: str) -> web.StreamResponse: ...

    async def pass_on(self, request: web.Request, url: str) -> web.StreamResponse:
        """Pass a request on unread."""


class ForwardProxy:
    def __init__(
        self,
        listener: Listener,
        token: str,
        certificates: CertificateAuthority,
        policy: Callable[[], Policy],
        rewrite: Callable[[web.Request], web.Request] = lambda request: request,
    ) -> None:
        """`policy` gives the one that holds at the moment. It gets each request as `rewrite` leaves it."""
        self._listener, self._certificates, self._policy = listener, certificates, policy
        self._rewrite = rewrite
        self._authorization = proxy_authorization(token).encode()
        self._origins: dict[object, str] = {}
        """Where each open tunnel leads, by its client's address."""

    async def accept_forever(self, http: web.Server) -> None:
        self._listener.socket.setblocking(False)
        async with asyncio.TaskGroup() as connections:
            while True:
                try:
                    client, address = await asyncio.get_running_loop().sock_accept(self._listener.socket)
                except OSError:
                    # Out of files, or the client has left. The others wait in the queue.
                    await asyncio.sleep(_RETRY_S)
                    continue
                self._origins.pop(address, None)
                connections.create_task(self._serve(client, address, http))

    def is_for_another_host(self, request: web.Request) -> bool:
        if not request.raw_path.startswith(("http://", "https://")):
            return self._origin(request) is not None
        return not self._is_own(request.url.host or "", request.url.port or 0)

    async def handle(self, request: web.Request) -> web.StreamResponse:
        origin = self._origin(request)
        is_whole_url = request.raw_path.startswith(("http://", "https://"))
        url = request.raw_path if is_whole_url else (origin or "") + request.raw_path
        if origin or self._authorized(request.headers.get("Proxy-Authorization", "")):
            return await self._policy().handle(self._rewrite(request), url)
        agent = request.headers.get("User-Agent", "")
        if self._admits_browser(agent, request.url.host or "", request.url.port or 0):
            return await self._policy().pass_on(request, url)
        return web.Response(status=407, headers=_CHALLENGE)

    def _admits_browser(self, agent: str, host: str, port: int) -> bool:
        """Whether to pass on a browser's request without a login, since browsers ignore one in a proxy's URL.

        It is refused if the user's own proxy has a login, which any local process could then use.
        """
        own_proxies = (proxy_for(f"{scheme}://{authority(host, port)}") or "" for scheme in ("http", "https"))
        return (
            agent.startswith("Mozilla/")
            and not any("@" in each for each in own_proxies)
            and self._policy().admits_unreadable(host, port, "a browser")
        )

    def _origin(self, request: web.Request) -> str | None:
        return self._origins.get(request.get_extra_info("peername"))

    def _is_own(self, host: str, port: int) -> bool:
        return port == self._listener.port and is_loopback(host)

    def _authorized(self, given: str) -> bool:
        return compare_digest(given.encode("utf-8", "surrogateescape"), self._authorization)

    async def _serve(self, client: socket.socket, address: object, http: web.Server) -> None:
        served = False
        try:
            with suppress(OSError, ValueError):
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                if (await _peek(client)).startswith(b"CONNECT "):
                    served = await self._tunnel(client, address, http)
                else:
                    await asyncio.get_running_loop().connect_accepted_socket(http, client)
                    served = True
        finally:
            if not served:
                client.close()

    async def _tunnel(self, client: socket.socket, address: object, http: web.Server) -> bool:
        """Answer a CONNECT. True means that the HTTP server has taken the connection over."""
        loop = asyncio.get_running_loop()
        target, headers = await _read_head(client)
        host, port = urlsplit(f"//{target}").hostname or "", urlsplit(f"//{target}").port or 443
        if not self._authorized(headers.get("proxy-authorization", "")):
            if self._admits_browser(headers.get("user-agent", ""), host, port):
                return await _pass_on(client, host, port, _ESTABLISHED)
            await loop.sock_sendall(client, _refusal("407 Proxy Authentication Required", _CHALLENGE))
            return False
        # Tare's hooks open only tunnels that are to be read. Some send their first bytes at once.
        hook = headers.get("tare-hook")
        established = b"" if hook == "no-reply" else _ESTABLISHED
        own = self._is_own(host, port)
        if not (own or hook or self._policy().reads(host, port)):
            return await _pass_on(client, host, port, established)
        await loop.sock_sendall(client, established)
        first = await _peek(client)
        secure = first.startswith(_TLS_HANDSHAKE)
        if not first:
            return False
        if _ONLY_HTTP2.search(first) if secure else not _HTTP1.match(first):
            what = "HTTP/2 or gRPC" if secure or first.startswith(b"PRI ") else "a protocol other than HTTP"
            return self._policy().admits_unreadable(host, port, what) and await _pass_on(client, host, port)
        if not own:
            scheme, usual_port = ("https", ":443") if secure else ("http", ":80")
            self._origins[address] = f"{scheme}://{authority(host, port).removesuffix(usual_port)}"
        try:
            tls = self._certificates.server_context(host) if secure else None
            await loop.connect_accepted_socket(http, client, ssl=tls)
        except OSError as error:
            # A client that has merely lost interest closes without an alert.
            if "ALERT" in (getattr(error, "reason", None) or ""):
                self._policy().distrusted(host, port)
            raise
        return True


async def _pass_on(client: socket.socket, host: str, port: int, established: bytes = b"") -> bool:
    loop = asyncio.get_running_loop()
    try:
        server: Stream = await connect(host, port)
    except OSError:
        await loop.sock_sendall(client, _refusal("502 Bad Gateway", {}) if established else b"")
        return False
    await loop.sock_sendall(client, established)
    await copy_both_ways(await asyncio.open_connection(sock=client), server)
    return False


async def _peek(client: socket.socket) -> bytes:
    """Wait for the client's next bytes, and leave them to be read again."""
    loop, readable = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(client, readable.set)
    try:
        await readable.wait()
    finally:
        loop.remove_reader(client)
    return client.recv(_LONGEST_HEAD, socket.MSG_PEEK)


async def _read_head(client: socket.socket) -> tuple[str, dict[str, str]]:
    """Read a CONNECT's target and headers, and not a byte of what follows them."""
    head = b""
    while not head.endswith(b"\r\n\r\n"):
        ahead = await _peek(client)
        if not ahead or len(head) > _LONGEST_HEAD:
            raise ConnectionResetError
        end = (head + ahead).find(b"\r\n\r\n")
        head += client.recv(len(ahead) if end < 0 else end + 4 - len(head))
    first, *lines = head.decode("latin-1").split("\r\n")
    pairs = (line.partition(":") for line in lines)
    headers = {name.lower(): value.strip() for name, _, value in pairs}
    return first.partition(" ")[2].partition(" ")[0], headers


def _refusal(status: str, headers: dict[str, str]) -> bytes:
    lines = [f"HTTP/1.1 {status}", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "Content-Length: 0", "", ""]).encode()
