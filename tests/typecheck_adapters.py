"""Runs mypy on each adapter, against the packages of that adapter's own environments."""

import os
import subprocess
import sys
import tempfile
import threading
import venv
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness.files.locations import bundled
from harness.host.runtimes.environments import cached_environment, ensure_environment
from harness.host.runtimes.python.runtime import RUNTIME, python_spec
from harness.runner.adapter_manifest import shipped_adapters

PACKAGES = "lib/python*/site-packages"
SETTINGS = Path(__file__).with_suffix(".toml")
SHARED = sorted((bundled("adapters") / "_shared").glob("*.py"))


def locks_by_folder(names):
    """The stock set-up's lock comes first."""
    locks = defaultdict(dict)
    for adapter in shipped_adapters():
        if adapter.runtime is RUNTIME and (not names or adapter.name in names):
            for protocol in (adapter.protocol, *adapter.protocols):
                locks[adapter.folder][adapter.on(protocol).lock] = None
    if not names or "_mcp" in names:
        locks[bundled("adapters") / "_mcp"][bundled("adapters") / "_mcp" / "requirements.txt"] = None
    return {folder: sorted(found, key=lambda lock: lock.parent != folder) for folder, found in locks.items()}


def packages_of(lock):
    """mypy needs no bytecode."""
    environment = cached_environment(python_spec(lock)) or ensure_environment(python_spec(lock, timed=False))
    return next(environment.folder.glob(PACKAGES))


def joint_python(packages, folder):
    """A Python that sees the add-ons of every variant. A pass for each would take minutes."""
    venv.create(folder, symlinks=True)
    (next(folder.glob(PACKAGES)) / "joint.pth").write_text("\n".join(map(str, packages)))
    return folder / "bin" / "python"


def check(folder, packages):
    # mypy reuses a module with the same text, also from another environment. Each thread has its own cache.
    cache = f".mypy_cache/{threading.current_thread().name}"
    with tempfile.TemporaryDirectory() as scratch:
        options = ["--python-executable", joint_python(packages, Path(scratch))]
        options += ["--config-file", SETTINGS, "--cache-dir", cache]
        command = [sys.executable, "-m", "mypy", *options, *folder.glob("*.py"), *SHARED]
        done = subprocess.run(command, check=False, capture_output=True, text=True)
    print(f"{folder.name}: {done.stdout}{done.stderr}", end="", flush=True)
    return done.returncode


def main(names):
    locks = locks_by_folder(names)
    at_once = min(os.cpu_count() or 1, 4)
    with ThreadPoolExecutor(4) as installs, ThreadPoolExecutor(at_once, "adapters") as checks:
        # Later adapters are downloaded while the first ones are checked.
        packages = [installs.map(packages_of, each) for each in locks.values()]
        return any(list(checks.map(check, locks, packages)))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
