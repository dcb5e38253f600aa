"""Valkey or Redis for a trial: keys of its own, in the user's server or in a throwaway one."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

from harness.host.services import Lease, TrialInfo
from harness.host.services.local_server import installed, site, why_none, within_reach
from harness.host.services.resp import SCHEMES, Client, connect
from harness.host.services.server_url import Address, is_set, users_address

VARIABLE = "TARE_VALKEY_URL"
_OFF_PATH = (Path("/opt/homebrew/bin"), Path("/usr/local/bin"))


def unavailable() -> str | None:
    how = f"Install it with `apt install redis-server` or `brew install valkey`, or set {VARIABLE}."
    return None if is_set(VARIABLE) else why_none("Valkey or Redis", _servers(), how)


@asynccontextmanager
async def lease(tenant: TrialInfo) -> AsyncIterator[Lease]:
    """The adapter gets a `url`, and a `namespace` to have somewhere in each key: savers choose the prefix."""
    async with AsyncExitStack() as stack:
        if is_set(VARIABLE):
            server = users_address(VARIABLE, SCHEMES)
        else:
            server = await stack.enter_async_context(throwaway())
        namespace = f"tare-{secrets.token_hex(8)}"
        weigh = partial(_weigh, server, namespace)
        # A server that would not let us find our keys again is refused before any is written.
        await asyncio.to_thread(weigh)
        stack.callback(_remove, server, namespace)
        yield Lease(
            {"url": server.url, "namespace": namespace},
            weigh,
            server.secrets,
            "own" if is_set(VARIABLE) else "throwaway",
        )


@asynccontextmanager
async def throwaway() -> AsyncIterator[Address]:
    program = next(filter(within_reach, _servers()))
    password = secrets.token_hex(16)
    with site("Valkey") as place:
        settings = place.write("valkey.conf", f"bind 127.0.0.1\nrequirepass {password}\n")
        async with place.serve(lambda port: [str(program), str(settings), "--port", str(port)]) as port:
            yield Address("Valkey", f"redis://:{password}@127.0.0.1:{port}/0")


def _servers() -> list[Path]:
    return [*installed("valkey-server", _OFF_PATH), *installed("redis-server", _OFF_PATH)]


def _pages_of_keys(client: Client, namespace: str) -> Iterator[list[bytes]]:
    cursor = None
    while cursor != b"0":
        cursor, keys = client.ask("SCAN", cursor or "0", "MATCH", f"*{namespace}*", "COUNT", "1000")
        if keys:
            yield keys


def _weigh(server: Address, namespace: str) -> int:
    # SCAN may give a key twice.
    sizes: dict[bytes, int | None] = {}
    with connect(server) as client:
        for keys in _pages_of_keys(client, namespace):
            usage = client.ask_all([("MEMORY", "USAGE", key, "SAMPLES", "0") for key in keys])
            sizes.update(zip(keys, usage, strict=True))
    return sum(filter(None, sizes.values()))


def _remove(server: Address, namespace: str) -> None:
    with connect(server) as client:
        for keys in _pages_of_keys(client, namespace):
            client.ask_all([("DEL", key) for key in keys])
