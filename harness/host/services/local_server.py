"""Finds a server's programs, and runs one on loopback for a trial, never as root."""

import asyncio
import os
import pwd
import shutil
import signal
import socket
import stat
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from harness.errors import CannotMeasure
from harness.host.process import Child, spawn
from harness.host.workspace import search_paths, temporary_folder

_START_TIMEOUT_S = 60
_PORT_ATTEMPTS = 3


def installed(name: str, also_in: Iterable[Path] = ()) -> list[Path]:
    """Every program of this name, those on PATH first."""
    folders = [*os.get_exec_path(), *map(str, also_in)]
    return [Path(found).absolute() for folder in folders if (found := shutil.which(name, path=folder))]


def accessible(path: Path) -> bool:
    """Whether the user that servers run as can reach the path. Root's home is usually closed."""
    real = path.resolve()
    return os.geteuid() != 0 or all(each.stat().st_mode & stat.S_IXOTH for each in (real, *real.parents))


def why_unavailable(title: str, found: Sequence[Path], how: str) -> str | None:
    if any(map(accessible, found)):
        return None
    if found:
        return f"{title} is in a folder that only root can enter, and Tare runs no server as root. {how}"
    return f"{title} is not installed. {how}"


def clean_variables(home: Path) -> dict[str, str]:
    """Environment variables without the user's settings, which could point a client at another server."""
    return search_paths() | {"HOME": str(home), "LC_ALL": "C"}


@dataclass(frozen=True)
class ServerFolder:
    """Runs a server's programs in a folder that only the server's user can enter."""

    title: str
    folder: Path
    user: tuple[int, int] | None
    stop_signal: signal.Signals | None

    def write(self, name: str, text: str) -> Path:
        """Write a file for the server. Passwords go here, because every user can read a command line."""
        path = self.folder / name
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
            if self.user:
                os.fchown(file.fileno(), *self.user)
        return path

    async def run(self, command: Sequence[str]) -> None:
        async with self._spawn(command) as (child, log):
            if await child.wait():
                raise self._failure(log)

    @asynccontextmanager
    async def serve(self, command: Callable[[int], Sequence[str]]) -> AsyncIterator[int]:
        """Start the server, and yield its port once it is ready. `command` is given a free port."""
        for attempt in range(1, _PORT_ATTEMPTS + 1):
            port = _free_port()
            async with self._spawn(command(port)) as (child, log):
                if await _became_ready(child, log):
                    yield port
                    return
                if attempt == _PORT_ATTEMPTS or b"already in use" not in log.read_bytes():
                    raise self._failure(log)

    @asynccontextmanager
    async def _spawn(self, command: Sequence[str]) -> AsyncIterator[tuple[Child, Path]]:
        user, group = self.user or (None, None)
        variables = clean_variables(self.folder)
        # Not in the server's folder, where its user could leave a link for root to write through.
        with temporary_folder() as ours:
            log = ours / "output.log"
            async with spawn(
                command, self.folder, variables, log, stop_signal=self.stop_signal, user=user, group=group
            ) as child:
                yield child, log

    def _failure(self, log: Path) -> CannotMeasure:
        lines = log.read_text(encoding="utf-8", errors="replace").replace(str(self.folder), "<server>")
        said = " ".join(" ".join(lines.strip().splitlines()[-3:]).split())
        return CannotMeasure(f"{self.title} did not start: {said or 'it printed nothing.'}")


@contextmanager
def server_folder(title: str, stop_signal: signal.Signals | None = None) -> Iterator[ServerFolder]:
    """Make a server's folder. It is beside the trial's, which another user cannot enter, on the same disk."""
    with temporary_folder() as folder:
        yield ServerFolder(
            title, folder, _chown_to_nobody(title, folder) if os.geteuid() == 0 else None, stop_signal
        )


def _chown_to_nobody(title: str, folder: Path) -> tuple[int, int]:
    cannot = f"{title} must not run as root, and the user nobody cannot"
    if not accessible(folder.parent):
        raise CannotMeasure(f"{cannot} enter the temporary folder. Set TMPDIR to one that is open to all.")
    try:
        nobody = pwd.getpwnam("nobody")
        os.chown(folder, nobody.pw_uid, nobody.pw_gid)
    except (KeyError, OSError):
        raise CannotMeasure(f"{cannot} be used here. Run Tare as another user.") from None
    return nobody.pw_uid, nobody.pw_gid


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


async def _became_ready(child: Child, log: Path) -> bool:
    """Wait until the server's log says that it is ready. Another program may be answering on its port."""
    ended = asyncio.create_task(child.wait())
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(_START_TIMEOUT_S):
                while not ended.done():
                    if b"ready to accept connections" in log.read_bytes().lower():
                        return True
                    await asyncio.wait([ended], timeout=0.02)
        return False
    finally:
        ended.cancel()
