"""The one handler of requests to a provider. It asks a source for each reply, and journals both."""

import hashlib
import json
import re
from typing import NamedTuple

from aiohttp import web

from harness.cassette.retries import is_retried
from harness.gateway.handler_policy import Session
from harness.gateway.proxy.forward import is_websocket
from harness.gateway.response_writer import ResponseWriter
from harness.gateway.server import MAX_BODY_BYTES, read_body
from harness.journal.events import Observed, OtherRequest, Request, Response, Unanswered
from harness.recordings.call import CallReader
from harness.replies.live_for_programs import Passthrough
from harness.replies.replay import Replay
from harness.replies.source import Answer, HttpRequest, ReplySource, Unanswerable
from harness.tokens import count_request
from harness.wire import ProtocolName
from harness.wire.conversation import WireError
from harness.wire.protocols import (
    JSON,
    PROTOCOLS,
    Payload,
    counting_protocol_at,
    protocol_at,
    read_request,
    refusal,
    with_model_in_url,
    with_stream_query,
)
from harness.wire.protocols.priced_headers import with_priced_headers
from harness.wire.providers import OPENAI, Provider, provider_at, standard_path


class Target(NamedTuple):
    """What a request to a provider is addressed to."""

    provider: Provider
    path: str
    """Below the client's base URL."""
    url: str = ""
    """The program's own URL, if the request came through the proxy."""


def target_below(request: web.Request) -> Target:
    """The target of a request whose path has a token, and then a provider's route."""
    found = provider_at(request.rel_url.raw_path[1:].partition("/")[2])
    if found is None:
        raise web.HTTPNotFound
    return Target(found[0], standard_path(found[1], request.headers, found[0]))


class ModelRoutes:
    def __init__(self, session: Session, source: ReplySource) -> None:
        self.calls = 0
        self.in_flight = 0
        self._session = session
        self._source = source
        self._reader = CallReader()

    async def handle_by_provider(self, request: web.Request, _: str) -> web.StreamResponse:
        """Serve a request whose path begins with a provider's route."""
        return await self.handle(request, target_below(request))

    async def handle(self, request: web.Request, target: Target | str) -> web.StreamResponse:
        """Serve a request. A bare path is one of OpenAI's."""
        provider, path, url = Target(OPENAI, target) if isinstance(target, str) else target
        if is_websocket(request) and protocol_at(path):
            # The status on which clients go on over HTTP.
            return web.Response(status=426, text="Tare measures model calls over HTTP only.")
        arrived, number = self._session.journal.time(), None
        protocol = protocol_at(path) if request.method == "POST" else None
        writer = ResponseWriter(request, protocol)
        self.in_flight += 1
        try:
            query, body = request.rel_url.raw_query_string, await _body(request)
            http = HttpRequest(
                request.method, path, query, request.headers, body, protocol, provider, writer.relay, url
            )
            if protocol:
                number = self.calls = self.calls + 1
                answer = await self._model_call(protocol, number, http, arrived, writer)
            else:
                answer = await self._other_request(http, arrived)
        except Unanswerable as error:
            self._session.refused(error, number)
            answer = Answer(refusal(protocol or counting_protocol_at(path), str(error)))
        finally:
            self.in_flight -= 1
        return await writer.finish(answer)

    async def _model_call(
        self, protocol: ProtocolName, number: int, http: HttpRequest, arrived: float, writer: ResponseWriter
    ) -> Answer:
        session, source = self._session, self._source
        path, body = session.receive(http, number)
        path = with_priced_headers(with_stream_query(protocol, path, http.query), http.headers)
        known = source.player.recorded_request(protocol, body) if isinstance(source, Replay) else None
        call = self._reader.read(protocol, path, body, known=known, number=number)
        session.admit(call)
        # A provider may accept what Tare cannot read.
        if call.parsed is None and not isinstance(source, Passthrough):
            raise Unanswerable(f"Call {number} cannot be read: {call.error}.")
        session.append_new(Request, arrived, call=number, protocol=protocol, path=path, body=body)
        try:
            answer = await session.deliver(source, call, http, writer)
        except WireError as error:
            raise Unanswerable(f"A reply cannot be read: {error}.") from None
        if answer is None:
            return Answer(refusal(protocol, "The client was killed, or did not wait for this reply."))
        if answer.problem:
            session.append_new(Unanswered, call=number, reason=answer.problem)
            return answer
        self._reader.remember(call, answer.payload)
        session.append_new(
            Response,
            call=number,
            status=answer.payload.status,
            content_type=answer.payload.content_type,
            body=answer.payload.body,
            match=answer.match,
            cut=bool(answer.cut),
            retried=is_retried(answer.payload.status, answer.headers),
            played=answer.played,
            url=answer.url and with_priced_headers(answer.url, http.headers),
        )
        return answer

    async def _other_request(self, http: HttpRequest, arrived: float) -> Answer:
        session, source, after_call = self._session, self._source, self.calls
        path, body = session.receive(http, after_call)
        kept = _kept_body(body, http.headers.get("content-type", ""))
        answer = None
        if isinstance(source, Replay | Passthrough):
            answer = await source.answer_other(http, path, kept if isinstance(source, Replay) else body)
        if answer is None:
            protocol = counting_protocol_at(path) if http.method == "POST" else None
            return (
                self._count(protocol, path, body, arrived)
                if protocol
                else session.unserved(http.method, path)
            )
        if not answer.problem:
            self._reader.read_other(path, body, answer.payload)
            session.append_new(
                OtherRequest,
                arrived,
                after_call=after_call,
                method=http.method,
                url=answer.url,
                body=kept,
                status=answer.payload.status,
                content_type=answer.payload.content_type,
                reply=answer.payload.body,
            )
        return answer

    def _count(self, protocol: ProtocolName, path: str, body: str, arrived: float) -> Answer:
        """Answer a request to count tokens with Tare's own count. It is free, so it is no model call."""
        try:
            request = with_model_in_url(read_request(protocol, body), path)
            counted = PROTOCOLS[protocol].write_count(count_request(request).total)
        except WireError as error:
            raise Unanswerable(f"A request to count tokens cannot be read: {error}.") from None
        self._session.append_new(
            Observed, name="token_count", began=arrived, ended=self._session.journal.time()
        )
        return Answer(Payload(200, JSON, json.dumps(counted)))


async def _body(request: web.Request) -> bytes:
    try:
        return await read_body(request)
    except web.HTTPRequestEntityTooLarge:
        raise Unanswerable(f"A request passes the limit of {MAX_BODY_BYTES // 2**20} MiB.") from None


def _kept_body(body: str, content_type: str) -> str:
    """What is stored of a body that is no model call.

    An upload can be anything, so only its digest is kept, without the random multipart boundary.
    """
    if boundary := re.search(r'boundary="?([^";]+)', content_type):
        return f"sha256:{hashlib.sha256(body.replace(boundary[1], '').encode()).hexdigest()}"
    return body if JSON in content_type else ""
