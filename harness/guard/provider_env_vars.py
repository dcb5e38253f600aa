"""Makes the variables that point each provider's SDK at the gateway, and finds where its calls go."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from harness.cassette.head import head_or_all
from harness.errors import BadInput, suggest
from harness.guard.dummy_credentials import allows, key_variables
from harness.guard.settings import Settings
from harness.proxy_and_tls import is_loopback
from harness.wire.providers import (
    AWS_KEY_VARIABLES,
    BEDROCK,
    DUMMY_KEY,
    OPENAI,
    PROVIDERS,
    check_base_url,
    provider_of,
)

_URL = re.compile(r"""ur(?<![\w\\]ur)(?<!\\"ur)[il]"?:\s+["']?(https?://[\w.:@-]+/[^\s"']*)""")
_URLS = re.compile(r"""(?m)^\s*"?urls"?:((?:[\s,\["'\]-]|https?://[^\s"']+)*)""")
_SET_VARIABLES = re.compile(r"""(?<![\w\\])"?set_variables"?:((?:[\s,\["'\]-]|[A-Z][A-Z\d_]*\b)*)""")
_ROUTED = {name: each for name, each in PROVIDERS.items() if not each.through_proxy}
_CLOUDS = {name: each for name, each in PROVIDERS.items() if each.through_proxy}
CLOUD_VARIABLES = {name for each in _CLOUDS.values() for name in each.base_url_variables}
"""The base URL variables that lead to the gateway only if asked to, because the proxy sees their calls."""


class CassetteVariables(NamedTuple):
    """What a cassette says of the variables that its program needs."""

    urls: frozenset[str]
    variables: frozenset[str] | None
    """None for a cassette that does not list them."""


def peek(cassette: Path) -> CassetteVariables:
    """Find a cassette's URLs and variables.

    It is not parsed, so that the program can start while it loads.
    """
    urls: set[str] = set()
    text = ""
    for text in head_or_all(cassette):
        urls.update(_URL.findall(text))
    for listed in _URLS.findall(text)[-1:]:
        urls.update(re.findall(r"""https?://[^\s"']+""", listed))
    variables = _SET_VARIABLES.findall(text)
    return CassetteVariables(
        frozenset(urls), frozenset(re.findall(r"\w+", variables[-1])) if variables else None
    )


def upstreams(
    variables: Mapping[str, str], given: Sequence[str], option: str = "--upstream"
) -> dict[str, str]:
    """Where the calls to each provider's variables go: to a given URL, or where they would without Tare."""
    named, bare = _read_given(given, option)
    own = {name: found for name in _ROUTED.keys() - named.keys() if (found := _own_base_url(variables, name))}
    of_clouds = {
        name: url
        for name, each in _CLOUDS.items()
        if (url := _local(bare) or variables.get(_own_base_url(variables, name) or "") or each.default_url)
    }
    if bare:
        if len({urlsplit(variables[each]).netloc.rpartition("@")[2].lower() for each in own.values()}) > 1:
            raise BadInput(
                f"{' and '.join(sorted(own.values()))} name different hosts, and {option} with a bare URL "
                f"would send all their keys to one. Name the provider, as in {option} {min(own)}=URL."
            )
        return dict.fromkeys(_ROUTED, bare) | of_clouds | named
    for variable in own.values():
        check_base_url(variables[variable], variable)
    defaults = {name: each.default_url for name, each in _ROUTED.items() if each.default_url}
    return defaults | of_clouds | {name: variables[variable] for name, variable in own.items()} | named


def pointed_providers(variables: Mapping[str, str], given: Sequence[str], only: Iterable[str]) -> set[str]:
    """The providers whose variables a recording sets.

    One that the user has not set stays unset, because it would hide a URL in .env or a default in the code.
    """
    named, bare = _read_given(given, "--upstream")
    return set(only) or {name for name in _ROUTED if bare or name in named or _own_base_url(variables, name)}


def base_url_variables(gateway: str, providers: Iterable[str]) -> dict[str, str]:
    return {
        variable: url
        for name in providers
        for variable, url in PROVIDERS[name].variables_for(f"{gateway}/{PROVIDERS[name].route}").items()
    }


def cloud_variables(given: Sequence[str]) -> dict[str, str]:
    """The variables that point the clouds' clients straight at a given upstream, so that they sign for it."""
    named, bare = _read_given(given, "--upstream")
    variables: dict[str, str] = {}
    for name, provider in _CLOUDS.items():
        if url := named.get(name) or _local(bare):
            variables |= provider.variables_for(url.rstrip("/"))
    return variables


def _local(bare: str | None) -> str | None:
    """The clouds' base URL, if a bare --upstream is on loopback.

    No other company may get their credentials unasked.
    """
    return (
        bare.rstrip("/").removesuffix("/v1") if bare and is_loopback(urlsplit(bare).hostname or "") else None
    )


def replay_variables(
    gateway: str,
    variables: Mapping[str, str],
    dotenv: Mapping[str, str],
    recorded: CassetteVariables,
    settings: Settings,
) -> dict[str, str]:
    """The base URLs and dummy keys to add in `check`.

    They are those of the recording, because clients choose a provider and its features by the variables.
    """
    listed = _usual_variables(recorded.urls) if recorded.variables is None else recorded.variables
    wanted = {name for name, each in _ROUTED.items() if listed & set(each.base_url_variables)}
    added = base_url_variables(gateway, settings.providers or wanted | pointed_providers(variables, (), ()))
    for url in sorted(recorded.urls):
        if (cloud := provider_of(url)).through_proxy:
            own = cloud.variables_for(urlsplit(url)._replace(path="", query="").geturl())
            own = {name: value for name, value in own.items() if name not in added}
            added |= {
                name: value for name, value in own.items() if name in listed and not variables.get(name)
            }
    keys = listed - base_url_variables("", PROVIDERS).keys() - CLOUD_VARIABLES
    if allows(settings.allow_hosts, "amazonaws"):
        keys -= set(AWS_KEY_VARIABLES)
    added |= dict.fromkeys(keys | key_variables({**dotenv, **variables}, settings.allow_hosts), DUMMY_KEY)
    for provider in PROVIDERS.values():
        added |= {k: v for k, v in provider.replay_variables(recorded.urls).items() if not variables.get(k)}
    return added


def dotenv_base_urls(dotenv: Mapping[str, str]) -> set[str]:
    """The variables to which a .env file gives a base URL that is not the default."""
    return {
        variable
        for provider in _ROUTED.values()
        for variable in provider.base_url_variables
        if dotenv.get(variable, "").rstrip("/") not in ("", provider.default_url)
    }


def _usual_variables(urls: Collection[str]) -> frozenset[str]:
    used = {provider_of(url) for url in urls}
    pointed = [each for each in _ROUTED.values() if each in used or each.default_url]
    # A cloud's path can have come through OpenAI's base URL, with that key.
    used |= {OPENAI for each in used if each.through_proxy}
    keys = [name for each in used for name in each.key_variables[:1]]
    signing = AWS_KEY_VARIABLES if BEDROCK in used else ()
    keys = [name for name in keys if name not in BEDROCK.key_variables]
    return frozenset([*(each.base_url_variables[0] for each in pointed), *keys, *signing])


def _own_base_url(variables: Mapping[str, str], provider: str) -> str | None:
    return next((each for each in PROVIDERS[provider].base_url_variables if variables.get(each)), None)


def _read_given(given: Sequence[str], option: str) -> tuple[dict[str, str], str | None]:
    """The URLs that name their provider, and the one that does not."""
    urls: dict[str, str] = {}
    for each in given:
        name, url = found.groups() if (found := re.fullmatch(r"([\w-]+)=(.*)", each)) else ("", each)
        if name and name.lower() not in PROVIDERS:
            raise BadInput(f"{option}: there is no provider '{name}'. {suggest(name, PROVIDERS)}")
        check_base_url(url, option)
        if urls.setdefault(name.lower(), url) != url:
            raise BadInput(
                f"{option} has two URLs for {name or 'every provider'}. Give PROVIDER=URL, once for each."
            )
    bare = urls.pop("", None)
    return urls, bare
