"""Decides for each request that reaches the proxy whether it is a model's, a tool's, or let through."""

import json
import re
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from urllib.parse import urlsplit

from aiohttp import web

from harness.cassette.tool_requests import ToolRequest
from harness.gateway.model_routes import Target
from harness.gateway.proxy.forward import by_name, drop_connection, is_websocket, pass_on
from harness.gateway.server import MAX_BODY_BYTES, read_body
from harness.guard.allowed_hosts import host_pattern, split_host
from harness.guard.settings import Settings
from harness.guard.traffic import request_kinds as kinds
from harness.guard.traffic.tool_player import ToolPlayer
from harness.guard.traffic.tool_recorder import ToolRecorder
from harness.proxy_and_tls import is_loopback
from harness.replies.upstream import Upstream
from harness.wire.model_paths import MODEL_PATH, is_uncounted_model_call
from harness.wire.protocols import PROTOCOLS, caching_protocol_at, counting_protocol_at, is_poll, protocol_at
from harness.wire.providers import DUMMY_KEY, default_hosts, is_cloud_host, provider_of, standard_path

ModelHandler = Callable[[web.Request, Target], Awaitable[web.StreamResponse]]


class Router:
    """The proxy's policy for one program or test. Without `tools`, all but model calls pass."""

    def __init__(
        self,
        models: ModelHandler,
        upstream: Upstream,
        settings: Settings,
        tools: ToolRecorder | ToolPlayer | None = None,
        model_hosts: Collection[str] = (),
        base_urls: Collection[str] = (),
        uncounted_call: Callable[[web.Request], None] = lambda request: None,
    ) -> None:
        """`base_urls` are providers', beside the default ones. All that is below them is no tool's."""
        self._models, self._upstream, self._tools = models, upstream, tools
        self._uncounted_call = uncounted_call
        self._loopback_too = settings.tool_http
        self._model_hosts = {*default_hosts(), *model_hosts}
        self._base_urls = (*(f"https://{host}/" for host in default_hosts()), *base_urls)
        self._allowed = re.compile(host_pattern(settings.allow_hosts))
        with_port = (each for each in settings.allow_hosts if split_host(each)[1])
        self._allowed_with_port = re.compile(host_pattern(with_port))

    def reads(self, host: str, port: int) -> bool:
        if is_loopback(host):
            return not self._is_own_server(host, port)
        is_providers = host in self._model_hosts or is_cloud_host(host)
        return is_providers or not (self._tools is None or self._is_allowed(host, port))

    def admits_unreadable(self, host: str, port: int, what: str) -> bool:
        if self._tools is None or is_loopback(host) or self._is_allowed(host, port):
            return True
        return (
            not self._tools.offline if kinds.is_telemetry(host) else self._tools.admits_unreadable(host, what)
        )

    def distrusted(self, host: str, port: int) -> None:
        if self._tools and not kinds.is_telemetry(host):
            self._tools.distrusted(f"{host}:{port}" if is_loopback(host) else host)

    async def handle(self, request: web.Request, url: str) -> web.StreamResponse:
        try:
            return await self._route(request, url)
        except web.HTTPRequestEntityTooLarge:
            if self._tools:
                too_large = f"a request of over {MAX_BODY_BYTES // 2**20} MiB"
                self._tools.admits_unreadable(urlsplit(url).hostname or "", too_large)
            raise

    async def pass_on(self, request: web.Request, url: str) -> web.StreamResponse:
        return await pass_on(request, url, self._upstream)

    async def _route(self, request: web.Request, url: str) -> web.StreamResponse:
        """Route a request. Its body is read only where needed, so that an upload that passes is streamed."""
        parts = urlsplit(url)
        if self._is_own_server(*_host_and_port(url)):
            return await self.pass_on(request, url)
        candidate = re.search(MODEL_PATH, parts.path)
        names_model = bool(candidate) and _names_model(await read_body(request))
        path = standard_path(parts.path[1:], request.headers)
        target = Target(provider_of(parts._replace(path=f"/{path}").geturl()), path, url)
        uncounted = is_uncounted_model_call(request.method, parts.path, names_model)
        # A chat app has Ollama's paths too, and the calls to judge are those behind it.
        uncounted = uncounted and not (
            parts.path.startswith("/api/") and _is_started_by_program(*_host_and_port(url))
        )
        if (candidate and _is_model_call(request, target, names_model)) or (uncounted and not self._tools):
            return await self._models(request, target)
        if self._tools is None:
            return await self.pass_on(request, url)
        if (
            not uncounted
            and (response := await self._let_through(request, url, self._tools.offline)) is not None
        ):
            return response
        if url.startswith(self._base_urls):
            return await self._models(request, target)
        if uncounted:
            self._uncounted_call(request)
        content_type, body = request.headers.get("Content-Type", ""), await read_body(request)
        sent = ToolRequest.sent(request.method, by_name(request, url), content_type, body)
        return await self._tools.answer(request, sent, url)

    async def _let_through(self, request: web.Request, url: str, offline: bool) -> web.StreamResponse | None:
        """Answer a request that is neither stored nor judged. None means that it is stored."""
        host, port = _host_and_port(by_name(request, url))
        path, agent = urlsplit(url).path, request.headers.get("User-Agent", "")
        local = is_loopback(host) and not (self._loopback_too or url.startswith(self._base_urls))
        stand_in: web.StreamResponse | None
        if local or self._is_allowed(host, port) or kinds.is_download(request.method, host, path, agent):
            stand_in = None
        elif kinds.is_telemetry(host, path, agent):
            protobuf = "protobuf" in request.content_type
            stand_in = web.Response(content_type=request.content_type) if protobuf else web.json_response({})
        elif kinds.is_token_service(host, path):
            stand_in = web.json_response(
                {"access_token": DUMMY_KEY, "token_type": "Bearer", "expires_in": 3600}
            )
        elif kinds.is_metadata_service(host):
            stand_in = drop_connection(request) if offline else None
        elif is_websocket(request):
            stand_in = None if self.admits_unreadable(host, port, "a WebSocket") else web.Response(status=400)
        else:
            return None
        return stand_in if offline and stand_in is not None else await self.pass_on(request, url)

    def _is_allowed(self, host: str, port: int) -> bool:
        return bool(self._allowed.match(f"{host}:{port}"))

    def _is_own_server(self, host: str, port: int) -> bool:
        """Whether the user named a server on loopback with its port. Even its model calls then pass."""
        return is_loopback(host) and bool(self._allowed_with_port.match(f"{host}:{port}"))


