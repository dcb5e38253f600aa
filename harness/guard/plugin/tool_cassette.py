"""The cassette of a test's tools. vcrpy's stubs ask it what to do with each request."""

import os
import re
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NoReturn

from harness.cassette.match.mask import CHANGING, mask
from harness.cassette.model import FORMAT
from harness.cassette.redact.redactor import Redactor
from harness.errors import BadInput, quote, refuse_newer
from harness.files.read import read_text
from harness.files.write import write_atomically
from harness.guard.plugin.gateway_thread import GatewayThread
from harness.guard.plugin.redact_tool_http import (
    ToolRequest,
    flat,
    plain_response,
    redacted_headers,
    secret_fields,
)
from harness.guard.session import new_redactor
from harness.guard.settings import Settings


class UnrecordedRequest(Exception):
    """A tool made a request that the cassette lacks. It is no OSError, which clients would retry."""


@dataclass
class _Exchange:
    request: ToolRequest
    status: dict[str, Any]
    headers: dict[str, str]
    body: str
    played: bool = False


class ToolCassette:
    """Records or replays the tools' requests. Until `record` or `load` is called, it refuses all."""

    custom_patches = ()

    def __init__(self, path: Path, settings: Settings, gateway: GatewayThread) -> None:
        self.misses: list[str] = []
        self._file, self._gateway, self._ignore = path, gateway, settings.ignore
        # vcrpy names its stub classes after this.
        self._path = "Tare"
        self._redactor = new_redactor(settings)
        self._models = Redactor([])
        """The model cassette's. It learns the tools' credentials, so that prompts read alike in every run."""
        self._exchanges: list[_Exchange] = []
        self._recording = False
        self._suspensions = 0
        self._lock = threading.RLock()

    def record(self, models: Redactor) -> None:
        self._recording, self._models, self._redactor = True, models, models

    def load(self, models: Redactor) -> None:
        from vcr.serialize import deserialize
        from vcr.serializers import yamlserializer

        again = "Record both of the test's cassettes with: pytest --tare-rerecord"
        shown = os.path.relpath(self._file)
        if not self._file.exists():
            raise BadInput(f"{shown}: there is no such cassette for the tools' traffic. {again}")
        text = read_text(self._file)
        # vcrpy writes a version, and does not look at it.
        if version := re.search(r"^version: (\d{1,9})$", text, re.MULTILINE):
            refuse_newer(shown, version[1], FORMAT)
        try:
            requests, responses, *_ = deserialize(text, yamlserializer)
            self._exchanges = [
                _Exchange(ToolRequest.of(request), response["status"], *plain_response(response))
                for request, response in zip(requests, responses, strict=True)
            ]
        except Exception as error:
            cause = " ".join(str(error).split())
            raise BadInput(f"{shown}: this is not a whole cassette ({cause}). {again}") from None
        self._models = models
        for each in self._exchanges:
            models.reserve(each.body)

    def save(self) -> None:
        from vcr.request import Request
        from vcr.serialize import serialize
        from vcr.serializers import yamlserializer

        requests, responses = [], []
        for number, each in enumerate(self._exchanges, 1):
            sent = each.request.redacted(self._redactor, f"tool request {number}")
            headers = {"content-type": sent.content_type} if sent.content_type else {}
            requests.append(Request(sent.method, sent.url, _bytes(sent.body), headers))
            place = f"the reply to tool request {number}"
            responses.append(
                {
                    "status": each.status,
                    "headers": redacted_headers(each.headers, self._redactor, place),
                    "body": {"string": _bytes(self._redactor.document(each.body, place))},
                }
            )
        write_atomically(
            self._file, serialize({"requests": requests, "responses": responses}, yamlserializer)
        )

    def unplayed(self) -> list[str]:
        left = [quote(each.request.readable()) for each in self._exchanges if not each.played]
        return [f"Recorded tool requests that were not made: {len(left)}, first {left[0]}."] if left else []

    @contextmanager
    def suspended(self) -> Iterator[None]:
        self._suspensions += 1
        try:
            yield
        finally:
            self._suspensions -= 1

    def ignores(self, url: str) -> bool:
        return bool(self._suspensions) or url.startswith(self._gateway.url)

    def refuse(self, reason: str) -> NoReturn:
        self.misses.append(f"{reason} It was not sent.")
        raise UnrecordedRequest(self.misses[-1])

    @property
    def write_protected(self) -> bool:
        return not self._recording and not self._suspensions

    def can_play_response_for(self, request: Any) -> bool:
        """True in a replay, also for a miss, so that a stub never goes on to the server."""
        return not self._recording and not self.ignores(request.uri)

    def filter_request(self, request: Any) -> Any:
        return None if self.ignores(request.uri) else request

    def find_requests_with_most_matches(self, request: Any) -> list[tuple[Any]]:
        """Give the request back. vcrpy asks this for a redirect's target, which must match exactly."""
        return [(request,)]

    def append(self, request: Any, response: Mapping[str, Any]) -> None:
        if not self._recording or self.ignores(request.uri):
            return
        exchange = _Exchange(ToolRequest.of(request), dict(response["status"]), *plain_response(response))
        self._exchanges.append(exchange)
        self._gateway.run(self._share_secrets(exchange.request, flat(request.headers), exchange))

    def play_response(self, request: Any) -> dict[str, Any]:
        with self._lock:
            sent = ToolRequest.of(request)
            _learn_request(self._redactor, sent, flat(request.headers))
            now = sent.redacted(self._redactor, "").readable()
            exchange = self._take(now)
            self._gateway.run(self._share_secrets(sent, flat(request.headers), exchange))
            old, new = _ids(exchange.request.readable()), map(self._redactor.value_of, _ids(now))
            names = dict(zip(old, new, strict=True)) if len(old) == len(_ids(now)) else {}
        body = exchange.body
        if names:
            body = re.sub("|".join(map(re.escape, names)), lambda found: names[found[0]], body)
        headers = {name: [value] for name, value in exchange.headers.items()}
        return {"status": exchange.status, "headers": headers, "body": {"string": _bytes(body)}}

    async def _share_secrets(
        self, sent: ToolRequest, headers: Mapping[str, str], exchange: _Exchange
    ) -> None:
        """Tell the model cassette's redactor a request's secrets. It runs on the gateway's loop."""
        _learn_request(self._models, sent, headers)
        self._models.learn(exchange.headers)
        for name, value in secret_fields(exchange.body):
            self._models.hide(value, f"the value of the field {name}")

    def _take(self, now: str) -> _Exchange:
        wanted = self._masked(now)
        fitting = [each for each in self._exchanges if self._masked(each.request.readable()) == wanted]
        unplayed = [each for each in fitting if not each.played]
        if unplayed:
            exchange = next((each for each in unplayed if each.request.readable() == now), unplayed[0])
            exchange.played = True
            return exchange
        if fitting:
            self.refuse(
                f"A tool made a request more often than the {len(fitting)} recorded: {quote(now, 300)}."
            )
        recorded = [each.request.readable()[:300] for each in self._exchanges]
        nearest = "".join(
            f" The nearest is {quote(each, 300)}." for each in get_close_matches(now[:300], recorded, 1)
        )
        self.refuse(f"A tool made a request that is not in {self._file.name}: {quote(now, 300)}.{nearest}")

    def _masked(self, text: str) -> str:
        for pattern in self._ignore:
            text = pattern.sub("", text)
        return mask(text)


def _learn_request(redactor: Redactor, request: ToolRequest, headers: Mapping[str, str]) -> None:
    redactor.learn(headers)
    for name, value in request.credentials():
        redactor.hide(value, f"the value of the parameter {name}")


def _ids(text: str) -> list[str]:
    return [found[0] for found in CHANGING.finditer(text) if found.lastgroup in ("uuid", "hex", "redacted")]


def _bytes(text: str) -> bytes:
    try:
        return text.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        return text.encode("utf-8", "backslashreplace")
