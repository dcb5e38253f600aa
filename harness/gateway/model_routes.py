"""Serves a trial's model calls from a source of replies, and journals each request and response."""

import asyncio
import json
from typing import Literal

from aiohttp import web

from harness.gateway.faults import Faults
from harness.gateway.response_writer import ResponseWriter
from harness.gateway.run_state import RunState
from harness.gateway.server import MAX_BODY_BYTES
from harness.journal.events import Injected, Observed, Request, Response
from harness.replies.replay import Replay
from harness.replies.source import Answer, Call, ReplySource, Unanswerable
from harness.tokens import count_request
from harness.wire.conversation import Conversation, ProtocolName, WireError
from harness.wire.history import History
from harness.wire.protocols import JSON, Payload, protocol_at, read_payload, read_request, refusal

_KILLED = "The process that sent this request was killed."
_GONE = "The client did not wait for this reply."
_PATIENCE = 4
"""A held reply comes after so many of the client's time-outs, so that one that never gives up goes on."""


class ModelRoutes:
    def __init__(self, state: RunState, source: ReplySource) -> None:
        self.in_flight = 0
        self._state = state
        self._source = source
        self._calls = 0
        self._history = History()

    async def handle(self, request: web.Request, path: str) -> web.StreamResponse:
        writer = ResponseWriter(request)
        try:
            return writer.finish(await self._serve(request, path, writer))
        except web.HTTPRequestEntityTooLarge:
            too_large = f"A request passes the limit of {MAX_BODY_BYTES // 2**20} MiB."
            return writer.finish(self._refuse(protocol_at(path) or "chat", "error", too_large))

    async def _serve(self, request: web.Request, path: str, writer: ResponseWriter) -> Payload:
        arrived = self._state.journal.time()
        if request.method == "POST" and path.endswith("messages/count_tokens"):
            return await self._count(request, arrived)
        protocol = protocol_at(path)
        if request.method != "POST" or protocol is None:
            unserved = f"The gateway does not serve {request.method} /{path}."
            # Clients probe with GET, and carry on when that fails.
            return (
                self._refuse("chat", "error", unserved)
                if request.method == "POST"
                else refusal("chat", unserved)
            )
        if self._calls >= self._state.ceiling:
            return self._refuse(
                protocol, "failed", f"The run was still going at the ceiling of {self._state.ceiling} calls."
            )
        body = (await request.read()).decode("utf-8", "replace")
        try:
            call = Call(self._history.resolve(self._read(protocol, body)), body, request.headers)
        except WireError as error:
            return self._refuse(protocol, "error", f"The gateway cannot read a request: {error}.")
        self._calls += 1
        self._state.append_new(Request, arrived, call=self._calls, protocol=protocol, body=body)
        self.in_flight += 1
        try:
            return await self._answer(call, self._calls, writer)
        except Unanswerable as error:
            return self._refuse(protocol, "error", str(error))
        except WireError as error:
            return self._refuse(protocol, "error", f"A reply cannot be read: {error}.")
        finally:
            self.in_flight -= 1

    def _read(self, protocol: ProtocolName, body: str) -> Conversation:
        known = self._source.recorded_request(protocol, body) if isinstance(self._source, Replay) else None
        return known or read_request(protocol, body)

    async def _answer(self, call: Call, number: int, writer: ResponseWriter) -> Payload:
        state, delay_s = self._state, self._state.scenario.reply_delay_s
        if delay_s:
            await asyncio.sleep(delay_s)
        if state.barriers.due("request", state.run):
            await state.barriers.hold()
            return refusal(call.conversation.protocol, _KILLED)
        if state.barriers.due("stream", state.run):
            await writer.send_half((await self._source.answer(call, _withhold)).payload)
            # The client gets as long to act on the first half as it waited for it.
            await asyncio.sleep(delay_s)
            await state.barriers.hold()
            return refusal(call.conversation.protocol, _KILLED)
        if state.faults:
            return await self._under_fault(state.faults, call, number, writer)
        return self._journal(await self._source.answer(call, writer.relay), call, number, writer)

    async def _under_fault(self, faults: Faults, call: Call, number: int, writer: ResponseWriter) -> Payload:
        journal = self._state.journal
        play = faults.on_request(call.conversation, journal.time(), journal.process)
        if play:
            self._state.append(Injected(fault=faults.kind, call=None if play == "usual" else number))
        if play == "held" and await writer.client_leaves(_PATIENCE * faults.timeout_s):
            return refusal(call.conversation.protocol, _GONE)
        cut = play in ("broken", "ended")
        if isinstance(play, Answer):
            answer = play
        else:
            answer = await self._source.answer(call, _withhold if cut else writer.relay)
        payload = self._journal(answer, call, number, writer, cut and answer.payload.ok)
        if cut and payload.ok:
            await writer.send_half(payload)
            if play == "broken":
                writer.hang_up()
        return payload

    def _journal(
        self, answer: Answer, call: Call, number: int, writer: ResponseWriter, cut: bool = False
    ) -> Payload:
        payload = answer.payload
        writer.headers = answer.headers
        if payload.ok and call.conversation.protocol == "responses":
            self._history.remember(call.conversation, read_payload("responses", payload))
        self._state.append_new(
            Response,
            call=number,
            status=payload.status,
            content_type=payload.content_type,
            body=payload.body,
            match=answer.match,
            cut=cut,
            played=answer.played,
        )
        return payload

    async def _count(self, request: web.Request, arrived: float) -> Payload:
        """A provider counts for free, so this is no model call. The figure is always Tare's estimate."""
        try:
            conversation = read_request("messages", (await request.read()).decode("utf-8", "replace"))
        except WireError as error:
            return self._refuse("messages", "error", f"The gateway cannot read a request: {error}.")
        counted = json.dumps({"input_tokens": count_request(conversation).total})
        self._state.append(Observed(name="token_count", began=arrived, ended=self._state.journal.time()))
        return Payload(200, JSON, counted)

    def _refuse(self, protocol: ProtocolName, status: Literal["failed", "error"], reason: str) -> Payload:
        self._state.stop(status, reason)
        return refusal(protocol, reason)


async def _withhold(piece: bytes) -> None:
    """Passes nothing of a live stream on."""
