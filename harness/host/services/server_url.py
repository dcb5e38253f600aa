"""Reads a server's URL, and keeps its password out of messages."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import SplitResult, quote, unquote, urlencode, urlsplit

from harness.errors import CannotMeasure


@dataclass(frozen=True)
class ServerUrl:
    source: str
    """What to call the server in a message."""
    url: str = field(repr=False)

    @property
    def parts(self) -> SplitResult:
        return urlsplit(self.url)

    @property
    def query(self) -> dict[str, str]:
        # parse_qsl would read a plus as a space, which libpq does not.
        pairs = (pair.partition("=") for pair in self.parts.query.split("&") if pair)
        return {unquote(name): unquote(value) for name, _, value in pairs}

    @property
    def password(self) -> str:
        return self.query.get("password") or unquote(self.parts.password or "")

    @property
    def secrets(self) -> tuple[str, ...]:
        """The URL, and its password in each spelling, the longest first."""
        spellings = {self.url, self.password, self.parts.password or "", quote(self.password, safe="")}
        return tuple(sorted(filter(None, spellings), key=len, reverse=True))

    def with_query(self, **settings: str) -> "ServerUrl":
        return self._rebuilt(self.parts.netloc, self.query | settings)

    def without_password(self) -> "ServerUrl":
        login, at, host = self.parts.netloc.rpartition("@")
        query = {name: value for name, value in self.query.items() if name != "password"}
        return self._rebuilt(login.partition(":")[0] + at + host, query)

    def failure(self, cause: object) -> CannotMeasure:
        message = " ".join(str(cause).split())
        for secret in self.secrets:
            message = message.replace(secret, "<secret>")
        return CannotMeasure(f"{self.source} cannot be used: {message}")

    def _rebuilt(self, netloc: str, query: dict[str, str]) -> "ServerUrl":
        # geturl would drop the two slashes of a URL that has no host.
        url = f"{self.parts.scheme}://{netloc}{self.parts.path}?{urlencode(query, quote_via=quote)}"
        return ServerUrl(self.source, url.removesuffix("?"))


def is_set(variable: str) -> bool:
    return bool(os.environ.get(variable, "").strip())


def url_from_variable(variable: str, schemes: Sequence[str]) -> ServerUrl:
    """Read and check a server's URL. No error quotes it, because any part of it may be the password."""
    address = ServerUrl(f"The server in {variable}", os.environ[variable].strip())
    if not address.url.startswith(tuple(f"{scheme}://" for scheme in schemes)):
        raise CannotMeasure(
            f"{variable} must be a URL such as {schemes[0]}://user:password@host:port/database."
        )
    try:
        parts = address.parts
        valid = parts.port != 0 and "#" not in address.url and "@" not in parts.path
        valid &= parts.netloc.count("@") <= 1 and not any("@" in name for name in address.query)
    except ValueError:
        valid = False
    if not valid:
        raise CannotMeasure(
            f"{variable} is not a URL of one host and port. Percent-encode any @ / ? # [ ] in its password."
        )
    return address
