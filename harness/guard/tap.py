"""What recording and checking share: taking a program's requests, scrubbing them, and stopping a runaway."""

import asyncio
import os
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote as url_quote
from urllib.parse import unquote

from aiohttp import web

from harness.cassette.match.mask import PLACEHOLDER
from harness.cassette.redact.redactor import Redactor
from harness.cassette.redact.rules import secret_rules
from harness.gateway.response_writer import ResponseWriter
from harness.guard.quoting import quote
from harness.guard.settings import Settings
from harness.guard.token_ids import decode_token_ids
from harness.replies.source import Answer, Relay, Unanswerable
from harness.wire.conversation import Conversation, ProtocolName
from harness.wire.protocols import protocol_at, refusal
from harness.wire.providers import PROVIDERS, endpoint


@dataclass(frozen=True)
class IncomingRequest:
    """A request as the program sent it."""

    provider: str
    method: str
    path: str
    """Below the provider's base URL."""
    query: str
    headers: Mapping[str, str]
    body: bytes

    @property
    def protocol(self) -> ProtocolName | None:
        return protocol_at(self.path) if self.method == "POST" else None

    def url_at(self, upstreams: Mapping[str, str]) -> str:
        """Raises Unanswerable, where a guess would give the key and the prompt to another company."""
        base = PROVIDERS[self.provider].upstream(upstreams)
        if base is None:
            raise Unanswerable(
                f"Tare does not know where calls to {self.provider} should go, and sent none. Give the "
                f"upstream as an option, or export {PROVIDERS[self.provider].base_url_variables[0]}: "
                "a .env file is not enough."
            )
        return endpoint(base, self.path, self.query)

    def unreached(self, error: Unanswerable) -> Answer:
        return Answer(refusal(self.protocol, str(error), 502))


def new_scrubber(settings: Settings) -> Redactor:
    return Redactor([*settings.redact, *secret_rules(os.environ)])


def scrub_path(path: str, scrubber: Redactor) -> str:
    """Placeholders lose their numbers, so that the path matches in every run."""
    plain = unquote(path)
    hidden = scrubber.text(plain, "a request's path")
    return path if hidden == plain else url_quote(PLACEHOLDER.sub("redacted", hidden))


class Tap(ABC):
    def __init__(self, settings: Settings, ceiling: int) -> None:
        self.settings = settings
        self.scrubber = new_scrubber(settings)
        self.halted = asyncio.Event()
        """Set when the program has to be killed."""
        self.runaway: str | None = None
        self.model_requests = 0
        self.other_requests = 0
        self._ceiling = int(settings.ceiling or ceiling)
        self._endings: Counter[str] = Counter()

    async def handle(self, request: web.Request, path: str) -> web.StreamResponse:
        provider = next((name for name, each in PROVIDERS.items() if path.startswith(f"{each.route}/")), None)
        if provider is None:
            raise web.HTTPNotFound
        below = request.rel_url.raw_path.partition(f"/{PROVIDERS[provider].route}/")[2]
        if provider == "openai" and "api-version" in request.query and not below.startswith("openai/"):
            # The Azure client of the Node SDK prefers OPENAI_BASE_URL to its own endpoint.
            provider, below = "azure", f"openai/{below}"
        sent = IncomingRequest(
            provider,
            request.method,
            below,
            request.rel_url.raw_query_string,
            request.headers,
            await request.read(),
        )
        responder = ResponseWriter(request)
        if sent.protocol and self.model_requests >= self._ceiling:
            self.stop(
                f"The program was stopped at the ceiling of {self._ceiling} calls, which `ceiling` raises."
            )
        if self.runaway:
            return responder.finish(refusal(sent.protocol or "chat", self.runaway))
        self.model_requests += bool(sent.protocol)
        self.other_requests += not sent.protocol
        self.scrubber.learn(sent.headers)
        answer = await self.answer(sent, responder.relay)
        return responder.finish(answer.payload, answer.headers)

    @abstractmethod
    async def answer(self, sent: IncomingRequest, relay: Relay) -> Answer: ...

    async def close(self, patient: bool = True) -> None:  # noqa: B027
        """Called on the gateway's loop when the program has ended. An interrupted run is not patient."""

    def scrubbed_body(self, sent: IncomingRequest) -> str:
        place = (
            f"call {self.model_requests}" if sent.protocol else f"a request to /{self.scrubbed_path(sent)}"
        )
        body = sent.body.decode("utf-8", "replace")
        return self.scrubber.body(decode_token_ids(body) if sent.protocol == "embeddings" else body, place)

    def scrubbed_path(self, sent: IncomingRequest) -> str:
        """A model call's path holds nothing of the user's."""
        return sent.path if sent.protocol else scrub_path(sent.path, self.scrubber)

    def note(self, request: Conversation) -> None:
        """Remember what the request ends with, by which a runaway is named."""
        if request.messages:
            last = request.messages[-1]
            calls = [
                call for message in request.messages for call in message.calls if call.id == last.call_id
            ]
            answers = (
                f"answer the tool call {calls[-1].name}({quote(calls[-1].arguments)[1:-1]})"
                if calls
                else None
            )
            self._endings[answers or f"end with the {last.role} message {quote(last.text)}"] += 1

    def stop(self, reason: str) -> None:
        if not self.runaway:
            ending, times = next(iter(self._endings.most_common(1)), ("", 0))
            self.runaway = f"{reason} {times} of its calls {ending}." if times > 1 else reason
            self.halted.set()
