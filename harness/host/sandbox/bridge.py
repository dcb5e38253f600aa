"""Forwards connections from a sandbox's own loopback to the same ports outside."""

import asyncio
import os
import socket
import struct
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path

from harness.host.sandbox.entry_point import BACKLOG
from harness.host.workspace import temporary_folder

_CHUNK_BYTES = 2**16
_CREDENTIALS = struct.Struct("3i")


class Bridge:
    def __init__(self, path: Path, ports: Sequence[int]) -> None:
        self.path = path
        """A Unix socket, through which the sandbox's first program hands out a listener for each port."""
        self.pid: int | None = None
        """That program's process, as it is numbered outside."""
        self._ports = ports
        self._connections: set[asyncio.Task[None]] = set()

    async def serve(self, listener: socket.socket) -> None:
        with listener:
            caller, _ = await asyncio.get_running_loop().sock_accept(listener)
        async with AsyncExitStack() as stack:
            stack.push_async_callback(self._drop_connections)
            with caller:
                credentials = caller.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, _CREDENTIALS.size)
                self.pid = _CREDENTIALS.unpack(credentials)[0]
                caller.setblocking(True)
                _, handed, _, _ = await asyncio.to_thread(socket.recv_fds, caller, 1, len(self._ports))
                for port, descriptor in zip(self._ports, handed, strict=False):
                    server = await asyncio.start_server(
                        partial(self._accept, port), sock=socket.socket(fileno=descriptor), backlog=BACKLOG
                    )
                    stack.callback(server.close)
                caller.send(b".")
            await asyncio.Event().wait()

    def _accept(self, port: int, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        task = asyncio.create_task(_forward(port, reader, writer))
        self._connections.add(task)
        task.add_done_callback(self._connections.discard)
        task.add_done_callback(lambda _: writer.close())

    async def _drop_connections(self) -> None:
        for task in self._connections:
            task.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)


@asynccontextmanager
async def bridge(ports: Sequence[int]) -> AsyncIterator[Bridge]:
    with temporary_folder() as folder, _listening(folder / "bridge") as listener:
        opened = Bridge(folder / "bridge", ports)
        serving = asyncio.create_task(opened.serve(listener))
        try:
            yield opened
        finally:
            serving.cancel()
            await asyncio.gather(serving, return_exceptions=True)


@contextmanager
def _listening(path: Path) -> Iterator[socket.socket]:
    with socket.socket(socket.AF_UNIX) as listener:
        # By way of the folder's descriptor, because a socket's path may have only 107 bytes.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            listener.bind(f"/proc/self/fd/{folder}/{path.name}")
        finally:
            os.close(folder)
        listener.listen(1)
        listener.setblocking(False)
        yield listener


async def _forward(port: int, from_inside: asyncio.StreamReader, to_inside: asyncio.StreamWriter) -> None:
    with suppress(OSError):
        from_outside, to_outside = await asyncio.open_connection("127.0.0.1", port)
        try:
            await asyncio.gather(_copy(from_inside, to_outside), _copy(from_outside, to_inside))
        finally:
            to_outside.close()


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(OSError):
        while chunk := await reader.read(_CHUNK_BYTES):
            writer.write(chunk)
            await writer.drain()
    with suppress(OSError):
        writer.write_eof()
