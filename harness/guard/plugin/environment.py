"""Points this process's variables at the gateway, and remembers where its calls would have gone."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import cache

from harness.guard.provider_env_vars import replay_variables, upstreams
from harness.wire.providers import DUMMY_KEY, OPENAI, PROVIDERS

_KEYS = [name for provider in PROVIDERS.values() for name in provider.key_variables]


@contextmanager
def overlaid(changes: Mapping[str, str | None]) -> Iterator[None]:
    """Set variables for the block, or unset them with None. One that the user's code changes stays so."""
    before = {name: os.environ.get(name) for name in changes}
    _set(changes)
    try:
        yield
    finally:
        _set({name: value for name, value in before.items() if os.environ.get(name) == changes[name]})


class Variables:
    def __init__(self, gateway: str, recorded_urls: Iterable[str], only: Iterable[str]) -> None:
        self._own = dict(os.environ)
        added = replay_variables(gateway, self._own, set(recorded_urls) or {OPENAI.default_url}, only)
        # The keys that exist stay, because unmarked tests and recordings need them.
        self._added = {name: value for name, value in added.items() if not self._holds_key(name)}
        self._dummy_keys = [name for name in self._added if name in _KEYS]

    def pointed(self) -> AbstractContextManager[None]:
        return overlaid(self._added)

    def without_dummy_keys(self) -> AbstractContextManager[None]:
        own = self._unpointed()
        return overlaid({name: own.get(name) for name in _KEYS if os.environ.get(name) == DUMMY_KEY})

    def with_dummy_keys(self) -> AbstractContextManager[None]:
        return overlaid({name: DUMMY_KEY for name in self._dummy_keys if name not in os.environ})

    def without_keys(self) -> AbstractContextManager[None]:
        """Replace real keys with the dummy, so that a client which bypasses the gateway cannot spend."""
        held = {
            name: key for name in _KEYS if (key := os.environ.get(name, DUMMY_KEY)) not in ("", DUMMY_KEY)
        }
        self._own |= held
        return overlaid(dict.fromkeys(held, DUMMY_KEY))

    def upstreams(self, given: str | None = None) -> dict[str, str]:
        return upstreams(self._unpointed(), given)

    def key(self, provider: str, header: str) -> str | None:
        """The user's own key, for a header in which a client sent the dummy key."""
        own, bearer = self._unpointed(), header.lower() == "authorization"
        names = sorted(PROVIDERS[provider].key_variables, key=lambda name: name.endswith("TOKEN") != bearer)
        return next((own[name] for name in names if own.get(name)), None)

    def overridden(self, only: Iterable[str]) -> str | None:
        """A base URL variable that no longer leads to the gateway."""
        names = (PROVIDERS[provider].base_url_variables[0] for provider in tuple(only) or PROVIDERS)
        return next(
            (name for name in names if name in self._added and os.environ.get(name) != self._added[name]),
            None,
        )

    def _holds_key(self, name: str) -> bool:
        return name in _KEYS and bool(self._own.get(name))

    def _unpointed(self) -> dict[str, str]:
        # python-dotenv sets no variable that exists, so Tare's have kept those of the project's .env out.
        return (_dotenv() if "dotenv" in sys.modules else {}) | self._own


@cache
def _dotenv() -> dict[str, str]:
    dotenv = sys.modules["dotenv"]
    path = dotenv.find_dotenv(usecwd=True)
    return {name: value for name, value in dotenv.dotenv_values(path).items() if value} if path else {}


def _set(values: Mapping[str, str | None]) -> None:
    for name, value in values.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value
