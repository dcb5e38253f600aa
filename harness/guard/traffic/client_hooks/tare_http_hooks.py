"""Sends a Python program's HTTP requests to the gateway, also from clients that ignore proxy variables.

Each request is routed by itself, so that others to the program's own servers keep their own connections and
errors. A library is patched when it is imported, so that no program pays for one that it does not use.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

VARIABLE = "TARE_ROUTING"
_GATEWAY = "127.0.0.1"
_USUAL_PORTS = {"http": 80, "https": 443}


class Routing:
    """Says which requests go to the gateway. `guard/traffic/proxy_variables.py` writes its settings."""

    def __init__(self, settings: str, exempt_thread: object = None) -> None:
        import json

        self._text, self._settings, self._exempt_thread = settings, json.loads(settings), exempt_thread
        self.port: int = self._settings["port"]
        self.authorization: str = self._settings["authorization"]
        self.dummy_key: str = self._settings["dummy_key"]
        self.headers = {"Proxy-Authorization": self.authorization, "Connection": "close"}
        self.tunnel_headers = {"Proxy-Authorization": self.authorization, "Tare-Hook": "yes"}

    def is_loopback(self, host: str) -> bool:
        return self._matches("loopback", host)

    def is_gateway(self, host: str, port: int) -> bool:
        return (host, port) == (_GATEWAY, self.port)

    def wants(self, method: str, host: str, port: int, path: str, headers: object) -> bool:
        reach, address = self._settings["reach"], f"{host}:{port}"
        if self._exempt():
            return False
        if reach == "dummy keys":
            return self.dummy_key in str(headers)
        if self._matches("model_path" if method.upper() == "POST" else "poll_path", path.partition("?")[0]):
            return True
        in_child = reach == "children" and os.getpid() != self._settings["process"]
        if not (reach == "everything" or in_child) or self._matches("allowed", address):
            return False
        return (
            self._settings["loopback_too"]
            or not self.is_loopback(host)
            or self._matches("providers", address)
        )

    def for_child(self, variables: Mapping[Any, Any]) -> dict[str, str]:
        """The variables to add to those of a child process."""
        if self._exempt() or self._settings["reach"] not in ("everything", "children"):
            return {}
        added = {VARIABLE: self._text, **self._settings["variables"]}
        for name, (entry, separator) in self._settings["lists"].items():
            own = variables.get(name, "")
            added[name] = own if entry in own else separator.join(filter(None, (entry, own)))
        return added

    def _matches(self, pattern: str, text: str) -> bool:
        import re

        return bool(re.search(self._settings[pattern], text))

    def _exempt(self) -> bool:
        import threading

        return threading.current_thread() is self._exempt_thread


routings: list[Routing] = []
"""The first that wants a request gets it. The pytest plugin puts each test's before that of a command."""
_waiting: dict[str, Callable[[Any], None]] = {}


def install_at_start() -> None:
    if os.environ.get(VARIABLE):
        routings.append(Routing(os.environ[VARIABLE]))
        install(**{"urllib.request": _patch_proxy_settings}, dotenv=_patch_dotenv)


def install(**more: Callable[[Any], None]) -> None:
    """Patch the libraries that are imported, and the others when they are."""
    if any(isinstance(each, _PatchOnImport) for each in sys.meta_path):
        return
    _waiting.update(
        {"httpx": _patch_httpx, "httpx2": _patch_httpx, "http.client": _patch_http_client},
        aiohttp=_patch_aiohttp,
        socket=_patch_socket,
        subprocess=_patch_subprocess,
        urllib3=_patch_urllib3,
        uvloop=_patch_uvloop,
        **more,
    )
    for name in _waiting.keys() & sys.modules.keys():
        _patch(name, sys.modules[name])
    sys.meta_path.insert(0, _PatchOnImport())


def _patch(name: str, module: Any) -> None:
    from contextlib import suppress

    # A stub, or a release that is built another way, is left to the variables and to its sockets.
    with suppress(AttributeError):
        _waiting.pop(name)(module)


