"""The base class for one command's settings of the request handler, such as its journal and call limit."""

from typing import Any

from harness.gateway.response_writer import ResponseWriter
from harness.journal.events import Event, Unanswered
from harness.journal.write import Journal
from harness.recordings.call import ModelCall
from harness.replies.source import Answer, HttpRequest, ReplySource, Unanswerable


class Session:
    """By default nothing is redacted, limited or delayed."""

    run = 0

    def __init__(self, journal: Journal) -> None:
        self.journal = journal

    def append_new(self, kind: type[Event], t: float | None = None, **fields: Any) -> None:
        # Building the events would take about a tenth of the time that `serve` needs for a request.
        if not self.journal.discards:
            self.journal.append(kind(run=self.run, **self.journal.stamp(t), **fields))

    def receive(self, http: HttpRequest, number: int) -> tuple[str, str]:
        """The path and the body as they are matched and stored. `number` counts the model calls so far."""
        return http.path, http.body.decode("utf-8", "replace")

    def admit(self, call: ModelCall) -> None:
        """Raise Unanswerable if the call is over a limit."""

    async def deliver(
        self, source: ReplySource, call: ModelCall, http: HttpRequest, writer: ResponseWriter
    ) -> Answer | None:
        """Get the source's answer. None means that the client was killed or gave up before it came."""
        return await source.answer(call, http)

    def unserved(self, method: str, path: str) -> Answer:
        """Answer or refuse a request that is no model call, and that the source has no answer for."""
        raise Unanswerable(f"The gateway does not serve {method} /{path}.")

    def refused(self, error: Unanswerable, number: int | None) -> None:
        """Take note of a request that gets an error in place of a reply."""
        self.append_new(Unanswered, call=number, reason=str(error))
