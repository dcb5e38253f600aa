"""The plugin's pytest hooks, which give each call to the test that it belongs to."""

import json
import os
from collections.abc import Generator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import pytest

from harness.errors import BadInput, TareError, escape_ci_commands
from harness.guard.compare.base_commit import Base
from harness.guard.compare.git import Commit
from harness.guard.plugin.cassette_paths import FOLDER, MODEL_ENDING
from harness.guard.plugin.environment import Variables
from harness.guard.plugin.gateway_thread import GatewayThread, Route
from harness.guard.plugin.marked_test import MarkedTest, Mode
from harness.guard.plugin.summary import Summary
from harness.guard.plugin.unused_cassettes import UnusedCassettes
from harness.guard.provider_env_vars import CassetteVariables, peek, upstreams
from harness.guard.settings import Settings, project_settings
from harness.guard.traffic.proxy_variables import ProxyAddress
from pytest_tare import MARKER

_SHARED = (
    "Tare refused a call by the {scope}-scoped fixture `{name}`. Which test pays for it would depend on the "
    "order and the selection. Make the call in a function-scoped fixture. A shared one may build the client."
)
_MARKED_LATE = "The marker was added while the test ran, which is too late for Tare. Add it at collection."


def switch_on(config: pytest.Config, roots: Sequence[Path], marked: Sequence[Path]) -> "Hooks":
    options = config.known_args_namespace
    if options.tare_rerecord and options.tare_update:
        raise pytest.UsageError(
            "--tare-rerecord replaces the replies and --tare-update keeps them. Give one."
        )
    # The marker in a conftest.py, or one that was not found, can be meant for any test below.
    in_test_files = marked and all(path.name != "conftest.py" for path in marked)
    homes = {path.parent / FOLDER for path in marked} if in_test_files else _folders_of(roots)
    given, cleanup = options.tare_upstream or [], ExitStack()
    config.add_cleanup(cleanup.close)
    try:
        mode = _mode(config)
        if given:
            upstreams(os.environ, given, "--tare-upstream")
        settings = project_settings(config.rootpath, config.rootpath)
        address = cleanup.enter_context(ProxyAddress())
        variables = Variables(address.url, _peek_all(homes), settings, given, mode.record or mode.rerecord)
    except TareError as error:
        raise pytest.UsageError(escape_ci_commands(str(error))) from None
    gateway = GatewayThread(address, variables, settings)
    orphans = UnusedCassettes(roots) if options.tare_orphans else None
    for plugin in filter(None, (orphans, Summary(orphans))):
        config.pluginmanager.register(plugin)
    return Hooks(config, mode, gateway)


def _mode(config: pytest.Config) -> Mode:
    options = config.known_args_namespace
    ref, limit = options.tare_base, options.tare_max_base_growth
    if limit is not None and ref is None:
        raise BadInput("--tare-max-base-growth needs --tare-base, such as --tare-base origin/main.")
    # Before the variables lead to the gateway, since Git LFS may have to download a cassette.
    base = None if ref is None else Base(Commit(ref, config.rootpath, os.environ, "--tare-base"))
    percent = (
        Settings().updated({"max_base_growth": limit}, lambda _: "--tare-max-base-growth").max_base_growth
    )
    return Mode(options.tare_record, options.tare_rerecord, options.tare_update, base, percent)


def _folders_of(roots: Sequence[Path]) -> set[Path]:
    return {root if root.is_dir() else root.parent for root in roots}


def _peek_all(folders: set[Path]) -> set[CassetteVariables]:
    found = set()
    for path in (path for folder in folders for path in folder.rglob(f"*{MODEL_ENDING}")):
        # A cassette that cannot be read fails its own test.
        with suppress(BadInput):
            found.add(peek(path))
    return found


