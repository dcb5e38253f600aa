"""Answers the tools' HTTP requests from a cassette, and refuses those that it lacks."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import Self
from urllib.parse import urlsplit

from aiohttp import web

from harness.cassette.match.compare_masked_values import MaskedValues
from harness.cassette.match.mask import CHANGING, PLACEHOLDER
from harness.cassette.redact.redactor import Redactor
from harness.cassette.redact.tool_fingerprints import fitting_fingerprints, hidden_values
from harness.cassette.redact.tool_requests import learn_request, learn_response, redact_request
from harness.cassette.tool_requests import ToolExchange, ToolRequest
from harness.errors import quote
from harness.guard.settings import Settings
from harness.guard.traffic.send_tool_response import ResponseSender


class ToolPlayer:
    offline = True

    def __init__(
        self,
        exchanges: Sequence[ToolExchange],
        ignore: Sequence[re.Pattern[str]],
        redactor: Redactor,
        models_redactor: Redactor,
        refused: Callable[[str, str], None],
    ) -> None:
        """`models_redactor` learns the tools' secrets, so that prompts read alike in every run.

        `refused` is given the host and the reason of each refusal.
        """
        self._ignore, self._refused, self._sender = ignore, refused, ResponseSender()
        self._redactor, self._models_redactor = redactor, models_redactor
        self._recorded: dict[str, list[ToolExchange]] = defaultdict(list)
        for each in exchanges:
            self._recorded[each.request.masked(ignore)].append(each)
            redactor.reserve(f"{each.request.readable()}{each.headers}{each.body}")
            models_redactor.reserve(each.body)
        self._unplayed = {key: deque(alike) for key, alike in self._recorded.items()}
        self._repeatable: dict[str, deque[ToolExchange]] = {}

    @classmethod
    def empty(cls, settings: Settings) -> Self:
        """A player that refuses every request."""
        return cls((), (), Redactor(settings.redact), Redactor(()), lambda host, reason: None)

    async def answer(self, request: web.Request, sent: ToolRequest, url: str) -> web.StreamResponse:
        host = urlsplit(sent.url).hostname or ""
        learn_request(self._redactor, sent, request.headers)
        redacted = self._redacted(sent)
        now = redacted.readable()
        exchange = self._take(redacted, hidden_values(sent, request.headers, redacted, self._redactor))
        if exchange is None:
            reason = self._explain(redacted, host)
            self._refused(host, reason)
            # No client retries a 400.
            return web.json_response({"error": {"message": f"Tare: {reason}"}}, status=400)
        learn_request(self._models_redactor, sent, request.headers)
        learn_response(self._models_redactor, exchange)
        return await self._sender.send(
            request, sent, replace(exchange, body=self._with_new_ids(exchange, now))
        )

    def admits_unreadable(self, host: str, what: str) -> bool:
        self._refused(host, f"The program used {what} with {host}, which cannot be replayed.")
        return False

    def distrusted(self, host: str) -> None:
        self._refused(
            host, f"A client of {host} did not trust Tare's certificate. Let it read SSL_CERT_FILE."
        )

    def restart(self) -> None:
        """Let a restarted process make each request again that the killed one had made."""
        self._repeatable = {
            key: deque(each for each in alike if not any(each is left for left in self._unplayed[key]))
            for key, alike in self._recorded.items()
        }

    def unplayed_note(self) -> list[str]:
        left = [quote(each.request.readable()) for alike in self._unplayed.values() for each in alike]
        return [f"Recorded tool requests that were not made: {len(left)}, first {left[0]}."] if left else []

    def _redacted(self, sent: ToolRequest) -> ToolRequest:
        """Redact it, and also hide a secret that the recording knew only from a prompt or a later request."""
        redacted = redact_request(sent, self._redactor, "")
        if redacted.masked(self._ignore) in self._recorded:
            return redacted
        now = redacted.without(self._ignore)
        found = (
            _secrets_in_clear(alike[0].request.without(self._ignore), now)
            for alike in self._recorded.values()
        )
        for value in next(filter(None, found), ()):
            self._redactor.hide(value, "a secret")
            self._redactor.hide_word(value)
        return redact_request(sent, self._redactor, "")

    def _take(self, request: ToolRequest, hidden: Mapping[str, str]) -> ToolExchange | None:
        """The first of the alike requests that has the most of this one's hidden values, ids and dates."""
        key, values = request.masked(self._ignore), MaskedValues.of([request.readable()])
        pools = [pool for pool in (self._unplayed.get(key), self._repeatable.get(key)) if pool]
        if not pools:
            return None

        def fit(option: tuple[deque[ToolExchange], ToolExchange]) -> tuple[int, ...]:
            recorded = option[1].request
            same_values = MaskedValues.of([recorded.readable()]).fit(values)
            return fitting_fingerprints(option[1], hidden), recorded == request, *same_values

        pool, exchange = max(((pool, each) for pool in pools for each in pool), key=fit)
        pool.remove(exchange)
        return exchange

    def _explain(self, request: ToolRequest, host: str) -> str:
        now = request.readable()
        if alike := self._recorded.get(request.masked(self._ignore)):
            return (
                f"A request to {host} was made more often than the {len(alike)} recorded: {quote(now, 300)}."
            )
        recorded = [each.request.readable()[:300] for alike in self._recorded.values() for each in alike]
        nearest = "".join(
            f" The nearest is {quote(each, 300)}." for each in get_close_matches(now[:300], recorded, 1)
        )
        return f"A request to {host} is not in the cassette: {quote(now, 300)}.{nearest}"

    def _with_new_ids(self, exchange: ToolExchange, now: str) -> str:
        """The response's body, with this run's ids in place of those that the recorded request had."""
        old, new = _ids(exchange.request.readable()), _ids(now)
        if not old or len(old) != len(new):
            return exchange.body
        names = dict(zip(old, map(self._redactor.value_of, new), strict=True))
        return re.sub("|".join(map(re.escape, names)), lambda found: names[found[0]], exchange.body)


def _ids(text: str) -> list[str]:
    return [found[0] for found in CHANGING.finditer(text) if found.lastgroup in ("uuid", "hex", "redacted")]


def _secrets_in_clear(recorded: str, now: str) -> list[str]:
    """What `now` has where `recorded` has secrets' placeholders, if only ids and dates differ besides."""
    first = CHANGING.search(recorded) if "<redacted:secret:" in recorded else None
    if not (first and now.startswith(recorded[: first.start()])):
        return []
    # Each piece is matched once and for all, so that the time stays linear.
    pattern, position, value = "", 0, ""
    for found in CHANGING.finditer(recorded):
        between = recorded[position : found.start()]
        pattern += f"(?>{value}{re.escape(between)})"
        ends = r'\s&"' + ("/" if between.endswith("/") else "")
        value = f"([^{ends}]+?)" if found[0].startswith("<redacted:secret:") else ".+?"
        position = found.end()
    matched = re.match(rf"{pattern}{value}{re.escape(recorded[position:])}\Z", now, re.DOTALL)
    return [each for each in matched.groups() if not PLACEHOLDER.fullmatch(each)] if matched else []