class _PatchOnImport:
    def __init__(self) -> None:
        self._finding: set[str] = set()

    def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
        # Another finder can ask all the others too, as those of tracing libraries do.
        if name not in _waiting or name in self._finding:
            return None
        self._finding.add(name)
        try:
            finders = (each for each in sys.meta_path if hasattr(each, "find_spec"))
            spec: Any = next(filter(None, (each.find_spec(name, path, target) for each in finders)), None)
        finally:
            self._finding.discard(name)
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def exec_module(module: Any) -> None:
                execute(module)
                if module.__name__ == name and name in _waiting:
                    _patch(name, module)

            spec.loader.exec_module = exec_module
        return spec


def _route(
    method: str, scheme: str, host: str | None, port: int | None, path: str, headers: object = ""
) -> Routing | None:
    if not host or scheme not in _USUAL_PORTS:
        return None
    address, current = (host.strip("[]").lower(), port or _USUAL_PORTS[scheme]), routings[:]
    if any(each.is_gateway(*address) for each in current):
        return None
    return next((each for each in current if each.wants(method, *address, path, headers)), None)


def _origin(scheme: str, host: str, port: int | None) -> str:
    host = f"[{host.strip('[]')}]" if ":" in host else host
    return f"{scheme}://{host}" + ("" if port in (None, _USUAL_PORTS[scheme]) else f":{port}")


def _patch_proxy_settings(request: Any) -> None:
    """Let clients reach loopback directly. The variables cannot say so, because curl must not."""
    getproxies, proxy_bypass = request.getproxies, request.proxy_bypass

    def bypass(host: str, *more: Any) -> Any:
        name = host.rpartition(":")[0] if host.count(":") == 1 or "]:" in host else host
        return routings[-1].is_loopback(name.strip("[]")) or proxy_bypass(host, *more)

    def proxies() -> dict[str, str]:
        found: dict[str, str] = getproxies()
        # Without ::1, which httpx before 0.24.1 cannot parse.
        return {**found, "no": ",".join(filter(None, (found.get("no"), "localhost,127.0.0.1,0.0.0.0")))}

    request.getproxies, request.proxy_bypass = proxies, bypass


def _patch_dotenv(dotenv: Any) -> None:
    """Keep the dummy keys, where `override=True` would put the real ones back."""
    # Not `load_dotenv`, which looks for the file beside its caller.
    load = dotenv.main.DotEnv.set_as_environment_variables

    def set_as_environment_variables(self: Any) -> Any:
        dummies = {name: value for name, value in os.environ.items() if value == routings[-1].dummy_key}
        try:
            return load(self)
        finally:
            os.environ.update(dummies)

    dotenv.main.DotEnv.set_as_environment_variables = set_as_environment_variables