def _host_and_port(url: str) -> tuple[str, int]:
    parts = urlsplit(url)
    return parts.hostname or "", parts.port or (443 if parts.scheme == "https" else 80)


def _is_model_call(request: web.Request, target: Target, names_model: bool) -> bool:
    """Whether a request is for a model. Mail services have some of the same paths, but name no model."""
    protocol, (host, _) = protocol_at(target.path), _host_and_port(target.url)
    if is_websocket(request):
        return bool(protocol) and not is_loopback(host)
    if is_poll(target.path) or caching_protocol_at(target.path):
        return True
    at_provider = (
        host in default_hosts() or target.provider.through_proxy or target.provider.model_in(target.path)
    )
    unique = bool(protocol and PROTOCOLS[protocol].path_is_unique)
    spoken = protocol or counting_protocol_at(target.path)
    return request.method == "POST" and bool(spoken) and bool(unique or names_model or at_provider)


def _names_model(body: bytes) -> bool:
    with suppress(ValueError, RecursionError):
        content = json.loads(body)
        # A stored prompt, which has an id, holds the model's name in its place.
        return isinstance(content, dict) and ("model" in content or isinstance(content.get("prompt"), dict))
    return False


def _is_started_by_program(host: str, port: int) -> bool:
    """Whether the program listens on this port. It is a child of this process or, under pytest, this one."""
    import psutil

    this = psutil.Process()
    for process in (this, *this.children(recursive=True)) if is_loopback(host) else ():
        with suppress(psutil.Error):
            listening = (each for each in process.net_connections("tcp") if each.status == psutil.CONN_LISTEN)
            if any(each.laddr.port == port for each in listening):
                return True
    return False
