"""The checks of `doctor`. Each goes through the code that a run would use."""

import asyncio
import ssl
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal
from urllib.request import getproxies

from harness.errors import CannotMeasure, TareError
from harness.files.locations import cache
from harness.files.write import require_writable
from harness.host import services
from harness.host.runtimes import all_runtimes
from harness.host.sandbox import bubblewrap
from harness.installer import pip_config
from harness.installer.uv import install_bundles
from harness.proxy_and_tls import proxy_for, trust, without_credentials, without_login
from harness.replies.source import Unanswerable
from harness.replies.upstream import Upstream
from harness.tokens.vocabulary import read_vocabulary
from harness.wire.providers import endpoint

_TIMEOUT_S = 30
_PROXY_REFUSED = 407


@dataclass(frozen=True)
class CheckResult:
    name: str
    status: Literal["ok", "absent", "failed"]
    """`absent` is for what only some variants need, or what is fetched at its first use."""
    detail: str


def run_checks(upstream: str | None) -> Iterator[CheckResult]:
    default, *others = all_runtimes()
    needed: dict[str, Callable[[], str]] = {
        "cache": _cache,
        "proxy": _proxy,
        "certificates": _certificates,
        **default.checks(),
        "vocabulary": _vocabulary,
    }
    if upstream:
        needed["upstream"] = partial(_upstream, upstream)
    yield from (_result(name, check, "failed") for name, check in needed.items())
    yield from (_result(name, check, "absent") for each in others for name, check in each.checks().items())
    servers = {name: services.unavailable(name) for name in ("postgres", "valkey")}
    for name, why in {"bubblewrap": bubblewrap.unavailable(), **servers}.items():
        yield CheckResult(name, "absent" if why else "ok", why or "found")


def _result(name: str, check: Callable[[], str], otherwise: Literal["absent", "failed"]) -> CheckResult:
    try:
        return CheckResult(name, "ok", without_credentials(check()))
    except (TareError, Unanswerable, OSError) as error:
        return CheckResult(name, otherwise, without_credentials(str(error)))


def _cache() -> str:
    require_writable(cache(), "TARE_CACHE_DIR")
    return f"{cache()} can be written"


def _proxy() -> str:
    proxies = {kind: url for kind, url in getproxies().items() if kind in ("http", "https", "all")}
    if pip := pip_config.pip_settings().get("proxy"):
        proxies[f"installs ({pip.source})"] = pip.value
    named = "; ".join(f"{kind}: {without_login(url)}" for kind, url in proxies.items())
    return f"{named}. Loopback goes direct." if named else "none is set"


def _certificates() -> str:
    bundles = install_bundles(pip_config.pip_settings())
    for source, bundle in bundles.items():
        trust(ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), source, bundle)
    return f"from {', '.join(bundles)}" if bundles else "the system's own"


def _vocabulary() -> str:
    read_vocabulary("o200k_base")
    read_vocabulary("cl100k_base")
    return "o200k_base and cl100k_base are on disk, and intact"


def _upstream(base_url: str) -> str:
    async def discard(_: bytes) -> None:
        pass

    async def ask() -> int:
        client = Upstream()
        try:
            async with asyncio.timeout(_TIMEOUT_S):
                return (
                    await client.send("GET", endpoint(base_url, "models"), {}, b"", discard)
                ).payload.status
        except TimeoutError:
            raise CannotMeasure(
                f"{without_login(base_url)} did not answer in {_TIMEOUT_S} seconds."
            ) from None
        finally:
            await client.close()

    status, proxy = asyncio.run(ask()), proxy_for(base_url)
    route = f"through {without_login(proxy)}" if proxy else "directly"
    if status == _PROXY_REFUSED or status >= 500:
        raise CannotMeasure(f"{without_login(base_url)}, asked {route}, gave status {status}.")
    return f"{without_login(base_url)} answered {route}, with status {status} to a request without a key"
