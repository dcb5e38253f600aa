"""Makes the variables that point each provider's SDK at the gateway, and finds where its calls go."""

import re
from collections.abc import Iterable, Mapping

from harness.proxy_and_tls import bypassing_loopback
from harness.wire.providers import DUMMY_KEY, PROVIDERS, check_base_url, provider_of


def upstreams(variables: Mapping[str, str], given: str | None) -> dict[str, str]:
    """Where each provider's calls go: the given URL, or else where they would go without Tare."""
    if given:
        check_base_url(given, "--upstream")
        return dict.fromkeys(PROVIDERS, given)
    found = {}
    for name, provider in PROVIDERS.items():
        variable = next((each for each in provider.base_url_variables if variables.get(each)), None)
        if variable:
            check_base_url(variables[variable], variable)
        if url := variables[variable] if variable else provider.default_url:
            found[name] = url
    return found


def only_in_dotenv(variables: Mapping[str, str], dotenv: str) -> set[str]:
    """The providers whose base URL a program may load from a .env file, and Tare's variables would hide."""
    return {
        name
        for name, provider in PROVIDERS.items()
        if not any(map(variables.get, provider.base_url_variables))
        for found in in_dotenv(provider.base_url_variables).finditer(dotenv)
        if found["url"].rstrip("/") not in ("", provider.default_url)
    }


def in_dotenv(variables: Iterable[str]) -> re.Pattern[str]:
    names = "|".join(variables)
    return re.compile(rf"""^[ \t]*(?:export +)?(?:{names}) *= *["']?(?P<url>[^\s"'#]*)""", re.MULTILINE)


def recording_variables(
    gateway: str, variables: Mapping[str, str], reachable: Iterable[str], only: Iterable[str]
) -> dict[str, str]:
    """The variables to add in `record`. The program keeps its own keys, which the gateway passes on."""
    pointed = set(only) or set(reachable)
    added = {
        variable: f"{gateway}/{PROVIDERS[name].route}"
        for name in pointed
        for variable in PROVIDERS[name].base_url_variables
    }
    return added | bypassing_loopback(variables)


def replay_variables(
    gateway: str, variables: Mapping[str, str], recorded_urls: Iterable[str], only: Iterable[str]
) -> dict[str, str]:
    """The variables to add in `check`.

    Some programs choose a provider by the variables that exist, so only those in use get a dummy key.
    """
    urls = set(recorded_urls)
    used = {provider_of(url).name for url in urls}
    present = {
        name
        for name, each in PROVIDERS.items()
        if each.default_url or variables.keys() & each.base_url_variables
    }
    added = recording_variables(gateway, variables, used | present, only)
    for name, provider in PROVIDERS.items():
        held = [variable for variable in provider.key_variables if variables.get(variable)]
        added |= dict.fromkeys(held or (provider.key_variables[:1] if name in used else ()), DUMMY_KEY)
        added |= {
            key: value for key, value in provider.replay_variables(urls).items() if not variables.get(key)
        }
    return added


def peek_urls(cassette_text: str) -> set[str]:
    """The URLs in a cassette, found without parsing it, so that the program can start while it loads."""
    return set(re.findall(r"""(?<![\w\\])"?ur[il]"?:\s+["']?(https?://[\w.:@-]+/[^\s"']*)""", cassette_text))
