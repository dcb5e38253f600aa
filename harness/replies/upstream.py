"""Sends a request on to a real provider, and passes its stream back as it comes."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import urlsplit

import aiohttp
from yarl import URL

from harness.proxy_and_tls import proxy_for, tls_context
from harness.replies.source import Answer, Relay, Unanswerable
from harness.wire.aws_signature import read_signature
from harness.wire.protocols import STREAM_TYPES, Payload

MAX_REPLY_BYTES = 256 * 2**20

_TIMEOUT = aiohttp.ClientTimeout(connect=30, sock_read=600)
# These describe one hop, and aiohttp writes its own.
ONE_HOP = {
    "accept-encoding",
    "connection",
    "content-encoding",
    "content-length",
    "expect",
    "host",
    "keep-alive",
    "proxy-authorization",
    "transfer-encoding",
    "upgrade",
}


class Upstream:
    def __init__(self) -> None:
        self._clients: dict[bool, aiohttp.ClientSession] = {}

    async def send(
        self, method: str, url: str, headers: Mapping[str, str], body: bytes, relay: Relay
    ) -> Answer:
        """Send a request. What a signature covers goes on as it came."""
        parts = urlsplit(url)
        sent = _end_to_end(headers)
        if parts.username:
            # aiohttp writes this header from the login in the URL.
            sent.pop("authorization", None)
        if signature := read_signature(headers):
            covered = {"host", "accept-encoding"}.intersection(signature.headers)
            sent |= {name.lower(): value for name, value in headers.items() if name.lower() in covered}
        received, target = bytearray(), URL(url, encoded=True) if signature else url
        async with self.request(
            method, target, "The provider at", data=body or None, headers=sent
        ) as response:
            async for piece in response.content.iter_any():
                received += piece
                if len(received) > MAX_REPLY_BYTES:
                    raise Unanswerable(
                        f"The reply from {parts.hostname} passes {MAX_REPLY_BYTES // 2**20} MiB."
                    )
                if response.ok and response.content_type in STREAM_TYPES:
                    await relay(piece)
        payload = Payload.received(response.status, response.content_type, bytes(received), response.headers)
        return Answer(payload, headers=_end_to_end(response.headers))

    @asynccontextmanager
    async def request(
        self, method: str, url: str | URL, server: str = "The server at", **options: Any
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        """Open a request with the user's proxy and certificates. A failure raises Unanswerable."""
        parts, proxy = urlsplit(str(url)), proxy_for(str(url))
        if proxy and not proxy.startswith(("http://", "https://")):
            raise Unanswerable(
                f"{server} {parts.hostname} cannot be reached through a {proxy.partition(':')[0]} "
                "proxy. Name an HTTP proxy in HTTPS_PROXY, or list the host in NO_PROXY."
            )
        client = self._client(secure="https" in (parts.scheme, (proxy or "").partition(":")[0]))
        try:
            async with client.request(method, url, proxy=proxy, **options) as response:
                yield response
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Unanswerable(f"{server} {parts.hostname} did not answer: {_cause(error)}.") from None

    async def close(self) -> None:
        while self._clients:
            await self._clients.popitem()[1].close()

    def _client(self, secure: bool) -> aiohttp.ClientSession:
        # With `trust_env`, aiohttp would also read .netrc, whose login clashes with the provider's key.
        if secure not in self._clients:
            self._clients[secure] = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0, ssl=tls_context() if secure else True),
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=_TIMEOUT,
                max_field_size=2**17,
            )
        return self._clients[secure]


def _cause(error: Exception) -> str:
    """Describe a connection error without its own text, which can quote a URL with a password."""
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        why = getattr(error.certificate_error, "verify_message", "it cannot be verified")
        return f"its certificate is not trusted ({why}). Name your company's bundle in SSL_CERT_FILE"
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return f"the proxy refused the connection with status {error.status}"
    cause = str(getattr(error, "strerror", None) or type(error).__name__)
    return (
        f"the proxy cannot be reached: {cause}"
        if isinstance(error, aiohttp.ClientProxyConnectionError)
        else cause
    )


def _end_to_end(headers: Mapping[str, str]) -> dict[str, str]:
    return {name.lower(): value for name, value in headers.items() if name.lower() not in ONE_HOP}
