"""Reads a server's URL, and keeps its password out of messages."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import SplitResult, quote, unquote, urlencode, urlsplit

from harness.errors import CannotMeasure


@dataclass(frozen=True)
class Address:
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

    def with_query(self, **settings: str) -> "Address":
        return self._rebuilt(self.parts.netloc, self.query | settings)

    def without_password(self) -> "Address":
        login, at, place = self.parts.netloc.rpartition("@")
        query = {name: value for name, value in self.query.items() if name != "password"}
        return self._rebuilt(login.partition(":")[0] + at + place, query)

    def failure(self, cause: object) -> CannotMeasure:
        said = " ".join(str(cause).split())
        for secret in self.secrets:
            said = said.replace(secret, "<secret>")
        return CannotMeasure(f"{self.source} cannot be used: {said}")

    def _rebuilt(self, netloc: str, query: dict[str, str]) -> "Address":
        # geturl would drop the two slashes of a URL that has no host.
        url = f"{self.parts.scheme}://{netloc}{self.parts.path}?{urlencode(query, quote_via=quote)}"
        return Address(self.source, url.removesuffix("?"))


def is_set(variable: str) -> bool:
    return bool(os.environ.get(variable, "").strip())


def users_address(variable: str, schemes: Sequence[str]) -> Address:
    """No message quotes a malformed URL, because any part of it may be the password."""
    address = Address(f"The server in {variable}", os.environ[variable].strip())
    if not address.url.startswith(tuple(f"{scheme}://" for scheme in schemes)):
        raise CannotMeasure(
            f"{variable} must be a URL such as {schemes[0]}://user:password@host:port/database."
        )
    try:
        parts = address.parts
        whole = parts.port != 0 and "#" not in address.url and "@" not in parts.path
        whole &= parts.netloc.count("@") <= 1 and not any("@" in name for name in address.query)
    except ValueError:
        whole = False
    if not whole:
        raise CannotMeasure(
            f"{variable} is not a URL of one host and port. Percent-encode any @ / ? # [ ] in its password."
        )
    return address
