"""One marked test, from its settings to its cassette or its verdict."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from harness.errors import BadInput, TareError
from harness.guard.diagnose_no_calls import no_call
from harness.guard.format_verdict import as_text, headline
from harness.guard.judge import Judge
from harness.guard.plugin.cassette_paths import cassette_of, tools_beside
from harness.guard.plugin.gateway_thread import GatewayThread, Route
from harness.guard.plugin.patch_tool_http import intercepting
from harness.guard.plugin.summary import Entry
from harness.guard.plugin.tool_cassette import ToolCassette
from harness.guard.recorder import Recorder
from harness.guard.replayer import Replayer
from harness.guard.save_cassette import accept, missing_rules, save_recording
from harness.guard.settings import Settings, project_settings
from harness.guard.verdict import Verdict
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
    upstream: str | None


class Guarded:
    def __init__(self, item: pytest.Item, mode: Mode, board: GatewayThread) -> None:
        """Raises BadInput if the settings are wrong."""
        self.entry = Entry(item.nodeid, "not measured")
        self.spoiled = False
        """Some part of the test did not pass, so nothing is written."""
        self.line = Route()
        self.tools: ToolCassette | None = None
        self._item, self._mode, self._board = item, mode, board
        self._path = cassette_of(item)
        self._shown = os.path.relpath(self._path, item.config.invocation_params.dir)
        self._settings = _settings(item, self._path)
        self._recording = mode.rerecord or (mode.record and not self._path.exists())
        self._judge: Judge | None = None
        self._verdict: Verdict | None = None
        self._told: list[str] = []

    @contextmanager
    def running(self) -> Iterator[None]:
        if self._settings.tool_http:
            self.tools = ToolCassette(tools_beside(self._path), self._settings, self._board)
        try:
            self._open()
        except TareError as error:
            # The fixtures still run, so that the test fails instead of erring. They reach nothing.
            self.line = Route(closed=str(error))
        with ExitStack() as stack:
            stack.enter_context(self._board.connected(self.line))
            if isinstance(self.line.tap, Recorder):
                stack.callback(self._settle, patient=False)
            else:
                stack.enter_context(self._board.variables.without_keys())
            if self.tools:
                stack.enter_context(intercepting(self.tools, self._board.thread))
            yield

    def obstacle(self) -> str | None:
        """Why the test's body must not run."""
        return self.line.closed or self._bypass()

    def conclude(self, failure: str | None) -> str | None:
        """After the body: why the test fails, or what explains the `failure` that it has already."""
        tap = self.line.tap
        if tap is None:
            return self.line.closed
        self.line.closed = _IN_TEARDOWN
        if failure and not tap.model_requests and not self.troubles():
            return None
        self._settle(patient=not failure)
        self._told = self.troubles()
        if not failure and not self._told and not tap.model_requests:
            failure = no_call(["pytest", os.path.relpath(self._item.path)], tap.other_requests)
            return f"{self._shown}: not measured\n{failure}"
        if isinstance(tap, Recorder):
            return self._unsound(tap, failure)
        assert self._judge
        beside = [each for each in self._told if each not in self._misses()]
        verdict = self._verdict = self._judge.verdict(" ".join(filter(None, [failure, *beside])) or None)
        self._enter(verdict)
        acceptable = self._mode.update and not self._judge.why_no_update(verdict)
        return None if verdict.passed or acceptable else as_text(verdict, self._shown)

    def troubles(self) -> list[str]:
        """The requests that Tare turned down, which the test may have swallowed."""
        return list(
            dict.fromkeys([*self.line.refused, *(self.tools.misses if self.tools else ()), *self._misses()])
        )

    def finish(self) -> str | None:
        """After the teardown: writes what is due, and says what went wrong since the verdict."""
        # With --setup-only, a test passes although its body never ran.
        if self.spoiled or self.line.closed != _IN_TEARDOWN:
            return None
        if late := [each for each in self.troubles() if each not in self._told]:
            self.entry.outcome = "not measured"
            return "\n".join(late)
        try:
            return self._write()
        except TareError as error:
            return str(error)

    def _open(self) -> None:
        if bypass := self._bypass():
            raise BadInput(bypass)
        if self._recording:
            self.entry.outcome = "not recorded"
            upstreams = self._board.variables.upstreams(self._mode.upstream)
            self.line = Route(Recorder(self._settings, upstreams), upstreams=upstreams)
            if self.tools and self.line.tap:
                self.tools.record(self.line.tap.scrubber)
            return
        if not self._path.exists():
            self.entry.outcome = "no cassette"
            raise BadInput(f"{self._shown}: there is no such cassette. Make it with: pytest --tare-record")
        run = Replayer(self._path, self._settings)
        self.entry.notes += missing_rules(run, Path(self._shown), self._mode.update)
        self._judge, self.line = Judge(run), Route(run)
        if self.tools:
            self.tools.load(run.scrubber)

    def _bypass(self) -> str | None:
        name = self._board.variables.overridden(self._settings.providers)
        return name and (
            f"{name} was changed after Tare had set it, so this test's calls could reach the real provider. "
            "The test was not run. Set that variable before pytest starts, or use --tare-upstream."
        )

    def _misses(self) -> list[str]:
        tap = self.line.tap
        runaway = [tap.runaway] if tap and tap.runaway else []
        return runaway + (tap.misses if isinstance(tap, Replayer) else [])

    def _settle(self, patient: bool) -> None:
        if self.line.tap:
            self._board.run(self.line.tap.close(patient))

    def _unsound(self, recorder: Recorder, failure: str | None) -> str | None:
        reasons = [*filter(None, [failure]), *self._told]
        if recorder.model_requests and not recorder.runaway:
            try:
                recorder.cassette()
            except TareError as error:
                reasons.append(str(error))
        ending = "left as it was" if self._path.exists() else "not written"
        return "\n".join([*reasons, f"{self._shown} was {ending}."]) if reasons else None

    def _write(self) -> str | None:
        tap, verdict = self.line.tap, self._verdict
        if isinstance(tap, Recorder):
            self._settle(patient=True)
            # First, so that a test whose model cassette is missing is recorded again, whatever stops us.
            if self.tools:
                self.tools.save()
            self._note(save_recording(tap, self._path, None))
            self.entry.outcome = "recorded"
        elif isinstance(tap, Replayer) and self._judge and verdict:
            if self._mode.update:
                verdict, notes = accept(self._judge, tap, verdict, self._path)
                self._note(notes)
                self._enter(verdict)
            if verdict.passed and (verdict.drifted_calls or verdict.stale):
                self._note(
                    ["The replies were recorded for other requests: cost was checked, and behaviour was not."]
                )
            self._note(self.tools.unplayed() if self.tools else [])
            return None if verdict.passed else as_text(verdict, self._shown)
        return None

    def _note(self, notes: list[str]) -> None:
        self.entry.notes += [note.replace(str(self._path), self._shown) for note in notes]

    def _enter(self, verdict: Verdict) -> None:
        then, now = verdict.recorded, verdict.now
        self.entry.outcome = headline(verdict)
        self.entry.figures = (
            f"calls {then.roundtrips:,} -> {now.roundtrips:,}, "
            f"input tokens {then.input_tokens:,} -> {now.input_tokens:,}"
        )


def _settings(item: pytest.Item, cassette: Path) -> Settings:
    """The nearer marker wins: the test's over its class's, over its module's, over pyproject.toml."""
    settings = project_settings(cassette, item.path.parent)
    for marker in reversed(list(item.iter_markers(MARKER))):
        if marker.args:
            raise BadInput(
                f"The marker {MARKER} takes its settings by name, as in {MARKER}(max_tokens=2000)."
            )
        settings = settings.updated(marker.kwargs, lambda key: f"The marker {MARKER}, {key}")
    return settings
