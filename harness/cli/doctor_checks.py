"""The checks of `doctor`. Each goes through the code that a run would use."""

import asyncio
import os
import platform
import ssl
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal
from urllib.request import getproxies

from harness.errors import CannotMeasure, TareError
from harness.files.locations import cache
from harness.files.write import require_writable
from harness.host import services
from harness.host.runtimes.python.package_index import newest_release
from harness.host.runtimes.python.scientific_libraries import describe_report_libraries
from harness.host.sandbox import bubblewrap
from harness.installer import pip_config
from harness.installer.uv import install_bundles, run_uv
from harness.proxy_and_tls import proxy_for, trust, with_scheme, without_credentials
from harness.replies.source import Unanswerable
from harness.replies.upstream import Upstream
from harness.tokens.vocabulary import read_vocabulary
from harness.wire.providers import endpoint

_TESTED_PYTHONS = ((3, 11), (3, 12), (3, 13))
# Every adapter's baseline needs it, so even a curated index must have it.
_PROBE_PACKAGE = "openai"
_TIMEOUT_S = 30
_PROXY_REFUSED = 407


@dataclass(frozen=True)
class CheckResult:
    name: str
    status: Literal["ok", "absent", "failed"]
    """`absent` is for what only some variants need, or what is fetched at its first use."""
    detail: str


def run_checks(upstream: str | None) -> Iterator[CheckResult]:
    needed: dict[str, Callable[[], str]] = {
        "python": _python,
        "uv": lambda: run_uv("--version").strip(),
        "cache": _cache,
        "proxy": _proxy,
        "certificates": _certificates,
        "index": _index,
        "vocabulary": _vocabulary,
    }
    if upstream:
        needed["upstream"] = partial(_upstream, upstream)
    for name, check in needed.items():
        try:
            yield CheckResult(name, "ok", without_credentials(check()))
        except (TareError, Unanswerable, OSError) as error:
            yield CheckResult(name, "failed", without_credentials(str(error)))
    present, detail = describe_report_libraries()
    yield CheckResult("report", "ok" if present else "absent", detail)
    for name, why in _optional().items():
        yield CheckResult(name, "absent" if why else "ok", why or "found")


def _python() -> str:
    found = f"{platform.python_version()} on {platform.system()} {platform.machine()}"
    if os.name != "posix":
        raise CannotMeasure(f"{found}. Tare needs Linux or macOS. On Windows, use WSL.")
    if sys.version_info[:2] not in _TESTED_PYTHONS:
        return f"{found}. The adapters' locks are checked only for 3.11 to 3.13."
    return found


def _cache() -> str:
    require_writable(cache(), "TARE_CACHE_DIR")
    return f"{cache()} can be written"


def _proxy() -> str:
    proxies = {kind: url for kind, url in getproxies().items() if kind in ("http", "https", "all")}
    if pip := pip_config.pip_settings().get("proxy"):
        proxies[f"installs ({pip.source})"] = pip.value
    named = "; ".join(f"{kind}: {_masked(url)}" for kind, url in proxies.items())
    return f"{named}. Loopback goes direct." if named else "none is set"


def _masked(url: str) -> str:
    """Return the URL with its credentials masked.

    All before the last @ is dropped, because a password that was not escaped can hold any character.
    """
    scheme, _, rest = with_scheme(url.strip()).partition("://")
    return f"{scheme}://{'***@' if '@' in rest else ''}{rest.rpartition('@')[2]}"


def _certificates() -> str:
    bundles = install_bundles(pip_config.pip_settings())
    for source, bundle in bundles.items():
        trust(ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), source, bundle)
    return f"from {', '.join(bundles)}" if bundles else "the system's own"


def _index() -> str:
    pip = pip_config.pip_settings()
    if source := pip_config.uv_index_source():
        where = f"the index in {source}"
    elif pip_config.no_index(pip):
        where = "pip's find-links"
    elif index := pip.get("index-url"):
        where = f"{_masked(index.value) if '://' in index.value else index.value} (from {index.source})"
    else:
        where = "the default index"
    try:
        return f"{where} offers {_PROBE_PACKAGE} {newest_release(_PROBE_PACKAGE, refresh=True).version}"
    except CannotMeasure as error:
        raise CannotMeasure(f"{where} did not offer {_PROBE_PACKAGE}. uv said: {error}") from None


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
            raise CannotMeasure(f"{_masked(base_url)} did not answer in {_TIMEOUT_S} seconds.") from None
        finally:
            await client.close()

    status, proxy = asyncio.run(ask()), proxy_for(base_url)
    route = f"through {_masked(proxy)}" if proxy else "directly"
    if status == _PROXY_REFUSED or status >= 500:
        raise CannotMeasure(f"{_masked(base_url)}, asked {route}, gave status {status}.")
    return f"{_masked(base_url)} answered {route}, with status {status} to a request without a key"


def _optional() -> dict[str, str | None]:
    return {
        "bubblewrap": bubblewrap.unavailable(),
        "postgres": services.unavailable("postgres"),
        "valkey": services.unavailable("valkey"),
    }
