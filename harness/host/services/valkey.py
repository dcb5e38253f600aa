"""Valkey or Redis for a trial: keys of its own, in the user's server or in a temporary one."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from valkey import Valkey, ValkeyError

from harness.host.services import Lease, TrialInfo
from harness.host.services.local_server import accessible, installed, server_folder, why_unavailable
from harness.host.services.server_url import ServerUrl, is_set, url_from_variable

VARIABLE = "TARE_VALKEY_URL"
_TLS_SCHEMES = ("valkeys", "rediss")
_SCHEMES = ("valkey", "redis", *_TLS_SCHEMES)
_OFF_PATH = (Path("/opt/homebrew/bin"), Path("/usr/local/bin"))


def unavailable() -> str | None:
    how = f"Install it with `apt install redis-server` or `brew install valkey`, or set {VARIABLE}."
    return None if is_set(VARIABLE) else why_unavailable("Valkey or Redis", _servers(), how)


@asynccontextmanager
async def lease(trial: TrialInfo) -> AsyncIterator[Lease]:
    """Give the adapter a `url`, and a `namespace` to put anywhere in each key: savers choose the prefix."""
    async with AsyncExitStack() as stack:
        if is_set(VARIABLE):
            server = url_from_variable(VARIABLE, _SCHEMES)
        else:
            server = await stack.enter_async_context(temporary_server())
        namespace = f"tare-{secrets.token_hex(8)}"
        stored_bytes = partial(_stored_bytes, server, namespace)
        # A server that would not let us find our keys again is refused before any is written.
        await asyncio.to_thread(stored_bytes)
        stack.callback(_remove, server, namespace)
        yield Lease(
            {"url": server.url, "namespace": namespace},
            stored_bytes,
            server.secrets,
            "own" if is_set(VARIABLE) else "throwaway",
        )


@asynccontextmanager
async def temporary_server() -> AsyncIterator[ServerUrl]:
    program = next(filter(accessible, _servers()))
    password = secrets.token_hex(16)
    with server_folder("Valkey") as home:
        settings = home.write("valkey.conf", f"bind 127.0.0.1\nrequirepass {password}\n")
        async with home.serve(lambda port: [str(program), str(settings), "--port", str(port)]) as port:
            yield ServerUrl("Valkey", f"redis://:{password}@127.0.0.1:{port}/0")


def _servers() -> list[Path]:
    return [*installed("valkey-server", _OFF_PATH), *installed("redis-server", _OFF_PATH)]


@contextmanager
def connect(server: ServerUrl) -> Iterator[Valkey]:
    """A client whose errors name the server and hide its password."""
    # Not `from_url`, which refuses options in the query that are meant for the adapter's own client.
    parts, query = server.parts, server.query
    database = query.get("db") or parts.path.strip("/") or "0"
    if not database.isdecimal():
        raise server.failure("the database in its URL must be a number.")
    try:
        with Valkey(
            parts.hostname or "localhost",
            parts.port or 6379,
            int(database),
            username=unquote(parts.username or "") or query.get("username"),
            password=server.password,
            ssl=parts.scheme in _TLS_SCHEMES,
            ssl_ca_certs=query.get("ssl_ca_certs"),
            ssl_check_hostname=True,
            socket_timeout=30,
        ) as client:
            yield client
    except (ValkeyError, OSError, UnicodeError) as error:
        raise server.failure(error) from None


def _stored_bytes(server: ServerUrl, namespace: str) -> int:
    with connect(server) as client, client.pipeline(transaction=False) as pipeline:
        # SCAN may give a key twice.
        for key in set(client.scan_iter(f"*{namespace}*", count=1000)):
            pipeline.memory_usage(key, samples=0)
        return sum(filter(None, pipeline.execute()))  # type: ignore[no-untyped-call]


def _remove(server: ServerUrl, namespace: str) -> None:
    with connect(server) as client, client.pipeline(transaction=False) as pipeline:
        for key in client.scan_iter(f"*{namespace}*", count=1000):
            pipeline.delete(key)
        pipeline.execute()  # type: ignore[no-untyped-call]
