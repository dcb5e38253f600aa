"""Builds a Node.js environment from a lock with `npm ci`, and measures its packages."""

import os
import shutil
from collections import Counter
from pathlib import Path

from harness.errors import CannotMeasure
from harness.host.runtimes.node.find_node import Node
from harness.host.runtimes.node.package_json import (
    LOCK,
    MODULES,
    PACKAGE,
    locked_packages,
    name_at,
    versions_of,
)
from harness.host.runtimes.runtime import PackageSize
from harness.installer.npm import run_npm


def install(folder: Path, lock: Path, scripts: tuple[str, ...], node: Node) -> dict[str, str]:
    """Install the lock, run the install scripts of the packages in `scripts`, and return the versions."""
    locked = locked_packages(lock)
    if linked := [name_at(place) for place, entry in locked.items() if entry.get("link")]:
        raise CannotMeasure(f"{linked[0]} is a local folder, and Tare installs only from a registry or URL.")
    shutil.copyfile(lock, folder / LOCK)
    shutil.copyfile(lock.with_name(PACKAGE), folder / PACKAGE)
    run_npm(folder, "ci", "--omit=dev", "--include=optional", "--include=peer")
    if scripts:
        # node-gyp would download headers, or take those of another Node.js from npm's settings.
        headers = {"npm_config_nodedir": str(node.prefix)} if (node.prefix / "include/node").is_dir() else {}
        run_npm(folder, "rebuild", "--ignore-scripts=false", "--", *scripts, variables=headers)
    # A lock also holds the packages for other systems.
    installed = {place: entry for place, entry in locked.items() if (folder / place).is_dir()}
    return {name: versions[0] for name, versions in versions_of(installed).items()}


def package_sizes(folder: Path) -> dict[str, PackageSize]:
    """The bytes of each package, over all of its copies. Lines are not counted, as the code is built."""
    sizes: Counter[str] = Counter()
    for place in locked_packages(folder / LOCK) if (folder / LOCK).exists() else ():
        for inside, folders, names in os.walk(folder / place):
            if Path(inside) == folder / place and MODULES in folders:
                folders.remove(MODULES)
            sizes[name_at(place)] += sum(Path(inside, name).lstat().st_size for name in names)
    return {name: PackageSize(size) for name, size in sizes.items()}
