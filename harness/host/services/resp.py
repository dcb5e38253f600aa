"""The little of the Redis protocol that it takes to weigh and remove a trial's keys."""

import socket
import ssl
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from io import BufferedRWPair
from typing import Any
from urllib.parse import unquote

from harness.host.services.server_url import Address

_TIMEOUT_S = 30
_TLS_SCHEMES = ("valkeys", "rediss")
SCHEMES = ("valkey", "redis", *_TLS_SCHEMES)

Word = str | bytes


class Client:
    def __init__(self, stream: BufferedRWPair) -> None:
        self._stream = stream

    def ask(self, *words: Word) -> Any:
        return self.ask_all([words])[0]

    def ask_all(self, commands: Sequence[Sequence[Word]]) -> list[Any]:
        for words in commands:
            self._stream.write(b"*%d\r\n" % len(words))
            for word in words:
                data = word.encode() if isinstance(word, str) else word
                self._stream.write(b"$%d\r\n%b\r\n" % (len(data), data))
        self._stream.flush()
        return [self._read() for _ in commands]

    def _read(self) -> Any:
        line = self._stream.readline(2**16)
        kind, rest = line[:1], line[1:-2]
        if kind == b"+":
            return rest
        if kind == b"-":
            raise ConnectionError(rest.decode(errors="replace"))
        if kind not in (b":", b"$", b"*") or not rest.removeprefix(b"-").isdigit():
            raise ConnectionError("it did not answer as Valkey or Redis does.")
        number = int(rest)
        if kind == b":":
            return number
        if number < 0:
            return None
        return self._stream.read(number + 2)[:-2] if kind == b"$" else [self._read() for _ in range(number)]


@contextmanager
def connect(address: Address) -> Iterator[Client]:
    parts, query = address.parts, address.query
    host = parts.hostname or "localhost"
    try:
        with ExitStack() as stack:
            line = stack.enter_context(socket.create_connection((host, parts.port or 6379), _TIMEOUT_S))
            if parts.scheme in _TLS_SCHEMES:
                trust = ssl.create_default_context(cafile=query.get("ssl_ca_certs"))
                line = stack.enter_context(trust.wrap_socket(line, server_hostname=host))
            client = Client(stack.enter_context(line.makefile("rwb")))
            user = unquote(parts.username or "") or query.get("username")
            if user or address.password:
                client.ask("AUTH", *([user] if user else []), address.password)
            if (database := query.get("db") or parts.path.strip("/") or "0") != "0":
                client.ask("SELECT", database)
            yield client
    except (OSError, UnicodeError) as error:
        raise address.failure(error) from None
