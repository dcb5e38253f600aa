"""Runs an adapter under bubblewrap, where it sees none of the user's files and no network but the trial's."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from harness.errors import CannotMeasure
from harness.files.locations import bundled
from harness.host.process import Child, spawn
from harness.host.runtimes import installed_folders
from harness.host.runtimes.environments import Environment
from harness.host.sandbox import entry_point
from harness.host.sandbox.bridge import Bridge, bridge
from harness.host.workspace import Workspace

SANDBOX_HINT = (
    "--no-sandbox lets it run with your own rights, and an adapter with no tool but the scenario's "
    "can say `runs_model_code: false` in its manifest."
)
# Root keeps its capabilities unless they are dropped, and could undo a read-only mount with them.
_ISOLATION = ("--unshare-all", "--cap-drop", "ALL", "--die-with-parent")
_FRESH = ("--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp")
# Not all of /etc, which holds keys and the passwords of proxies and package indexes.
_ETC = ("alternatives", "group", "hosts", "ld.so.cache", "localtime", "nsswitch.conf", "passwd")
_CERTIFICATES = ("/etc/ssl/certs", "/etc/pki/ca-trust", "/etc/pki/tls/certs")
_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib64", *(f"/etc/{name}" for name in _ETC), *_CERTIFICATES)
_ENTRY, _BRIDGE_SOCKET = "/run/tare/entry.py", "/run/tare/bridge"
_SIGNAL_BASE = 128


def unavailable() -> str | None:
    """Why no sandbox can be made here, or None. It tries one, because a kernel or container may forbid it."""
    if sys.platform != "linux":
        return "bubblewrap runs only on Linux."
    if not shutil.which("bwrap"):
        return "bubblewrap is not installed. Install it with `apt install bubblewrap`."
    try:
        tried = subprocess.run(
            [*_bubblewrap(), "true"], env={}, capture_output=True, text=True, timeout=30, check=False
        )
    except (OSError, subprocess.TimeoutExpired):
        return "bubblewrap is installed, but does not run."
    said = " ".join(tried.stderr.split()).rstrip(".") or f"exit code {tried.returncode}"
    return f"bubblewrap cannot make a sandbox here ({said})." if tried.returncode else None


def refusal(why: str) -> CannotMeasure:
    return CannotMeasure(
        f"It may run code that a live model wrote, which needs a sandbox. {why} {SANDBOX_HINT}"
    )


@dataclass(frozen=True)
class Sandbox:
    environment: Environment
    python: Environment
    """It runs the entry point, in whatever language the adapter is."""
    code: Path
    """The adapter's folder."""
    space: Workspace
    ports: Sequence[int]
    """The ports of loopback that can be reached from inside."""

    def __post_init__(self) -> None:
        if Path.home().resolve().is_relative_to(self.code):
            raise refusal("The adapter's folder, which it may read, holds your home. Give it one of its own.")

    @asynccontextmanager
    async def spawn(
        self, command: Sequence[str], folder: Path, variables: Mapping[str, str], log: Path
    ) -> AsyncIterator[Child]:
        async with bridge(self.ports) as opened:
            programs = _interpreters([self.python, self.environment])
            programs += _program(command[0], variables.get("PATH", ""), programs)
            words = [*_bubblewrap(), *self._mounts(opened.path, programs), "--chdir", str(folder), "--"]
            ports = ",".join(map(str, self.ports))
            words += [str(self.python.program), "-I", "-S", _ENTRY, _BRIDGE_SOCKET, ports]
            async with spawn([*words, *command], folder, variables, log) as outer:
                yield _SandboxedChild(outer, opened)

    def _mounts(self, bridge_socket: Path, programs: list[Path]) -> list[str]:
        root, shared = self.space.root, bundled("adapters") / "_shared"
        readable = [*programs, shared, root]
        # The rest of the trial's folder is read-only: a link left in place of the log or the job's file
        # would lead the harness, which is outside, to one of the user's files.
        writable = [self.space.home, self.space.state, root / "tmp"]
        return [
            *_each("--ro-bind", [self.code]),
            *_covers(self.code),
            *_each("--ro-bind-try", readable),
            *_each("--bind", writable),
            *("--ro-bind", entry_point.__file__, _ENTRY, "--ro-bind", str(bridge_socket), _BRIDGE_SOCKET),
            *("--remount-ro", "/"),
        ]


class _SandboxedChild(Child):
    """Stands for the adapter's own process, so that its memory is read and not bubblewrap's."""

    def __init__(self, outer: Child, opened: Bridge) -> None:
        super().__init__(outer._process)  # noqa: SLF001
        self._outer, self._bridge = outer, opened

    @property
    def pid(self) -> int:
        return self._bridge.pid or self._outer.pid

    async def wait(self) -> int:
        code = await self._outer.wait()
        # bubblewrap reports a signal as a shell does.
        return _SIGNAL_BASE - code if code - _SIGNAL_BASE in signal.valid_signals() else code

    def kill(self) -> None:
        self._outer.kill()


def _bubblewrap() -> list[str]:
    return [shutil.which("bwrap") or "bwrap", *_ISOLATION, *_FRESH, *_each("--ro-bind-try", _SYSTEM)]


def _interpreters(environments: Iterable[Environment]) -> list[Path]:
    """The environments and what their interpreters need, without what is mounted anyway."""
    needed: list[Path] = []
    for environment in environments:
        for part in (environment.folder, *environment.runtime.interpreter_files(environment.folder)):
            if not any(part.is_relative_to(each) for each in [*map(Path, _SYSTEM), *needed]):
                needed.append(part)
    return needed


def _program(name: str, search_path: str, mounted: list[Path]) -> list[Path]:
    """The command's program, if it is installed in a place of the user's, as Node.js often is."""
    found = shutil.which(name, path=search_path)
    inside = [*map(Path, _SYSTEM), *mounted]
    if not found or not Path(found).is_absolute() or any(map(Path(found).is_relative_to, inside)):
        return []
    return [Path(found)]


def _covers(code: Path) -> Iterator[str]:
    """Mounts that cover the adapter's hidden files and folders, such as `.env`, which may hold keys."""
    installed = installed_folders()
    for place, folders, names in os.walk(code):
        # Installed packages need their hidden files.
        folders[:] = [n for n in folders if n not in installed and not Path(place, n, "pyvenv.cfg").exists()]
        for path in (Path(place, name) for name in (*folders, *names) if name.startswith(".")):
            if not path.is_symlink():
                yield from ("--tmpfs", str(path)) if path.is_dir() else ("--ro-bind", os.devnull, str(path))
        folders[:] = [name for name in folders if not name.startswith(".")]


def _each(option: str, paths: Iterable[Path | str]) -> list[str]:
    return [word for path in paths for word in (option, str(path), str(path))]
