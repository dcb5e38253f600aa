"""The session of `record`: it passes a program's calls on, and makes a cassette of its journal."""

import asyncio
import os
import re
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from secrets import token_hex

from aiohttp import web

from harness.cassette.head import stored_salt
from harness.cassette.model import Cassette, CassetteMetadata, Interaction
from harness.cassette.redact.final_pass import ready_to_store
from harness.cassette.write import write_cassette, write_tool_cassette
from harness.errors import CannotMeasure
from harness.files.write import partial_beside
from harness.gateway.model_routes import ModelRoutes
from harness.guard.cost.prompt_timestamps import Clocks
from harness.guard.failed_call_policy import require_no_new_failures, sort_attempts, why_no_reply
from harness.guard.provider_env_vars import CLOUD_VARIABLES, dotenv_base_urls
from harness.guard.session import ProgramSession
from harness.guard.settings import Settings
from harness.guard.traffic.tool_recorder import ToolRecorder
from harness.journal.events import Opened
from harness.journal.write import Journal
from harness.recordings.call import ModelCall
from harness.recordings.formats import journal
from harness.recordings.formats.vcr import read_calls
from harness.replies.live_for_programs import RedactingPassthrough
from harness.replies.source import HttpRequest
from harness.wire.conversation import WireError
from harness.wire.providers import AWS_KEY_VARIABLES, names_deployment

DEFAULT_CEILING = 1000
_LAST_STREAMS_S = 30
_KEY_VARIABLE = re.compile(r"[A-Z\d_]*(?:KEY|TOKEN|SECRET)[A-Z\d_]*")
_KEY_HEADER = re.compile(r"(?i)authorization|.*api-?key")


