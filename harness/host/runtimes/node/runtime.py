"""Node.js as a runtime. It runs TypeScript itself, so an adapter has no build step."""

import os
import shutil
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from harness.errors import BadInput, CannotMeasure
from harness.files.locations import bundled
from harness.files.read import read_text
from harness.host.runtimes.node import glue, install, registry
from harness.host.runtimes.node.find_node import find_node
from harness.host.runtimes.node.package_json import (
    LOCK,
    MODULES,
    PACKAGE,
    locked_packages,
    read_package,
    versions_of,
    write_lock,
)
from harness.host.runtimes.node.relock import relock
from harness.host.runtimes.runtime import EnvironmentSpec, PackageSize, Pin, Runtime


class NodeJs(Runtime):
    program = "node"
    installer = "npm"
    main_file = "main.ts"
    source_suffixes = (".ts", ".mts", ".cts", ".js", ".mjs", ".cjs")
    wanted_name = PACKAGE
    lock_name = LOCK
    starter = Path(__file__).with_name("starter")
    baseline = "plain-js"
    search_path = "NODE_PATH"
    always_recorded = ("node",)
    installed_folders = (MODULES,)
    launchers = ("node", "npm", "npx", "pnpm", "yarn", "tsx", "ts-node", "bun", "deno")
    blocks_install_scripts = True

    def unavailable(self) -> str | None:
        try:
            find_node()
        except CannotMeasure as error:
            return str(error)
        return None

    def checks(self) -> dict[str, Callable[[], str]]:
        registry_check = {} if self.unavailable() else {"npm": registry.check_registry}
        return {"node": lambda: find_node().version, **registry_check}

    def cache_key(self, spec: EnvironmentSpec) -> str:
        files = [*map(read_text, self.lock_files(spec.lock))] if spec.lock else []
        node = find_node()
        return repr((node.version, str(node.program), files, sorted(spec.install_scripts)))

    def build(self, spec: EnvironmentSpec, folder: Path) -> dict[str, str]:
        node = find_node()
        (folder / "bin").mkdir(parents=True)
        (folder / "bin" / self.program).symlink_to(node.program)
        packages = install.install(folder, spec.lock, spec.install_scripts, node) if spec.lock else {}
        return packages | {"node": node.version}

    def package_sizes(self, environment: Path) -> dict[str, PackageSize]:
        return install.package_sizes(environment)

    def interpreter_files(self, environment: Path) -> list[Path]:
        node = find_node()
        libraries = node.prefix / "lib"
        # The builds of nodejs.org are one file, and conda's is not.
        return [node.program, libraries] if any(libraries.glob("libnode.*")) else [node.program]

    def place_code(self, code: Path, files: Iterable[Path], environment: Path, scratch: Path) -> Path:
        """Copy the code, because Node.js looks for packages only in the folders above a module."""
        copy = scratch / "adapter"
        copy.mkdir()
        for file in files:
            target = copy / file.relative_to(code)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, target)
        (copy / MODULES).symlink_to(environment / MODULES)
        # No package on npm can have this name.
        (scratch / MODULES).mkdir()
        (scratch / MODULES / "_shared").symlink_to(bundled("adapters") / "_shared")
        return copy

    def command_in(self, environment: Path, command: Sequence[str], project: Path, placed: Path) -> list[str]:
        def in_copy(word: str) -> str:
            path = Path(os.path.realpath(word))
            if path.suffix in self.source_suffixes and path.is_relative_to(project):
                copy = placed / path.relative_to(project)
                return str(copy) if copy.is_file() else word
            return word

        moved = [command[0], *map(in_copy, command[1:])]
        if Path(command[0]).name != self.program or moved == [*command]:
            raise BadInput(
                "This command would load the project's own node_modules, and not the release under test. "
                f"Start the program as in `node agent.mjs`, with a script in the folder of its {PACKAGE}."
            )
        return moved

    def glue_lines(self, file: str, text: str, definition: str | None) -> frozenset[int]:
        return glue.glue_lines(file, text, definition)

    def wanted_for(self, lock: Path) -> Path:
        return lock.with_name(PACKAGE)

    def lock_files(self, lock: Path) -> list[Path]:
        return [lock, self.wanted_for(lock)]

    def locked_versions(self, lock: Path) -> dict[str, list[str]]:
        return versions_of(locked_packages(lock))

    def upgrade(self, lock: Path, adapter: Path) -> bool:
        wanted = self.wanted_for(lock)
        if not (wanted.is_file() and read_package(wanted)["dependencies"]):
            return False
        find_node()
        lock.unlink(missing_ok=True)
        write_lock(lock.parent)
        return True

    def relock(self, wanted: Path | None, lock: Path | None, pins: Sequence[str], dated: bool) -> Path:
        find_node()
        # A user's own program has its files in the working folder, unless they are named.
        if not lock:
            wanted = wanted or next(Path().glob(PACKAGE), None)
            lock = wanted and next(wanted.parent.glob(LOCK), None)
        return relock(wanted, lock, [*filter(None, map(self.read_pin, pins))], dated)

    def read_pin(self, text: str) -> Pin | None:
        return registry.read_pin(text)

    def package_name(self, text: str) -> str:
        if not registry.NAME.fullmatch(text):
            raise BadInput(f"'{text}' is not a package's name. Give the releases with --old and --new.")
        return text

    def release_range(self, name: str, old: str, new: str | None, wanted: Path | None) -> list[str]:
        if wanted and wanted.name != PACKAGE:
            raise BadInput(f"{wanted}: a Node.js program names its packages in {PACKAGE}.")
        find_node()
        return registry.release_range(name, old, new)


RUNTIME = NodeJs()
