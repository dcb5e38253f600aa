"""Answers requests from a cassette, and never from the network."""

from collections.abc import Iterable
from urllib.parse import urlsplit

from harness.cassette.match.rewrite_reply_ids import ReplyRewriter
from harness.cassette.model import Interaction
from harness.cassette.redact.redactor import Redactor
from harness.cassette.retries import SHOULD_RETRY
from harness.cassette.write import public_url
from harness.recordings.call import ModelCall
from harness.replies.replay.identical_calls import Match
from harness.replies.replay.player import Looping, Miss, Player
from harness.replies.source import Answer, HttpRequest, MustStop, Unanswerable
from harness.wire.conversation import Conversation, WireError
from harness.wire.protocols import as_requested, whole_body


class Replay:
    def __init__(self, player: Player, interactions: Iterable[Interaction] = ()) -> None:
        """`interactions` answer the requests that are no model call."""
        self.player = player
        self._others = [
            (urlsplit(public_url(each.url)).path, each) for each in interactions if not each.protocol
        ]
        self._played: set[int] = set()

    async def answer(self, call: ModelCall, http: HttpRequest) -> Answer:
        try:
            return self._answer(self.player.play(call.request), call.request)
        except Looping as miss:
            raise MustStop(f"The program was stopped in a loop. {miss}") from None
        except (Miss, WireError) as miss:
            raise Unanswerable(f"The cassette cannot answer call {call.number}. {miss}") from None

    async def answer_other(self, http: HttpRequest, path: str, body: str) -> Answer | None:
        """Match a request that is no model call by its method and path, in the recorded order."""
        ending = public_url(f"/{path}")
        fitting = [each for at, each in self._others if each.method == http.method and at.endswith(ending)]
        if not fitting:
            return None
        unplayed = [each for each in fitting if id(each) not in self._played]
        # Tare does not count an image or a speech, but one more of them costs money.
        if not unplayed and http.method == "POST" and self.player.limits_repeats:
            return None
        chosen = next((each for each in unplayed if each.request == body), (unplayed or fitting[::-1])[0])
        self._played.add(id(chosen))
        return Answer(chosen.response, url=public_url(chosen.url))

    def restart(self) -> None:
        """Let a restarted process make any request again."""
        self.player.restart()
        self._played.clear()

    def _answer(self, played: Match, request: Conversation) -> Answer:
        """The recorded reply, byte for byte unless the client has switched streaming or its usage."""
        then, payload = played.recorded.request, played.recorded.response
        assert payload
        if payload.ok and _form(request) != _form(then):
            payload = as_requested(whole_body(request.protocol, payload), request)
        return Answer(payload, played.match)


def _form(request: Conversation) -> tuple[bool, ...]:
    return request.stream, request.stream_usage, request.stream_as_list


class RenamingReplay(Replay):
    """Also puts this run's ids and redacted values into each reply, in place of the recorded ones."""

    def __init__(self, player: Player, interactions: Iterable[Interaction], redactor: Redactor) -> None:
        super().__init__(player, interactions)
        self._redactor = redactor
        self._renaming = ReplyRewriter(redactor.value_of, redactor.placeholders.recorded)

    def _answer(self, played: Match, request: Conversation) -> Answer:
        recorded = played.recorded
        assert recorded.response
        self._redactor.reserve(recorded.response.body)
        self._renaming.learn(recorded.request, request)
        payload = self._renaming.renamed(super()._answer(played, request).payload, request)
        restored = self._renaming.restored(payload, request)
        # The program went on after this error when it was recorded, so its SDK must not retry now.
        headers = {} if payload.ok else {SHOULD_RETRY: "false"}
        return Answer(payload, played.match, headers, unredacted=restored, url=public_url(recorded.url))