class Recorder(ProgramSession):
    tools: ToolRecorder

    def __init__(
        self,
        settings: Settings,
        upstreams: Mapping[str, str],
        path: Path,
        pointed: Collection[str] = (),
        dotenv: Mapping[str, str] | None = None,
    ) -> None:
        """`pointed` names the variables that lead to the gateway. `dotenv` has those in .env files."""
        # On disk, so that even a SIGKILL loses no call that was paid for.
        self._path, self._journal_path = path, partial_beside(path, ".jsonl")
        super().__init__(settings, DEFAULT_CEILING, Journal(self._journal_path, "program", share=True))
        self.append_new(Opened, scenario={}, adapter="", model="", replies="live", origin="live")
        self._source = RedactingPassthrough(upstreams, self.redactor)
        self.routes = ModelRoutes(self, self._source)
        self.tools = ToolRecorder(self.redactor, self.upstream)
        self._dotenv = dotenv or {}
        self._variables = {*pointed, *dotenv_base_urls(self._dotenv)} - CLOUD_VARIABLES
        self._cloud_variables = CLOUD_VARIABLES & {*pointed, *os.environ}
        self.base_urls = [f"{self._dotenv[name].rstrip('/')}/" for name in dotenv_base_urls(self._dotenv)]
        self._salt, self._ended = token_hex(8), False

    def receive(self, http: HttpRequest, number: int) -> tuple[str, str]:
        usual = http.provider.key_variables[:1] if http.protocol else ()
        self._variables.update(self._key_variables(http.headers, http.query) or usual)
        self._variables.update(self._cloud_variables.intersection(http.provider.base_url_variables))
        return super().receive(http, number)

    def uncounted_call(self, request: web.Request) -> None:
        self._variables |= self._key_variables(request.headers, request.rel_url.raw_query_string)
        super().uncounted_call(request)

    async def close(self, wait: bool = True) -> None:
        # A program may exit before a stream has ended. The rest is still recorded.
        deadline = time.monotonic() + (_LAST_STREAMS_S if wait and not self.stopped_because else 0)
        while self.routes.in_flight and time.monotonic() < deadline:
            await asyncio.sleep(0.01)
        await self._source.close()
        await super().close()

    def save(self, failure: str | None = None, tools_path: Path | None = None) -> list[str]:
        """Write the cassette, and return what to tell the user. A failed recording raises CannotMeasure.

        With `tools_path`, the tools' traffic goes into a file of its own.
        """
        path = self._path
        # A new salt would change every fingerprint, and give away more bits of each value.
        self._salt = stored_salt(path) or (tools_path and stored_salt(tools_path)) or self._salt
        notes: list[str] = []
        try:
            cassette = self.cassette(notes) if self.routes.calls or self.stopped_because else None
        except CannotMeasure as error:
            cassette, failure = None, " ".join(filter(None, [failure, str(error)]))
        if failure or not cassette:
            causes = " ".join(dict.fromkeys([failure or "", *self.tools.notes[:3], *self.tools.problems[:3]]))
            raise CannotMeasure(
                f"{causes} {path} was {'left as it was' if path.exists() else 'not written'}."
            )
        # First, so that a test whose model cassette is missing is recorded again, whatever stops us.
        if tools_path and (cassette.tools or self.settings.tool_http):
            write_tool_cassette(tools_path, cassette.tools)
        elif tools_path:
            with suppress(OSError):
                tools_path.unlink()
        write_cassette(path, replace(cassette, tools=()) if tools_path else cassette)
        self._ended = True
        calls = sum(bool(each.protocol) for each in cassette.interactions)
        others = len(cassette.interactions) - calls + len(cassette.tools)
        plural = "" if others == 1 else "s"
        uncounted = f" {others} other request{plural} will be replayed, but not counted." if others else ""
        recorded = f"Recorded {calls} model call{'' if calls == 1 else 's'} in {path}.{uncounted}"
        return [*self.secret_notes(), *dict.fromkeys(self.tools.notes), *notes, recorded]

    def keep_paid_calls(self) -> str | None:
        """End the recording. If it was not saved, keep its answered calls beside the cassette, and say so."""
        events, ended, self._ended = self.journal.events, self._ended, True
        paid = [] if ended else [call.number for call in journal.read_calls(events) if call.reply]
        kept = None
        if paid:
            kept = partial_beside(self._path)
            interactions = journal.read_interactions(events, set(paid))
            write_cassette(kept, self._to_store(interactions))
        with self.journal, suppress(OSError):
            self._journal_path.unlink()
        count = (
            "The call that was paid for is"
            if len(paid) == 1
            else f"The {len(paid)} calls that were paid for are"
        )
        return f"{count} kept in {kept}." if kept else None

    def cassette(self, notes: list[str]) -> Cassette:
        """Make the cassette, and add to `notes`. Raises CannotMeasure if it would not be a sound baseline."""
        if self.stopped_because or self.tools.problems:
            raise CannotMeasure(self.stopped_because or self.tools.problems[0])
        kept, retried = sort_attempts(self.journal.events)
        interactions = journal.read_interactions(self.journal.events, kept)
        try:
            calls = read_calls(interactions)
        except WireError as error:
            raise CannotMeasure(f"The recording is not usable: {error}.") from None
        if not any(call.reply for call in calls):
            raise CannotMeasure(why_no_reply(calls))
        if retried:
            notes.append(f"Failed attempts that the program retried, and that are left out: {retried}.")
        notes += require_no_new_failures(calls, self._path)
        return self._to_store(interactions, calls)

    def _to_store(self, interactions: tuple[Interaction, ...], calls: Collection[ModelCall] = ()) -> Cassette:
        deployments = {
            call.request.model: call.reply.model
            for call in calls
            if names_deployment(call.url) and call.reply and call.reply.model not in ("", call.request.model)
        }
        metadata = CassetteMetadata(
            recorded_from="live",
            deployments=deployments | dict(self.settings.deployments),
            redactions=self.settings.rule_names,
            fixed_clocks=tuple(sorted(Clocks.of(self.journal.events).fixed)),
            set_variables=tuple(sorted(self._variables)),
        )
        cassette = Cassette(interactions, metadata, self.tools.exchanges(self.settings.ignore, self._salt))
        return ready_to_store(cassette, self.redactor, self.settings.ignore, self._salt)

    def _key_variables(self, headers: Mapping[str, str], query: str) -> set[str]:
        """The names of the variables whose values a call sent as its key. `check` gives them dummies."""
        sent = " ".join([query, *(value for name, value in headers.items() if _KEY_HEADER.fullmatch(name))])
        if "AWS4-HMAC" in sent:
            return set(AWS_KEY_VARIABLES)
        words = {*sent.split(), *re.findall(r"key=([^&\s]+)", query)}
        held = [*self._dotenv.items(), *os.environ.items()]
        return {name for name, value in held if value in words and _KEY_VARIABLE.fullmatch(name)}
