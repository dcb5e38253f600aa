"""Answers a program's calls from a cassette, and keeps what it sent for the verdict."""

import asyncio
import time
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from harness.cassette.calls import RecordedCall, request_at
from harness.cassette.match.candidates import Match
from harness.cassette.match.player import Looping, Miss, Player
from harness.cassette.match.rewrite_reply_ids import Renaming
from harness.cassette.model import Cassette, CassetteMetadata, Interaction
from harness.cassette.read import read_cassette
from harness.cassette.write import public_url
from harness.errors import BadInput
from harness.guard.redact_again import rescrubbed
from harness.guard.settings import Settings
from harness.guard.tap import IncomingRequest, Tap, new_scrubber
from harness.replies.replay import in_requested_form
from harness.replies.source import Answer, Relay
from harness.wire.conversation import Conversation, ProtocolName, WireError
from harness.wire.history import History
from harness.wire.protocols import Payload, read_payload, refusal

KILL_DELAY_S = 0.2
"""How long a request is held before the kill. A real model leaves a background saver at least that."""


@dataclass(eq=False)
class NewCall:
    """A model call of this run, scrubbed."""

    number: int
    process: int
    arrived: float
    request: Conversation
    body: str
    played: Match | None = None
    response: Payload | None = None
    held: bool = False
    """It was in flight at the kill, so it was paid for and its reply never arrived."""

    @property
    def recorded(self) -> RecordedCall | None:
        """The recorded call that this one stands for."""
        return self.played.recorded if self.played and not self.played.inserted else None


class Replayer(Tap):
    def __init__(self, path: Path, settings: Settings, kill_at: float | None = None) -> None:
        self.cassette = stored = read_cassette(path)
        try:
            if settings.redact or not stored.label:
                self.cassette = rescrubbed(stored, new_scrubber(settings))
            self.player = Player(self.cassette.interactions, settings.ignore)
        except WireError as error:
            raise BadInput(f"{path}: {error}.") from None
        answered = [call for call in self.player.calls if call.reply]
        if not answered:
            raise BadInput(f"{path}: the cassette holds no model call that succeeded, so it is no baseline.")
        super().__init__(settings, 2 * len(self.player.calls) + 20)
        self.label = self.cassette.label or CassetteMetadata(recorded_from="live")
        self.hides_more = self.cassette != stored
        """Today's rules hide something that the file still holds."""
        self.baseline = answered
        self.calls: list[NewCall] = []
        self.misses: list[str] = []
        self.kill_after = (
            None if kill_at is None else min(int(len(answered) * kill_at / 100), len(answered) - 1)
        )
        self.killed_at: float | None = None
        self._killed = asyncio.Event()
        self._history = History()
        self._renaming = Renaming(self.scrubber.value_of)
        self._others = [each for each in self.cassette.interactions if not each.protocol]
        self._others_played: list[Interaction] = []

    async def answer(self, sent: IncomingRequest, relay: Relay) -> Answer:
        if sent.protocol is None:
            return Answer(self._answer_other(sent))
        arrived, body = time.monotonic(), self.scrubbed_body(sent)
        try:
            request = self._history.resolve(request_at(sent.path, sent.protocol, body))
        except WireError as error:
            return Answer(self._miss(sent.protocol, f"Call {self.model_requests} cannot be read: {error}."))
        self.note(request)
        crashing = self.kill_after is not None and self.killed_at is None
        crashing = crashing and sum(bool(call.response and call.response.ok) for call in self.calls) >= (
            self.kill_after or 0
        )
        call = NewCall(self.model_requests, 1 if self.killed_at is None else 2, arrived, request, body)
        self.calls.append(call)
        payload = self._play(call)
        if crashing:
            call.held = True
            await asyncio.sleep(KILL_DELAY_S)
            if self.killed_at is None:
                self.halted.set()
            await self._killed.wait()
        return Answer(payload)

    def restart(self, killed_at: float) -> None:
        """The program has been killed, and another process is about to resume its work."""
        self.killed_at = killed_at
        self.player.restart()
        self.halted.clear()
        self._killed.set()

    def updated(self, stale: bool) -> Cassette:
        """The cassette with this run's requests and the replies that they got."""
        calls = [
            Interaction(call.recorded.url, call.body, call.response)
            for call in self.calls
            if call.recorded and call.response
        ]
        label = self.label.model_copy(
            update={
                "stale": self.label.stale or stale,
                "deployments": self.label.deployments | dict(self.settings.deployments),
                "redactions": tuple(dict.fromkeys(rule.name for rule in self.settings.redact)),
            }
        )
        return Cassette((*self._others_played, *calls), label)

    def _play(self, call: NewCall) -> Payload:
        request = call.request
        try:
            played = self.player.play(request)
            self.scrubber.reserve(played.recorded.response.body)
            self._renaming.learn(played.recorded.request, request)
            response = self._renaming.renamed(in_requested_form(played.recorded, request), request)
        except (Miss, WireError) as miss:
            if isinstance(miss, Looping):
                self.stop(f"The program was stopped in a loop. {miss}")
                return refusal(request.protocol, str(miss))
            return self._miss(request.protocol, f"The cassette cannot answer call {call.number}. {miss}")
        call.played, call.response = played, response
        if request.protocol == "responses" and response.ok:
            self._history.remember(request, read_payload("responses", response))
        return self._renaming.restored(response, request)

    def _answer_other(self, sent: IncomingRequest) -> Payload:
        """Traffic that is no model call is matched by its method and path, in the recorded order."""
        ending, body = public_url(f"/{self.scrubbed_path(sent)}"), self.scrubbed_body(sent)
        fitting = [
            e for e in self._others if e.method == sent.method and urlsplit(e.url).path.endswith(ending)
        ]
        if not fitting:
            return self._miss("chat", f"The cassette holds no answer to {sent.method} {ending}.")
        unplayed = [each for each in fitting if not any(each is played for played in self._others_played)]
        chosen = next((each for each in unplayed if each.request == body), (unplayed or fitting[::-1])[0])
        if unplayed:
            self._others_played.append(chosen)
        return chosen.response

    def _miss(self, protocol: ProtocolName, message: str) -> Payload:
        self.misses.append(message)
        return refusal(protocol, message)
