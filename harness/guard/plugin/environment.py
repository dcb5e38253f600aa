"""Points this process's variables at the gateway, and remembers where its calls would have gone."""

import os
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from pathlib import Path

from harness.guard.dotenv_files import dotenv_variables
from harness.guard.dummy_credentials import credential_files, key_variables
from harness.guard.provider_env_vars import (
    CLOUD_VARIABLES,
    CassetteVariables,
    base_url_variables,
    cloud_variables,
    dotenv_base_urls,
    pointed_providers,
    replay_variables,
    upstreams,
)
from harness.guard.settings import Settings
from harness.wire.providers import AWS_KEY_VARIABLES, DUMMY_KEY, OPENAI, PROVIDERS

_DUMMY = re.compile(rf"{DUMMY_KEY}(?:-(\w+))?")
_NO_CASSETTE = CassetteVariables(frozenset(), frozenset(OPENAI.key_variables))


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
    def __init__(
        self,
        gateway: str,
        cassettes: set[CassetteVariables],
        settings: Settings,
        given: Sequence[str],
        recording: bool,
    ) -> None:
        self._own, self._given = dict(os.environ), given
        self.dotenv = dotenv_variables()
        added = base_url_variables(gateway, pointed_providers(self._own, given, settings.providers))
        certain = set(added)
        for each in cassettes or {_NO_CASSETTE}:
            added |= replay_variables(gateway, self._own, {}, each, settings)
        self._recorded_urls = {url for each in cassettes for url in each.urls}
        if recording:
            added = {name: value for name, value in added.items() if name not in CLOUD_VARIABLES - certain}
            hiding = dotenv_base_urls(self.dotenv)
            for provider in (each for each in PROVIDERS.values() if hiding & set(each.base_url_variables)):
                for name in set(provider.base_url_variables) - certain:
                    added.pop(name, None)
        clouds = {name: url for name, url in cloud_variables(given).items() if name not in certain}
        added |= clouds
        self.base_urls = {name for name, value in added.items() if value.startswith(gateway)} | clouds.keys()
        self._keys = {name for name, value in added.items() if value == DUMMY_KEY}
        # The keys that exist stay, because unmarked tests and recordings need them. The gateway can put
        # one from .env back into a header, but not into a signature or a query.
        loadable = self.dotenv.keys() if recording else self.dotenv.keys() & AWS_KEY_VARIABLES
        self._dummies = {name: self._dummy(name) for name in self._keys - loadable if not self._own.get(name)}
        self._added = {name: value for name, value in added.items() if name not in self._keys} | self._dummies

    def pointed(self) -> AbstractContextManager[None]:
        return overlaid(self._added)

    def without_dummy_keys(self) -> AbstractContextManager[None]:
        own = self._unpointed()
        return overlaid({name: own.get(name) for name in self._keys if _is_dummy(os.environ.get(name, ""))})

    def with_dummy_keys(self) -> AbstractContextManager[None]:
        return overlaid({name: dummy for name, dummy in self._dummies.items() if name not in os.environ})

    @contextmanager
    def without_keys(self, settings: Settings, folder: Path) -> Iterator[None]:
        """Replace real keys with dummies, so that a client which bypasses the gateway cannot spend."""
        known = {**self.dotenv, **os.environ}
        names = key_variables(known, settings.allow_hosts) | self._keys
        real = {name for name in names if known.get(name) and not _is_dummy(known[name])}
        self._own |= {name: os.environ[name] for name in real & os.environ.keys()}
        files = credential_files(known, settings.allow_hosts, folder, self._recorded_urls)
        with overlaid({name: self._dummy(name) for name in real} | files):
            yield
        # The test may have loaded .env, once for the whole run, while the dummies kept its keys out.
        own = self._unpointed()
        _set({name: own.get(name) for name in real - os.environ.keys()})

    def upstreams(self, recording: bool = False) -> dict[str, str]:
        return upstreams(self._unpointed(), self._given if recording else (), "--tare-upstream")

    def with_own_key(self, header: str) -> str:
        """A header with the user's own key in place of a dummy that stood for it."""
        own = self._unpointed()
        return _DUMMY.sub(lambda found: own.get(found[1] or "") or found[0], header)

    def _dummy(self, name: str) -> str:
        """The dummy key for a variable.

        A client keeps the key that it was built with, so a dummy says which real key it stands for.
        """
        return f"{DUMMY_KEY}-{name}" if self._own.get(name) or name in self.dotenv else DUMMY_KEY

    def _unpointed(self) -> dict[str, str]:
        # python-dotenv sets no variable that exists, so Tare's have kept those of the project's .env out.
        return (_dotenv() if "dotenv" in sys.modules else {}) | self._own


def _is_dummy(value: str) -> bool:
    return bool(_DUMMY.fullmatch(value))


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
