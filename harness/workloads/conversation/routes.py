"""Serves a trial of conversations: hands the adapter each user's turn, and plays the model and the tools."""

import shutil
from dataclasses import replace
from pathlib import Path
from typing import Any

from aiohttp import web

from harness.gateway.model_routes import ModelRoutes
from harness.gateway.run_state import RunState
from harness.gateway.trial_routes import TrialRoutes
from harness.host.workspace import folder_bytes
from harness.journal.events import ConversationEnded, ConversationStarted, Raised, ToolCalled, TurnStarted
from harness.scenario.conversation_transcript import TRANSCRIPT, Transcript
from harness.wire.conversation import WireError
from harness.workloads.conversation.player import TranscriptPlayer, scenario_of
from harness.workloads.workload import TrialContext

_NOT_RECORDED = '{"error": "The recording holds no such call."}'


class ConversationRoutes(TrialRoutes):
    """Conversations are played one after another, so every request belongs to the current one."""

    def __init__(self, context: TrialContext) -> None:
        super().__init__(context.scenario, context.journal, context.open_source)
        assert context.scenario.conversations
        self._transcripts = context.scenario.conversations.transcripts
        self._restart = bool(context.scenario.params.get("restart"))
        self._model = context.model
        self._state_folder = context.state_folder
        self._progressed = context.progressed
        self._current: _Current | None = None
        self._started = 0
        self._process_of_last_turn = 0

    @property
    def in_flight(self) -> int:
        return self._current.models.in_flight if self._current else 0

    async def handle(self, request: web.Request, path: str) -> web.StreamResponse:
        try:
            return await self._route(request, path)
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
            # The framework would get a 500, and be blamed for what follows.
            self.state.stop(
                "error", f"The gateway cannot play the recording: {type(error).__name__}: {error}"
            )
            raise

    async def _route(self, request: web.Request, path: str) -> web.StreamResponse:
        if path == "turns":
            return web.json_response(self._next_turn())
        if path == "events" or path.startswith("tools/"):
            return await super().handle(request, path)
        if self._current is None:
            self.state.stop("error", "The adapter called the model outside a turn.")
            return web.Response(status=400)
        return await self._current.models.handle(request, path)

    async def call_tool(self, run: int, name: str, arguments: dict[str, Any], began: float) -> web.Response:
        current = self._current
        if current is None or all(tool.name != name for tool in current.transcript.tools):
            raise WireError("the current turn has no such tool")
        current.tool_calls += 1
        if current.tool_calls > current.state.ceiling:
            self.state.stop(
                "failed", f"It was still going at the ceiling of {current.state.ceiling} tool calls."
            )
        index, result = current.player.run_tool(name, arguments) or (None, _NOT_RECORDED)
        step = None if index is None else str(index)
        current.state.append(ToolCalled(began=began, tool=name, arguments=arguments, step=step))
        return web.Response(
            body=result.encode("utf-8", "replace"), content_type="text/plain", charset="utf-8"
        )

    async def report(self, state: RunState, fields: dict[str, Any]) -> None:
        current = self._current
        if current and fields.get("event") == "raised":
            # The later turns would rest on replies that the framework never had.
            current.turn = len(current.transcript.turns)
            current.state.append(Raised(text=self.publishable(str(fields.get("text", "")))))
        else:
            await super().report(
                current.state if current and fields.get("event") != "ready" else state, fields
            )

    def _next_turn(self) -> dict[str, Any] | None:
        """Hand out the next turn. None ends the process: after the last, or with `restart` after each."""
        if self._current and self._current.turn == len(self._current.transcript.turns):
            self._end(self._current)
        process = self.state.journal.process
        if self._restart and process == self._process_of_last_turn:
            return None
        if self._current is None and self._started == len(self._transcripts):
            return None
        current = self._current = self._current or self._start()
        self._process_of_last_turn = process
        current.turn += 1
        current.player.start_turn(current.turn)
        current.state.append(TurnStarted(turn=current.turn))
        transcript = current.transcript
        return {
            "conversation": self._started,
            "turn": current.turn,
            "text": transcript.turns[current.turn - 1].user,
            "instructions": transcript.instructions,
            "tools": [vars(tool) for tool in current.state.scenario.tools],
            "model": transcript.model,
            "state_dir": str(current.folder),
            "max_calls": current.state.ceiling + 1,
        }

    def _start(self) -> "_Current":
        transcript = self._transcripts[self._started]
        transcript = replace(transcript, model=transcript.model or self._model)
        self._started += 1
        state = replace(self.state, scenario=scenario_of(transcript, self.state.scenario), run=self._started)
        state.journal.forget()
        state.append(ConversationStarted(transcript=TRANSCRIPT.dump_python(transcript)))
        folder = self._state_folder / str(self._started)
        folder.mkdir()
        return _Current(transcript, state, folder)

    def _end(self, current: "_Current") -> None:
        last = self._started == len(self._transcripts)
        current.state.append(ConversationEnded(stored_bytes=folder_bytes(current.folder), last=last))
        shutil.rmtree(current.folder, ignore_errors=True)
        self._current = None
        self._progressed(self._started, len(self._transcripts))


class _Current:
    """The conversation that is being played."""

    def __init__(self, transcript: Transcript, state: RunState, folder: Path) -> None:
        self.transcript = transcript
        self.state = state
        self.folder = folder
        self.player = TranscriptPlayer(transcript, state.scenario)
        self.models = ModelRoutes(state, self.player)
        self.turn = 0
        self.tool_calls = 0
