"""Passes a program's calls to the real provider, and makes a cassette of them."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, replace

from harness.cassette.calls import read_calls, request_at
from harness.cassette.model import Cassette, CassetteMetadata, Interaction
from harness.errors import CannotMeasure
from harness.guard.quoting import quote
from harness.guard.settings import Settings
from harness.guard.tap import IncomingRequest, Tap
from harness.replies.source import Answer, Relay, Unanswerable
from harness.replies.upstream import Upstream
from harness.wire.conversation import WireError
from harness.wire.hidden_errors import hidden_failure
from harness.wire.protocols import JSON, Payload, refusal
from harness.wire.providers.azure import AZURE

DEFAULT_CEILING = 1000
_LAST_STREAMS_S = 30


@dataclass
class _Exchange:
    interaction: Interaction
    problem: str | None = None
    """Why this attempt would not happen again. Unless the program retried it, the recording is no good."""
    kept: bool = False


class Recorder(Tap):
    def __init__(self, settings: Settings, upstreams: Mapping[str, str]) -> None:
        super().__init__(settings, DEFAULT_CEILING)
        self._upstreams = upstreams
        self._upstream = Upstream()
        self._exchanges: list[_Exchange] = []
        self._in_flight: set[asyncio.Task[Answer]] = set()

    async def answer(self, sent: IncomingRequest, relay: Relay) -> Answer:
        passing = asyncio.create_task(
            self._pass_on(sent, self.scrubbed_body(sent), self.model_requests, relay)
        )
        self._in_flight.add(passing)
        passing.add_done_callback(self._in_flight.discard)
        return await passing

    async def close(self, patient: bool = True) -> None:
        """A program may exit before a stream has ended. The rest is still recorded."""
        if patient and self._in_flight and not self.runaway:
            await asyncio.wait(self._in_flight, timeout=_LAST_STREAMS_S)
        await self._upstream.close()

    async def _pass_on(self, sent: IncomingRequest, body: str, number: int, relay: Relay) -> Answer:
        path = self.scrubbed_path(sent)
        try:
            url = replace(sent, path=path).url_at(self._upstreams)
        except Unanswerable as error:
            self.stop(str(error))
            return Answer(refusal(sent.protocol or "chat", str(error)))
        # An upload is not needed to replay its reply, and can be anything.
        stored = body if sent.protocol or JSON in sent.headers.get("content-type", "") else ""
        exchange = _Exchange(
            Interaction(url, stored, Payload(0, "", ""), sent.method), "it got no answer in time"
        )
        self._exchanges.append(exchange)
        request, unread = None, None
        try:
            if sent.protocol:
                self.note(request := request_at(url, sent.protocol, body))
        except WireError as error:
            unread = f"Tare cannot read call {number}: {error}."
        try:
            answer = await self._upstream.send(
                sent.method, sent.url_at(self._upstreams), sent.headers, sent.body, relay
            )
        except Unanswerable as error:
            exchange.problem = str(error).rstrip(".")
            return sent.unreached(error)
        if unread and answer.payload.ok:
            # At once, because the rest would be paid for and then be of no use.
            self.stop(unread)
        self.scrubber.learn(answer.headers)
        place = f"the reply to call {number}" if sent.protocol else f"the reply from /{path}"
        if sent.protocol and answer.payload.ok and (failed := hidden_failure(sent.protocol, answer.payload)):
            cause = quote(self.scrubber.text(failed, place), 300)[1:-1]
            exchange.problem = f"the reply to call {number} has status {answer.payload.status}, but {cause}"
            return answer
        try:
            payload = self.scrubber.payload(answer.payload, request, place)
        except WireError as error:
            exchange.problem = f"its reply cannot be read: {error}"
            return answer
        exchange.interaction = replace(exchange.interaction, response=payload)
        transient = sent.protocol and (payload.status in (401, 403, 408, 429) or payload.status >= 500)
        exchange.problem = (
            f"the provider answered {payload.status}: {quote(payload.body, 300)}" if transient else None
        )
        # A transient failure is left out, so that a replay does not wait through the program's retries.
        exchange.kept = not transient and not unread
        return answer

    def cassette(self) -> Cassette:
        """Raises CannotMeasure if what was recorded would not make a sound baseline."""
        if self.runaway:
            raise CannotMeasure(self.runaway)
        answered = {each.interaction.request for each in self._exchanges if each.kept}
        for each in self._exchanges:
            if each.interaction.protocol and each.problem and each.interaction.request not in answered:
                raise CannotMeasure(f"A call failed for good: {each.problem}.")
        interactions = tuple(each.interaction for each in self._exchanges if each.kept)
        try:
            calls = read_calls(interactions)
        except WireError as error:
            raise CannotMeasure(f"The recording is not usable: {error}.") from None
        if not any(call.reply for call in calls):
            last = (
                f" The last got {calls[-1].response.status}: {quote(calls[-1].response.body, 300)}"
                if calls
                else ""
            )
            raise CannotMeasure(f"The provider answered no model call.{last}")
        deployments = {
            call.request.model: call.reply.model
            for call in calls
            if AZURE.recognises(call.url) and call.reply and call.reply.model not in ("", call.request.model)
        }
        label = CassetteMetadata(
            recorded_from="live",
            deployments=deployments | dict(self.settings.deployments),
            redactions=tuple(dict.fromkeys(rule.name for rule in self.settings.redact)),
        )
        return Cassette(interactions, label)
