"""Records or checks one marked test."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from harness.errors import BadInput, TareError
from harness.guard.check_session import Checker
from harness.guard.compare.base_commit import Base, BaseCassette, held_to_base
from harness.guard.compare.two_recordings import change_from
from harness.guard.diagnose_no_calls import no_call
from harness.guard.output.explanation import headline, without_behaviour
from harness.guard.output.how_to_accept import how_to_accept, past_base, remedy_for
from harness.guard.output.one_cassette import CassetteReport
from harness.guard.overwrite_protection import claimed
from harness.guard.plugin.cassette_paths import cassette_of, name_in_file, tools_beside
from harness.guard.plugin.gateway_thread import GatewayThread, Route
from harness.guard.plugin.summary import Entry, accepting_command
from harness.guard.record_session import Recorder
from harness.guard.settings import Settings, project_settings
from harness.guard.verdict import Verdict
from harness.journal.events import Stopped, ToolRequestRefused, Unanswered
from pytest_tare import MARKER

_IN_TEARDOWN = (
    "Tare refused a model call that was made in teardown, after the verdict. Make it in the test, or in a "
    "fixture's setup."
)


@dataclass(frozen=True)
class Mode:
    record: bool
    rerecord: bool
    update: bool
    base: Base | None
    max_base_growth: float | None


class MarkedTest:
    def __init__(self, item: pytest.Item, mode: Mode, gateway: GatewayThread) -> None:
        """Read the test's settings. Raises BadInput if they are wrong."""
        self.entry = Entry(test=_id_to_run(item), outcome="not measured")
        self.failed_somewhere = False
        """Some part of the test did not pass, so nothing is written."""
        self.route = Route()
        self._item, self._mode, self._gateway = item, mode, gateway
        self._path = cassette_of(item)
        self._shown = os.path.relpath(self._path, item.config.invocation_params.dir)
        self._settings = _settings(item, self._path).updated({"max_base_growth": mode.max_base_growth}, str)
        self.entry.notes += self._settings.notes
        self._recording = mode.rerecord or (mode.record and not self._path.exists())
        self._session: Recorder | Checker | None = None
        self._verdict: Verdict | None = None
        self._base: BaseCassette | None = None
        self._reported: list[str] = []

    @contextmanager
    def running(self) -> Iterator[None]:
        with ExitStack() as stack:
            try:
                self._open(stack)
            except TareError as error:
                # The fixtures still run, so that the test fails instead of erring. They reach nothing.
                self._session, self.route = None, Route(closed=str(error))
            self.route.reach = "everything"
            self.route.settings, self.route.session = self._settings, self._session
            stack.callback(self._close_session, wait=False)
            stack.enter_context(self._gateway.connected(self.route))
            if not isinstance(self._session, Recorder):
                variables = self._gateway.variables
                stack.enter_context(variables.without_keys(self._settings, self._gateway.address.folder))
            yield

    def conclude(self, failure: str | None) -> str | None:
        """After the test's body, say why it fails, or explain the `failure` that it has already."""
        session = self._session
        if session is None:
            return self.route.closed
        self.route.closed = _IN_TEARDOWN
        if failure and not session.routes.calls and not self.refused_requests():
            return None
        self._close_session(wait=not failure)
        self._reported = self.refused_requests()
        if not failure and not self._reported and not session.routes.calls:
            failure = no_call(["pytest", os.path.relpath(self._item.path)], session.other_requests)
            return f"{self._shown}: not measured\n{failure}"
        if isinstance(session, Recorder):
            return self._why_not_recorded(session, failure)
        beside = [each for each in self._reported if each not in self._misses()]
        verdict = self._verdict = session.verdict(" ".join(filter(None, [failure, *beside])) or None)
        if self._base:
            self.entry.base = self._base.compare(verdict, session.journal.events)
        if self._mode.update and not verdict.no_update_because:
            # The cassette is written after the teardown, and the verdict is given then.
            self.entry.outcome, self.entry.verdict = headline(verdict), verdict
            return None
        return self._give(verdict)

    def refused_requests(self) -> list[str]:
        """Why Tare refused requests, whose errors the test may have caught."""
        return list(dict.fromkeys([*self.route.refused, *self._misses()]))

    def finish(self) -> str | None:
        """After the teardown, write what is due, and say what went wrong since the verdict."""
        # With --setup-only, a test passes although its body never ran.
        if self.failed_somewhere or self.route.closed != _IN_TEARDOWN:
            self._keep_paid_calls()
            return None
        if late := [each for each in self.refused_requests() if each not in self._reported]:
            self.entry.outcome = "not measured"
            return "\n".join(late)
        try:
            return self._write()
        except TareError as error:
            return str(error)

    def _open(self, stack: ExitStack) -> None:
        if self._recording or (self._mode.update and self._path.exists()):
            stack.enter_context(claimed(self._path))
        if self._recording:
            self.entry.outcome = "not recorded"
            variables = self._gateway.variables
            upstreams = variables.upstreams(recording=True)
            self._session = Recorder(
                self._settings, upstreams, self._path, variables.base_urls, variables.dotenv
            )
            stack.callback(self._keep_paid_calls)
            self.route = Route(self._session.routes, upstreams=upstreams)
            return
        if not self._path.exists():
            self.entry.outcome = "no cassette"
            raise BadInput(f"{self._shown}: there is no such cassette. Make it with: pytest --tare-record")
        tools = tools_beside(self._path)
        if self._settings.tool_http and not tools.exists():
            raise BadInput(
                f"{tools_beside(Path(self._shown))}: there is no such cassette for the tools' traffic. "
                "Record both of the test's cassettes with: pytest --tare-rerecord"
            )
        checker = self._session = Checker(
            self._path, self._settings, tools_path=tools if tools.exists() else None
        )
        self.entry.notes += checker.missing_rules(Path(self._shown), self._mode.update)
        # Before the fixtures, which may mock processes or files.
        if self._mode.base:
            self._base = BaseCassette(self._mode.base, self._path, checker.settings)
        self.route = Route(checker.routes)

    def _keep_paid_calls(self) -> None:
        if isinstance(self._session, Recorder) and (kept := self._session.keep_paid_calls()):
            self.entry.notes.append(kept.replace(str(self._path.parent), os.path.dirname(self._shown)))  # noqa: PTH120

    def _misses(self) -> list[str]:
        events = self._session.journal.events if self._session else []
        # A recording may hold failed attempts, which the program then retried.
        kinds = (
            (Stopped, Unanswered, ToolRequestRefused) if isinstance(self._session, Checker) else (Stopped,)
        )
        return [each.reason for each in events if isinstance(each, kinds)]

    def _close_session(self, wait: bool) -> None:
        if self._session:
            self._gateway.run(self._session.close(wait))

    def _why_not_recorded(self, recorder: Recorder, failure: str | None) -> str | None:
        reasons = [*filter(None, [failure]), *self._reported]
        if recorder.routes.calls and not recorder.stopped_because:
            try:
                recorder.cassette([])
            except TareError as error:
                reasons.append(str(error))
        ending = "left as it was" if self._path.exists() else "not written"
        return "\n".join([*reasons, f"{self._shown} was {ending}."]) if reasons else None

    def _write(self) -> str | None:
        session, verdict = self._session, self._verdict
        if isinstance(session, Recorder):
            self._close_session(wait=True)
            replaced = self._path.read_bytes() if self._path.is_file() else b""
            self._note(session.save(tools_path=tools_beside(self._path)))
            self.entry.outcome = "recorded"
            change = change_from(replaced, self._path, self._settings) if replaced else None
            if isinstance(change, str):
                self._note([change])
            else:
                self.entry.verdict = change
        elif isinstance(session, Checker) and verdict:
            if self._mode.update:
                verdict, notes = session.update(verdict, self._path)
                self._note(notes)
            if verdict.passed and (verdict.drifted_calls or verdict.stale):
                self._note([f"The replies were recorded for other requests: {without_behaviour(verdict)}."])
            self._note(session.tools.unplayed_note())
            return self._give(verdict)
        return None

    def _note(self, notes: list[str]) -> None:
        self.entry.notes += [note.replace(str(self._path), self._shown) for note in notes]

    def _give(self, own: Verdict) -> str | None:
        """Put the verdict into the summary, and return the text with which it fails the test."""
        entry = self.entry
        verdict = entry.verdict = held_to_base(own, entry.base)
        entry.outcome, entry.remedy = headline(verdict), remedy_for(own)
        remedies = past_base([entry.base])
        if entry.remedy:
            command = accepting_command(entry.remedy, [entry.test], self._item.config)
            remedies.insert(0, how_to_accept(entry.remedy, command, own.no_update_because))
        if not verdict.passed:
            entry.failure = CassetteReport(verdict, self._shown, entry.base, remedies).text()
        return entry.failure


def _id_to_run(item: pytest.Item) -> str:
    """The test's id as an argument. Its node id starts at the root folder, and xdist can add a group."""
    return f"{os.path.relpath(item.path, item.config.invocation_params.dir)}::{name_in_file(item)}"


def _settings(item: pytest.Item, cassette: Path) -> Settings:
    """Merge the settings. The test's marker wins over its class's, its module's and pyproject.toml."""
    settings = project_settings(cassette, item.path.parent)
    for marker in reversed(list(item.iter_markers(MARKER))):
        if marker.args:
            raise BadInput(
                f"The marker {MARKER} takes its settings by name, as in {MARKER}(max_tokens=2000)."
            )
        settings = settings.updated(marker.kwargs, lambda key: f"The marker {MARKER}, {key}")
    return settings
