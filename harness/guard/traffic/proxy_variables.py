"""Makes the variables by which a program uses the gateway as its proxy, and trusts its certificates."""

import json
import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self
from urllib.parse import urlsplit

from harness.gateway.listener import Listener, new_token, proxy_authorization
from harness.gateway.proxy.certificate_authority import CertificateAuthority
from harness.guard.allowed_hosts import host_pattern, split_host
from harness.guard.settings import Settings
from harness.guard.traffic.client_hooks import tare_http_hooks
from harness.proxy_and_tls import BUNDLE_VARIABLES, LOOPBACK, TOOL_BUNDLE_VARIABLES, is_loopback, with_scheme
from harness.wire.model_paths import MODEL_PATH, POLL_PATH
from harness.wire.providers import DUMMY_KEY

_HOOKS = Path(tare_http_hooks.__file__).parent
_PROXIES = ("http_proxy", "https_proxy", "all_proxy")

Reach = Literal["everything", "children", "model calls", "dummy keys"]
"""Which requests the hooks send to the gateway. `dummy keys` means those that carry one.

`children` means this process's model calls, and everything from the processes that it starts.
"""


class ProxyAddress:
    """Where the gateway will listen, and what a program needs to use it. It serves nothing itself."""

    def __init__(self) -> None:
        self.listener, self.token = Listener(), new_token()
        self.url = self.listener.url(self.token)
        """Below it are the providers' base URLs."""
        self.certificates = CertificateAuthority()
        self._scratch = tempfile.TemporaryDirectory(prefix="tare-")
        self.folder = Path(self._scratch.name)
        bundle = self.folder / "certificates.pem"
        self.certificates.write_bundle(bundle)
        self.trust = dict.fromkeys((*BUNDLE_VARIABLES, *TOOL_BUNDLE_VARIABLES), str(bundle))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._scratch.cleanup()

    def variables(self, settings: Settings, base_urls: Iterable[str] = ()) -> dict[str, str]:
        """The variables to add to a program's."""
        return tare_http_hooks.Routing(self.routing(settings, base_urls)).for_child(os.environ)

    def routing(
        self,
        settings: Settings,
        base_urls: Iterable[str],
        reach: Reach = "everything",
        exempt: Iterable[str] = (),
    ) -> str:
        """The settings of the hooks inside a program.

        They route all requests to the providers at `base_urls`, and leave the proxies in `exempt` alone.
        """
        proxies_of_user = (host for host in _hosts_of(exempt) if not is_loopback(split_host(host)[0]))
        proxy = f"http://tare:{self.token}@127.0.0.1:{self.listener.port}"
        # Clients differ in which case they read. Loopback is not exempt, since a model can be there.
        proxies = dict.fromkeys(_PROXIES, proxy) | {"no_proxy": ""}
        return json.dumps(
            {
                "port": self.listener.port,
                "authorization": proxy_authorization(self.token),
                "model_path": MODEL_PATH,
                "poll_path": POLL_PATH,
                "loopback": LOOPBACK.pattern,
                "allowed": host_pattern([*settings.allow_hosts, *proxies_of_user]),
                "providers": host_pattern(_hosts_of(base_urls)),
                "process": os.getpid(),
                "reach": reach,
                "dummy_key": DUMMY_KEY,
                "loopback_too": settings.tool_http,
                "variables": proxies | {name.upper(): value for name, value in proxies.items()} | self.trust,
                "lists": {
                    "PYTHONPATH": (str(_HOOKS), os.pathsep),
                    "NODE_OPTIONS": (
                        f"--require {json.dumps(str(_HOOKS / 'tare_http_hooks.cjs'), ensure_ascii=False)}",
                        " ",
                    ),
                },
            }
        )


def _hosts_of(urls: Iterable[str]) -> Iterator[str]:
    for url in urls:
        with suppress(ValueError):
            host = urlsplit(with_scheme(url)).netloc.rpartition("@")[2]
            if "*" not in split_host(host)[0]:
                yield host
