"""Follows pytest from test to test, and gives each call to the test that it belongs to."""

from collections.abc import Generator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import pytest

from harness.errors import TareError
from harness.guard.plugin.cassette_paths import FOLDER, MODEL_ENDING
from harness.guard.plugin.gateway_thread import GatewayThread, Route
from harness.guard.plugin.marked_test import Guarded, Mode
from harness.guard.plugin.summary import Summary
from harness.guard.plugin.unused_cassettes import Orphans
from harness.guard.providers import peek_urls
from harness.guard.settings import project_settings
from harness.wire.providers import check_base_url
from pytest_tare import MARKER

_SHARED = (
    "Tare refused a call by the {scope}-scoped fixture `{name}`. Which test pays for it would depend on the "
    "order and the selection. Make the call in a function-scoped fixture. A shared one may build the client."
)
_MARKED_LATE = "The marker was added while the test ran, which is too late for Tare. Add it at collection."


def switch_on(config: pytest.Config, roots: Sequence[Path], marked: Sequence[Path]) -> "Suite":
    options = config.known_args_namespace
    mode = Mode(options.tare_record, options.tare_rerecord, options.tare_update, options.tare_upstream)
    if mode.rerecord and mode.update:
        raise pytest.UsageError(
            "--tare-rerecord replaces the replies and --tare-update keeps them. Give one."
        )
    try:
        if mode.upstream:
            check_base_url(mode.upstream, "--tare-upstream")
        providers = project_settings(config.rootpath, config.rootpath).providers
    except TareError as error:
        raise pytest.UsageError(str(error)) from None
    # The marker in a conftest.py, or one that was not found, can be meant for any test below.
    spelled_out = marked and all(path.name != "conftest.py" for path in marked)
    homes = {path.parent / FOLDER for path in marked} if spelled_out else _folders_of(roots)
    board = GatewayThread(_recorded_urls(homes), providers)
    orphans = Orphans(roots) if options.tare_orphans else None
    for plugin in filter(None, (orphans, Summary(orphans))):
        config.pluginmanager.register(plugin)
    return Suite(config, mode, board)


def _folders_of(roots: Sequence[Path]) -> set[Path]:
    return {root if root.is_dir() else root.parent for root in roots}


def _recorded_urls(folders: set[Path]) -> set[str]:
    urls = set()
    for path in (path for folder in folders for path in folder.rglob(f"*{MODEL_ENDING}")):
        # A cassette that cannot be read fails its own test.
        with suppress(OSError):
            urls |= peek_urls(path.read_text(encoding="utf-8", errors="replace"))
    return urls


class Suite:
    def __init__(self, config: pytest.Config, mode: Mode, board: GatewayThread) -> None:
        self._mode, self._board = mode, board
        self._guarded: Guarded | None = None
        self._in_body = False
        """A report that is made meanwhile is a subtest's."""
        self._marked_fixtures: set[str] = set()
        self._serving, self._pointing, self._test = ExitStack(), ExitStack(), ExitStack()
        for stack in (self._serving, self._pointing, self._test):
            config.add_cleanup(stack.close)
        self._serving.enter_context(board.serving())
        self._pointing.enter_context(board.variables.pointed())

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_setupnodes(self) -> None:
        """Workers inherit the variables, and would take this gateway for the provider."""
        self._pointing.close()

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        marked = (item for item in session.items if item.get_closest_marker(MARKER))
        self._marked_fixtures = {name for item in marked for name in getattr(item, "fixturenames", ())}

    @pytest.hookimpl(wrapper=True, specname="pytest_runtest_setup")
    def pytest_runtest_setup_unmarked(self, item: pytest.Item) -> Generator[None, None, None]:
        """Before `skipif` is evaluated, which may ask whether there is a key."""
        self._leave_test()
        if not item.get_closest_marker(MARKER):
            self._test.enter_context(self._board.connected(self._board.passing()))
            self._test.enter_context(self._board.variables.without_stand_ins())
        return (yield)

    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        """After `skipif`, so that a skipped test needs no cassette, and before the fixtures."""
        if not item.get_closest_marker(MARKER):
            return
        try:
            self._guarded = Guarded(item, self._mode, self._board)
        except TareError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        self._test.enter_context(self._guarded.running())

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_call(self) -> Generator[None, None, None]:
        if self._guarded and (obstacle := self._guarded.obstacle()):
            pytest.fail(obstacle, pytrace=False)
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
        """Innermost: unittest's failures are known by now, and xfail has yet to see the outcome."""
        report = yield
        guarded = self._guarded
        if guarded is None:
            if call.when == "call" and item.get_closest_marker(MARKER):
                _fail(report, call, _MARKED_LATE)
        elif not self._in_body:
            if problem := _problem(guarded, report):
                _fail(report, call, problem)
            guarded.spoiled |= not report.passed
            if call.when == "teardown":
                # A plain dict, which xdist carries to the controller with the report.
                vars(report)["tare"] = asdict(guarded.entry)
        if call.when == "teardown":
            self._leave_test()
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """A subtest, a strict xfail or another plugin can fail a test too."""
        if self._guarded and report.failed:
            self._guarded.spoiled = True

    def _leave_test(self) -> None:
        self._guarded = None
        self._test.close()

    def _shared(self, fixture: "pytest.FixtureDef[Any]", ending: bool) -> ExitStack:
        """While a fixture that outlives the test is at work, no request belongs to the test."""
        stack, guarded = ExitStack(), self._guarded
        if fixture.argname in self._marked_fixtures or (guarded and not ending):
            line = Route(closed=_SHARED.format(scope=fixture.scope, name=fixture.argname))
            if guarded:
                line.refused = guarded.line.refused
            stack.enter_context(self._board.variables.with_stand_ins())
        else:
            line = self._board.passing()
        stack.enter_context(self._board.connected(line))
        if guarded and guarded.tools:
            stack.enter_context(guarded.tools.suspended())
        return stack


def _problem(guarded: Guarded, report: pytest.TestReport) -> str | None:
    if report.when == "teardown":
        guarded.spoiled |= not report.passed
        return guarded.finish()
    if report.skipped and not guarded.troubles():
        guarded.entry.outcome = "skipped"
        return None
    if report.when == "setup" and report.passed:
        return None
    failed = guarded.spoiled or not report.passed
    return guarded.conclude("The test did not pass." if failed else None)


def _fail(report: pytest.TestReport, call: pytest.CallInfo[None], problem: str) -> None:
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