def _patch_httpx(httpx: Any) -> None:
    def transport_for(request: Any, own: Any, kind: Any) -> Any:
        url = request.url
        route = _route(request.method, url.scheme, url.host, url.port, url.path, request.headers.raw)
        if route is None or vars(own).get("tare_unix_socket"):
            if finish := vars(own).get("tare_finish"):
                finish()
            return own
        # Its TLS ends at the gateway, which verifies the real server. It keeps no connection to close.
        proxy = httpx.Proxy(f"http://{_GATEWAY}:{route.port}", headers=route.tunnel_headers)
        return kind(proxy=proxy, verify=False, limits=httpx.Limits(max_keepalive_connections=0))

    def patch_creation(kind: Any) -> None:
        initialise = kind.__init__

        def __init__(self: Any, *arguments: Any, **options: Any) -> None:
            import ssl

            self.tare_unix_socket = options.get("uds")
            url = getattr(options.get("proxy"), "url", None)
            to_gateway = url and any(each.is_gateway(url.host, url.port) for each in routings)
            if arguments or not to_gateway or options.get("verify") is False:
                initialise(self, *arguments, **options)
                return

            def finish() -> None:
                initialise(self, **options)
                self.tare_finish = None

            # httpx makes a transport for each proxy variable, and each would read the whole bundle of
            # certificates. Only an allowed host needs one, so until then it trusts nothing.
            initialise(self, **{**options, "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)})
            self.tare_finish = finish

        kind.__init__ = __init__

    plain, concurrent = httpx.HTTPTransport, httpx.AsyncHTTPTransport
    send, send_async = plain.handle_request, concurrent.handle_async_request

    def handle_request(self: Any, request: Any) -> Any:
        return send(transport_for(request, self, plain), request)

    async def handle_async_request(self: Any, request: Any) -> Any:
        return await send_async(transport_for(request, self, concurrent), request)

    plain.handle_request, concurrent.handle_async_request = handle_request, handle_async_request
    patch_creation(plain)
    patch_creation(concurrent)


def _patch_urllib3(urllib3: Any) -> None:
    """Route the requests of urllib3, and so those of requests and boto3."""
    pool = urllib3.HTTPConnectionPool
    send = pool.urlopen

    def urlopen(
        self: Any, method: str, url: str, body: Any = None, headers: Any = None, *more: Any, **options: Any
    ) -> Any:
        # Through a proxy, a request for plain HTTP names its whole URL.
        origin = vars(self).get("tare_origin") or _origin(self.scheme, self.host, self.port)
        whole = origin + url if url.startswith("/") else url
        target = urllib3.util.parse_url(whole)
        # Docker's client reaches a Unix socket through a pool for localhost with no port.
        unix_socket = self.host == "localhost" and self.port is None
        route = _route(method, target.scheme, target.host, target.port, target.path or "/", headers)
        if route is None or unix_socket:
            return send(self, method, url, body, headers, *more, **options)
        own = self.headers if headers is None else headers
        sent = {name: own[name] for name in own if name.lower() not in ("connection", "proxy-authorization")}
        gateway = pool(_GATEWAY, route.port, timeout=self.timeout, retries=self.retries)
        # It follows a redirect itself, and that can be relative.
        gateway.tare_origin = _origin(target.scheme, target.host, target.port)
        options["assert_same_host"] = False
        return send(gateway, method, whole, body, {**sent, **route.headers}, *more, **options)

    pool.urlopen = urlopen


def _patch_http_client(client: Any) -> None:
    """Route the requests of http.client, and so those of urllib and httplib2."""
    connection = client.HTTPConnection
    begin, tunnel = connection.putrequest, connection.set_tunnel

    def set_tunnel(self: Any, host: str, port: int | None = None, *more: Any, **options: Any) -> None:
        self.tare_target = host if port is None else f"{host}:{port}"
        tunnel(self, host, port, *more, **options)

    def putrequest(self: Any, method: str, url: str, *more: Any, **options: Any) -> None:
        import socket
        from urllib.parse import urlsplit

        scheme = "https" if self.default_port == client.HTTPS_PORT else "http"
        tunnelled = vars(self).get("tare_target")
        origin = f"{scheme}://{tunnelled}" if tunnelled else _origin(scheme, self.host, self.port)
        target = urlsplit(origin + url if url.startswith("/") else url)
        route = _route(method, target.scheme, target.hostname, target.port, target.path)
        # Only urllib3's connections have `is_verified`, and they are routed by their pool.
        if route is None or hasattr(self, "is_verified"):
            begin(self, method, url, *more, **options)
            return
        self.close()
        self.sock = socket.create_connection((_GATEWAY, route.port))
        if isinstance(self.timeout, (int, float)):
            self.sock.settimeout(self.timeout)
        begin(self, method, target.geturl(), *more, **options)
        self.putheader("Proxy-Authorization", route.authorization)
        self.putheader("Connection", "close")

    connection.putrequest, connection.set_tunnel = putrequest, set_tunnel


def _patch_aiohttp(aiohttp: Any) -> None:
    initialise = aiohttp.ClientRequest.__init__

    def __init__(self: Any, method: str, url: Any, *more: Any, **options: Any) -> None:
        scheme = url.scheme.replace("ws", "http")
        route = _route(method, scheme, url.raw_host, url.port, url.path, options.get("headers"))
        if route and isinstance(getattr(options.get("session"), "connector", None), aiohttp.TCPConnector):
            # Its TLS ends at the gateway, which verifies the real server.
            options.update(
                proxy=type(url)(f"http://{_GATEWAY}:{route.port}"),
                proxy_auth=None,
                proxy_headers=route.tunnel_headers,
                ssl=False,
            )
            initialise(self, method, url, *more, **options)
            self.headers["Proxy-Authorization"] = route.authorization
        else:
            initialise(self, method, url, *more, **options)

    aiohttp.ClientRequest.__init__ = __init__


def _patch_socket(socket: Any) -> None:
    """Catch any other client, by its connections to ports 80 and 443."""
    resolve, open_connection, send = socket.getaddrinfo, socket.socket.connect, socket.socket.sendall
    names: dict[str, str] = {}

    def getaddrinfo(host: Any, port: Any, family: int = 0, type: int = 0, *more: Any, **options: Any) -> Any:
        name = host.decode() if isinstance(host, bytes) else host
        try:
            found = resolve(host, port, family, type, *more, **options)
        except socket.gaierror:
            if not (type == socket.SOCK_STREAM and port in (80, 443) and _route("", "http", name, port, "")):
                raise
            # CI may not know the name, and need not. `connect` only looks this address up in `names`.
            found = resolve(f"127.84.0.{len(names) % 254 + 1}", port, family, type)
        names.update({each[4][0]: name for each in found if name != each[4][0]})
        return found

    def connect(self: Any, address: Any) -> None:
        internet = self.type == socket.SOCK_STREAM and self.family in (socket.AF_INET, socket.AF_INET6)
        host = names.get(address[0], address[0]) if internet and address[1] in (80, 443) else None
        route = _route("", "http", host, address[1], "") if host else None
        if route is None or host is None:
            open_connection(self, address)
            return
        target = f"[{host}]:{address[1]}" if ":" in host else f"{host}:{address[1]}"
        head = f"CONNECT {target} HTTP/1.1\r\nProxy-Authorization: {route.authorization}\r\n"
        timeout = self.gettimeout()
        self.settimeout(None)
        open_connection(
            self, (_GATEWAY if self.family == socket.AF_INET else f"::ffff:{_GATEWAY}", route.port)
        )
        send(self, f"{head}Tare-Hook: no-reply\r\n\r\n".encode())
        self.settimeout(timeout)

    socket.getaddrinfo, socket.socket.connect = getaddrinfo, connect


def _with_routing(options: dict[str, Any]) -> dict[str, Any]:
    """The options that route a child, also one that is given variables of its own, as an MCP server is."""
    own = os.environ if options.get("env") is None else options["env"]
    added = next(filter(None, (each.for_child(own) for each in routings[:])), None)
    return {**options, "env": {**own, **added}} if added else options


def _patch_subprocess(subprocess: Any) -> None:
    start = subprocess.Popen.__init__

    def __init__(self: Any, *arguments: Any, **options: Any) -> None:
        start(self, *arguments, **_with_routing(options))

    subprocess.Popen.__init__ = __init__


def _patch_uvloop(uvloop: Any) -> None:
    """Route the children of uvloop, which starts them without `subprocess`."""

    def routed(start: Any) -> Any:
        async def start_routed(*arguments: Any, **options: Any) -> Any:
            return await start(*arguments, **_with_routing(options))

        return start_routed

    uvloop.Loop.subprocess_exec = routed(uvloop.Loop.subprocess_exec)
    uvloop.Loop.subprocess_shell = routed(uvloop.Loop.subprocess_shell)
