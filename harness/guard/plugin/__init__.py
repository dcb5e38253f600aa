"""The pytest plugin's options and switch. Every pytest run loads this, so it imports next to nothing."""

from __future__ import annotations

import pytest

from harness.guard.plugin.detection import MARKER, marked_files, search_roots

_SUITE = "tare-suite"
_SWITCHES = {
    "--tare": "switch Tare on, where no test file or conftest.py spells out its marker",
    "--tare-record": "record the cassettes that are missing, and check the other tests",
    "--tare-rerecord": "record the cassette of every selected test again",
    "--tare-update": "accept the new requests, and keep the recorded replies",
    "--tare-orphans": "list the cassettes that no test uses",
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("tare", "Tare: fail a test whose agent got more expensive")
    for name, meaning in _SWITCHES.items():
        group.addoption(name, action="store_true", help=meaning)
    group.addoption("--tare-upstream", metavar="URL", help="the provider's base URL, for recording")


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """A client reads its base URL when it is built, which can be as early as in conftest.py."""
    options = early_config.known_args_namespace
    asked = any(getattr(options, name[2:].replace("-", "_")) for name in _SWITCHES)
    roots = search_roots(early_config)
    marked = marked_files(early_config, roots)
    if asked or marked:
        from harness.guard.plugin.hooks import switch_on

        early_config.pluginmanager.register(switch_on(early_config, roots, marked), _SUITE)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers", f"{MARKER}(**settings): replay the test's model calls, and fail it if they cost more"
    )


def pytest_runtest_setup(item: pytest.Item) -> None:
    if item.get_closest_marker(MARKER) and not item.config.pluginmanager.has_plugin(_SUITE):
        pytest.fail(
            "This test has Tare's marker, but Tare was not on when conftest.py was imported, so its calls "
            "could reach the real provider. The test was not run. Add --tare to pytest's addopts. If you "
            "load the plugin yourself, do so with -p, and not through pytest_plugins.",
            pytrace=False,
        )
