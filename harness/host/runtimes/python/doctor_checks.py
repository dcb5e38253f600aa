"""The checks of `doctor` on Python, uv and the package index."""

import os
import platform
import sys

from harness.errors import CannotMeasure
from harness.host.runtimes.python.package_index import newest_release
from harness.host.runtimes.runtime import PROBE_PACKAGE
from harness.installer import pip_config
from harness.installer.uv import run_uv
from harness.proxy_and_tls import without_login

_TESTED_PYTHONS = ((3, 11), (3, 12), (3, 13))


def check_python() -> str:
    found = f"{platform.python_version()} on {platform.system()} {platform.machine()}"
    if os.name != "posix":
        raise CannotMeasure(f"{found}. Tare needs Linux or macOS. On Windows, use WSL.")
    if sys.version_info[:2] not in _TESTED_PYTHONS:
        return f"{found}. The adapters' locks are checked only for 3.11 to 3.13."
    return found


def check_uv() -> str:
    return run_uv("--version").strip()


def check_index() -> str:
    pip = pip_config.pip_settings()
    if source := pip_config.uv_index_source():
        where = f"the index in {source}"
    elif pip_config.no_index(pip):
        where = "pip's find-links"
    elif index := pip.get("index-url"):
        where = f"{without_login(index.value) if '://' in index.value else index.value} (from {index.source})"
    else:
        where = "the default index"
    try:
        return f"{where} offers {PROBE_PACKAGE} {newest_release(PROBE_PACKAGE, refresh=True).version}"
    except CannotMeasure as error:
        raise CannotMeasure(f"{where} did not offer {PROBE_PACKAGE}. uv said: {error}") from None