class Hooks:
    def __init__(self, config: pytest.Config, mode: Mode, gateway: GatewayThread) -> None:
        self._mode, self._gateway = mode, gateway
        self._marked: MarkedTest | None = None
        self._in_body = False
        """A report that is made meanwhile is a subtest's."""
        self._marked_fixtures: set[str] = set()
        self._serving, self._pointing, self._test = ExitStack(), ExitStack(), ExitStack()
        for stack in (self._serving, self._pointing, self._test):
            config.add_cleanup(stack.close)
        self._serving.enter_context(gateway.serving())
        self._pointing.enter_context(gateway.variables.pointed())

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_setupnodes(self) -> None:
        """Restore the variables, since workers inherit them and would take this gateway for the provider."""
        self._pointing.close()

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        marked = (item for item in session.items if item.get_closest_marker(MARKER))
        self._marked_fixtures = {name for item in marked for name in getattr(item, "fixturenames", ())}

    @pytest.hookimpl(wrapper=True, specname="pytest_runtest_setup")
    def pytest_runtest_setup_unmarked(self, item: pytest.Item) -> Generator[None, None, None]:
        """Let an unmarked test's calls pass. This runs before `skipif`, which may look for a key."""
        self._leave_test()
        if not item.get_closest_marker(MARKER):
            self._test.enter_context(self._gateway.connected(self._gateway.passing()))
            self._test.enter_context(self._gateway.variables.without_dummy_keys())
        return (yield)

    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        """Set a marked test up: after `skipif`, so a skipped one needs no cassette, and before fixtures."""
        if not item.get_closest_marker(MARKER):
            return
        try:
            self._marked = MarkedTest(item, self._mode, self._gateway)
        except TareError as error:
            raise pytest.fail.Exception(escape_ci_commands(str(error)), pytrace=False) from None
        self._test.enter_context(self._marked.running())

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_call(self) -> Generator[None, None, None]:
        if self._marked and (why_not_run := self._marked.route.closed):
            pytest.fail(escape_ci_commands(why_not_run), pytrace=False)
        self._in_body = True
        try:
            return (yield)
        finally:
            self._in_body = False

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef: "pytest.FixtureDef[Any]") -> Generator[None, object, object]:
        if fixturedef.scope == "function":
            return (yield)
        # Finalizers run last first, so these two enclose the fixture's own teardown.
        teardown = ExitStack()
        fixturedef.addfinalizer(teardown.close)
        try:
            with self._shared(fixturedef, ending=False):
                return (yield)
        finally:
            fixturedef.addfinalizer(lambda: teardown.enter_context(self._shared(fixturedef, ending=True)))

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        """Add the verdict to the report: after unittest's failures are known, and before xfail sees it."""
        report = yield
        test = self._marked
        if test is None:
            if call.when == "call" and item.get_closest_marker(MARKER):
                _fail(report, call, _MARKED_LATE)
        elif not self._in_body:
            if problem := _problem(test, report):
                _fail(report, call, problem)
            test.failed_somewhere |= not report.passed
            if call.when == "teardown":
                # Plain text, which xdist carries to the controller with the report.
                vars(report)["tare"] = json.dumps(test.entry.model_dump())
        if call.when == "teardown":
            self._leave_test()
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """Note a failure that comes from a subtest, a strict xfail or another plugin."""
        if self._marked and report.failed:
            self._marked.failed_somewhere = True

    def _leave_test(self) -> None:
        self._marked = None
        self._test.close()

    def _shared(self, fixture: "pytest.FixtureDef[Any]", ending: bool) -> ExitStack:
        """Route the requests of a fixture that outlives the test, which belong to no test."""
        stack, test = ExitStack(), self._marked
        if fixture.argname in self._marked_fixtures or (test and not ending):
            route = Route(
                closed=_SHARED.format(scope=fixture.scope, name=fixture.argname),
                settings=self._gateway.settings,
                # A server that it starts makes the calls of the tests that use it.
                reach="children",
            )
            if test:
                route.refused = test.route.refused
            stack.enter_context(self._gateway.variables.with_dummy_keys())
        else:
            route = self._gateway.passing()
        stack.enter_context(self._gateway.connected(route))
        return stack


def _problem(test: MarkedTest, report: pytest.TestReport) -> str | None:
    if report.when == "teardown":
        test.failed_somewhere |= not report.passed
        return test.finish()
    if report.skipped and not test.refused_requests():
        test.entry.outcome = "skipped"
        return None
    if report.when == "setup" and report.passed:
        return None
    failed = test.failed_somewhere or not report.passed
    return test.conclude("The test did not pass." if failed else None)


def _fail(report: pytest.TestReport, call: pytest.CallInfo[None], problem: str) -> None:
    problem = escape_ci_commands(problem)
    if not report.failed:
        try:
            pytest.fail(problem, pytrace=False)
        except pytest.fail.Exception:
            call.excinfo = pytest.ExceptionInfo.from_current()
        report.outcome, report.longrepr = "failed", problem
    elif report.longreprtext.strip() == problem:
        return
    elif add_section := getattr(report.longrepr, "addsection", None):
        add_section("tare", problem)
    else:
        report.longrepr = f"{report.longrepr}\n\n{problem}"
