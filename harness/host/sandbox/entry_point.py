"""Forwards the sandbox's ports and starts the adapter. Its arguments are BRIDGE_SOCKET PORTS COMMAND...

It listens on the sandbox's own loopback, hands the listening sockets out through that Unix socket, and
becomes the command. It runs as a script, and imports nothing of Tare's.
"""

import os
import socket
import sys

BACKLOG = 1024


def _main(bridge_socket: str, ports: str, *command: str) -> None:
    listeners = [socket.create_server(("127.0.0.1", int(p)), backlog=BACKLOG) for p in ports.split(",")]
    with socket.socket(socket.AF_UNIX) as outside:
        outside.connect(bridge_socket)
        socket.send_fds(outside, [b"."], [listener.fileno() for listener in listeners])
        # Until Tare has closed that socket, the command could hand out sockets of its own.
        if not outside.recv(1):
            sys.exit("The sandbox was not connected to the gateway.")
    try:
        os.execvp(command[0], command)
    except OSError as error:
        sys.exit(f"The command {command[0]} cannot start in the sandbox: {error.strerror}.")


if __name__ == "__main__":
    _main(*sys.argv[1:])
