"""Builds a Python environment from a lock with uv, and measures its packages."""

import csv
import filecmp
import json
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import distributions
from pathlib import Path

from packaging.utils import canonicalize_name

from harness.host.runtimes.runtime import INVENTORY, UNTIMED, PackageSize
from harness.installer.uv import run_uv

_PACKAGES = "lib/python*/site-packages"
# uv's own --compile-bytecode works only during an install. A file that is no valid Python is passed over.
_COMPILE = """
import compileall, concurrent.futures, functools, pathlib, py_compile, sys
by_time = py_compile.PycInvalidationMode.TIMESTAMP
compile_one = functools.partial(compileall.compile_file, quiet=2, invalidation_mode=by_time)
sources = [str(path) for folder in sys.argv[1:] for path in pathlib.Path(folder).rglob("*.py")]
with concurrent.futures.ProcessPoolExecutor() as pool:
    list(pool.map(compile_one, sources, chunksize=64))
"""


def build(folder: Path, lock: Path | None, timed: bool) -> dict[str, str]:
    """Build the environment. Without `timed` no bytecode is compiled, which saves most of the time."""
    # Run from the cache, uv reads the user's own settings but not those of a project in the working folder.
    here = ("--directory", folder.parent)
    run_uv(*here, "venv", "--no-project", "--python", sys.executable, folder)
    if lock:
        run_uv(*here, "pip", "install", "--python", folder, "--requirement", lock.resolve())
    if lock and timed:
        # Without bytecode, start-up is up to three times too slow wherever Python may not write it.
        complete = (each.parent for each in folder.parent.glob(f"*/{INVENTORY}"))
        _compile_bytecode(folder, [each for each in complete if not each.name.endswith(UNTIMED)])
    listed = json.loads(run_uv(*here, "pip", "list", "--python", folder, "--format", "json"))
    return {package["name"]: package["version"] for package in listed}


def package_sizes(folder: Path) -> dict[str, PackageSize]:
    packages: dict[str, PackageSize] = {}
    # Packages of one namespace may each claim the same file.
    seen: set[Path] = set()
    found = distributions(path=list(map(str, folder.glob("lib/python*/site-packages"))))
    for package in sorted(found, key=lambda package: package.name):
        files = {Path(str(each.locate())) for each in package.files or () if each.suffix != ".pyc"} - seen
        seen |= files
        present = [path for path in files if path.is_file()]
        packages[canonicalize_name(package.name)] = PackageSize(
            sum(path.stat().st_size for path in present),
            sum(len(path.read_bytes().splitlines()) for path in present if path.suffix == ".py"),
        )
    return packages


def _compile_bytecode(folder: Path, others: Iterable[Path]) -> None:
    """Compile the environment's bytecode, reusing that of the same packages in `others`."""
    sites = list(folder.glob(_PACKAGES))
    donors = {each.name: each.parent for other in others for each in other.glob(f"{_PACKAGES}/*.dist-info")}
    for package in (each for site in sites for each in site.glob("*.dist-info")):
        if package.name in donors:
            _link_bytecode(package, donors[package.name])
    # compileall keeps a linked file only if it has the source's time, which is what an import asks too.
    python = ("--no-project", "--no-env-file", "--python", folder, "python", "-I", "-S")
    run_uv("--directory", folder.parent, "run", *python, "-c", _COMPILE, *sites)


def _link_bytecode(package: Path, donor: Path) -> None:
    with (package / "RECORD").open(encoding="utf-8", newline="") as record:
        sources = [Path(row[0]) for row in csv.reader(record) if row and row[0].endswith(".py")]
    for source in sources:
        compiled = source.parent / "__pycache__" / f"{source.stem}.{sys.implementation.cache_tag}.pyc"
        # `cache --clear` may remove the donor meanwhile, and some file systems have no hard links.
        with suppress(OSError):
            # Two builds of one release may differ.
            if filecmp.cmp(package.parent / source, donor / source, shallow=False):
                (package.parent / compiled).parent.mkdir(exist_ok=True)
                (package.parent / compiled).hardlink_to(donor / compiled)
