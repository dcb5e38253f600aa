"""Python as a runtime."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from harness.errors import BadInput
from harness.files.locations import bundled
from harness.files.read import read_text
from harness.host.runtimes.python import doctor_checks, glue, install, package_index
from harness.host.runtimes.python.relock import relock, upgrade
from harness.host.runtimes.python.requirements import Requirements, exact_version, name_of, read_requirements
from harness.host.runtimes.runtime import EnvironmentSpec, PackageSize, Pin, Runtime

_RUNS_ITS_OWN_ENVIRONMENT = ("uv", "uvx", "poetry", "pipenv", "pdm", "hatch", "tox", "conda")


class Python(Runtime):
    program = "python"
    installer = "uv"
    main_file = "main.py"
    source_suffixes = (".py",)
    wanted_name = "requirements.in"
    lock_name = "requirements.txt"
    starter = Path(__file__).with_name("starter")
    baseline = "plain"
    search_path = "PYTHONPATH"

    def checks(self) -> dict[str, Callable[[], str]]:
        return {
            "python": doctor_checks.check_python,
            "uv": doctor_checks.check_uv,
            "index": doctor_checks.check_index,
        }

    def cache_key(self, spec: EnvironmentSpec) -> str:
        return f"{sys.version} {sys.base_prefix} {read_text(spec.lock) if spec.lock else ''}"

    def build(self, spec: EnvironmentSpec, folder: Path) -> dict[str, str]:
        return install.build(folder, spec.lock, spec.timed)

    def package_sizes(self, environment: Path) -> dict[str, PackageSize]:
        return install.package_sizes(environment)

    def interpreter_files(self, environment: Path) -> list[Path]:
        """The prefix's programs and libraries. Not the whole prefix, because that may be ~/.local."""
        prefixes = (Path(sys.base_prefix), Path(sys.base_prefix).resolve())
        python = environment / "bin" / self.program
        linked = [python.parent / python.readlink()] if python.is_symlink() else []
        return [*(prefix / name for prefix in prefixes for name in ("bin", "lib", "lib64")), *linked]

    def variables(self) -> dict[str, str]:
        return {
            "PYTHONUTF8": "1",
            "PYTHONUNBUFFERED": "1",
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONPATH": str(bundled("adapters") / "_shared"),
        }

    def command_in(self, environment: Path, command: Sequence[str], project: Path, placed: Path) -> list[str]:
        programs = environment / "bin"
        search_path = os.pathsep.join([str(programs), os.environ.get("PATH", os.defpath)])
        found = Path(shutil.which(command[0], path=search_path) or command[0])
        if found.parent != programs and found.is_file() and _has_its_own_environment(found):
            raise BadInput(
                f"{command[0]} runs in an environment of its own, without the release under test. "
                "Start the program as in `python agent.py`, and list what it needs in --requirements."
            )
        return [*command]

    def glue_lines(self, file: str, text: str, definition: str | None) -> frozenset[int]:
        return glue.glue_lines(file, text, definition)

    def normalize(self, name: str) -> str:
        return canonicalize_name(name)

    def wanted_for(self, lock: Path) -> Path:
        return lock.with_suffix(".in")

    def locked_versions(self, lock: Path) -> dict[str, list[str]]:
        """Each package's versions. A universal lock can hold one for each Python."""
        held: dict[str, list[str]] = {}
        for each in read_requirements(lock).named:
            held.setdefault(name_of(each), []).append(exact_version(each) or "unpinned")
        return held

    def upgrade(self, lock: Path, adapter: Path) -> bool:
        return upgrade(self.wanted_for(lock), lock, adapter)

    def relock(self, wanted: Path | None, lock: Path | None, pins: Sequence[str], dated: bool) -> Path:
        return relock(_read(wanted or lock), _read(lock), [*map(Requirement, pins)], dated)

    def read_pin(self, text: str) -> Pin | None:
        try:
            pin = Requirement(text)
        except InvalidRequirement:
            return None
        return None if pin.url or pin.marker else Pin(name_of(pin), str(pin), exact_version(pin))

    def package_name(self, text: str) -> str:
        return package_index.package_name(text)

    def release_range(self, name: str, old: str, new: str | None, wanted: Path | None) -> list[str]:
        return package_index.release_range(name, old, new, _read(wanted).options)


RUNTIME = Python()


def python_spec(lock: Path | None, timed: bool = True) -> EnvironmentSpec:
    return EnvironmentSpec(RUNTIME, lock, timed=timed)


def _read(path: Path | None) -> Requirements:
    return read_requirements(path) if path else Requirements()


def _has_its_own_environment(program: Path) -> bool:
    with program.open("rb") as file:
        has_its_own_python = bool(re.match(rb"#!\s*\S*/python", file.read(512)))
    return (
        has_its_own_python or program.name.startswith("python") or program.name in _RUNS_ITS_OWN_ENVIRONMENT
    )
