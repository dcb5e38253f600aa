"""The session of `check`: it answers a program from a cassette, and has its journal judged."""

import asyncio
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

from harness.cassette.model import Cassette, CassetteMetadata
from harness.cassette.read import read_cassette, read_tool_cassette
from harness.cassette.redact.existing_cassette import ready_to_replay
from harness.cassette.redact.final_pass import ready_to_store
from harness.cassette.write import public_url, write_cassette, write_tool_cassette
from harness.errors import BadInput
from harness.gateway.model_routes import ModelRoutes
from harness.gateway.response_writer import ResponseWriter
from harness.guard.cost.prompt_timestamps import Clocks
from harness.guard.judge import judge
from harness.guard.pair_calls import Comparison, as_deployed
from harness.guard.rules.budget import require_prices
from harness.guard.session import ProgramSession, new_redactor
from harness.guard.settings import Settings
from harness.guard.traffic.tool_player import ToolPlayer
from harness.guard.verdict import Verdict
from harness.journal.events import Raised, Response, ToolRequestRefused
from harness.journal.write import Journal
from harness.recordings.call import ModelCall
from harness.recordings.formats import journal as journal_format
from harness.recordings.formats.vcr import read_calls
from harness.replies.replay import RenamingReplay
from harness.replies.replay.player import Player
from harness.replies.source import Answer, HttpRequest, MustStop, ReplySource, Unanswerable
from harness.tokens import count_request
from harness.wire.conversation import WireError

MAX_TOOL_REFUSALS = 200
KILL_DELAY_S = 0.2
"""How long a request is held before the kill. A real model leaves a background saver at least that."""


class Checker(ProgramSession):
    tools: ToolPlayer

    def __init__(
        self,
        path: Path,
        settings: Settings,
        kill_at: float | None = None,
        journal: Journal | None = None,
        tools_path: Path | None = None,
    ) -> None:
        """`tools_path` is a file that holds the tools' traffic apart."""
        self._stored, self._tools_path = read_cassette(path), tools_path
        if tools_path:
            self._stored = replace(self._stored, tools=read_tool_cassette(tools_path))
        self._metadata = self._stored.metadata or CassetteMetadata(recorded_from="live")
        redactor = new_redactor(settings)
        try:
            self._cassette = ready_to_replay(self._stored, redactor)
            self.recorded = read_calls(self._cassette.interactions, self._metadata)
        except WireError as error:
            raise BadInput(f"{path}: {error}.") from None
        answered = sum(bool(call.reply) for call in self.recorded)
        if not answered:
            raise BadInput(f"{path}: the cassette holds no model call that succeeded, so it is no baseline.")
        settings = replace(settings, deployments=self._metadata.deployments | dict(settings.deployments))
        super().__init__(settings, 2 * len(self.recorded) + 20, journal)
        self.redactor = redactor
        # Before the first reply, so that bad settings stop the program before its tools have run.
        require_prices(self.recorded, settings)
        # Counting loads a vocabulary, which is slow, and fills a cache. Now the program is still starting.
        self.longest_prompt = max(
            count_request(call.request).total for call in as_deployed(self.recorded, settings)
        )
        player = Player(self.recorded, settings.ignore)
        self._replay = RenamingReplay(player, self._cassette.interactions, self.redactor)
        self.routes = ModelRoutes(self, self._replay)
        # The program gets what the file holds, also where a newer rule would hide it.
        exchanges = [
            replace(redacted, body=stored.body)
            for stored, redacted in zip(self._stored.tools, self._cassette.tools, strict=True)
        ]
        self.tools = ToolPlayer(
            exchanges, settings.ignore, new_redactor(settings), self.redactor, self._refused_tool
        )
        self.model_hosts = {urlsplit(call.url).hostname or "" for call in self.recorded}
        self.base_urls = {
            each.url.partition("?")[0] for each in self._stored.interactions if not each.protocol
        }
        self._tool_refusals = 0
        self._replies_before_kill = (
            None if kill_at is None else min(int(answered * kill_at / 100), answered - 1)
        )
        self._restarted = asyncio.Event()

    async def deliver(
        self, source: ReplySource, call: ModelCall, http: HttpRequest, writer: ResponseWriter
    ) -> Answer | None:
        answer = await super().deliver(source, call, http, writer)
        if self._replies_before_kill is None or answer is None:
            return answer
        if self._replies_before_kill:
            self._replies_before_kill -= answer.payload.ok
            return answer
        await asyncio.sleep(KILL_DELAY_S)
        if not self._restarted.is_set():
            self.kill_due.set()
        await self._restarted.wait()
        return None

    def restart(self, killed_at: float) -> None:
        super().restart(killed_at)
        self._replay.restart()
        self.tools.restart()
        self._replies_before_kill = None
        self._restarted.set()

    def unserved(self, method: str, path: str) -> Answer:
        raise Unanswerable(f"The cassette holds no answer to {method} {public_url(f'/{path}')}.")

    def _refused_tool(self, host: str, reason: str) -> None:
        seen = self._metadata.set_variables is not None or self._tools_path is not None
        self.append_new(ToolRequestRefused, host=host, reason=reason, traffic_was_recorded=seen)
        self._tool_refusals += 1
        if self._tool_refusals > MAX_TOOL_REFUSALS:
            self.refused(
                MustStop(f"The program was stopped after {MAX_TOOL_REFUSALS} refused requests."), None
            )

    def verdict(self, failure: str | None = None) -> Verdict:
        """Judge the journal. `failure` says that the program ended badly, or made no call."""
        if failure:
            self.append_new(Raised, text=failure)
        events = self.journal.events
        verdict = judge(
            self.recorded,
            journal_format.read_calls(events),
            self.settings,
            events,
            fixed_clocks=self._metadata.fixed_clocks,
        )
        if self._stored.metadata or all(each.protocol for each in self._stored.interactions):
            return verdict
        lossy = "another tool recorded it, and its traffic that is no model call would be lost"
        return verdict.model_copy(update={"no_update_because": verdict.no_update_because or lossy})

    def comparison(self) -> Comparison:
        """The run's calls, each paired with the recorded one."""
        events = self.journal.events
        now = journal_format.read_calls(events)
        return Comparison(self.recorded, now, self.settings, events, fixed_clocks=self._metadata.fixed_clocks)

    def missing_rules(self, path: Path, update: bool) -> list[str]:
        """A warning if the cassette was recorded with redaction rules that are not given now."""
        missing = sorted(set(self._metadata.redactions) - set(self.settings.rule_names))
        message = f"{path} was recorded with redaction rules that are not given now: {', '.join(missing)}."
        if missing and update:
            raise BadInput(f"{message} An update would save what they hide.")
        return [message] if missing else []

    def update(self, verdict: Verdict, path: Path) -> tuple[Verdict, list[str]]:
        """Write this run's requests and the replies that they got as the cassette, where that is sound."""
        if why_not := verdict.no_update_because:
            return verdict, [f"{path} was not updated, because {why_not}."]
        responses = {each.call: each.match for each in self.journal.events if isinstance(each, Response)}
        repeats = "repeat" in responses.values()
        repriced = (verdict.cost and verdict.cost.causes) or not verdict.passed
        changed = bool(
            verdict.drifted_calls or verdict.unplayed_calls or repeats or verdict.first_growth or repriced
        )
        rules = self.settings.rule_names
        if not changed and set(self._metadata.redactions) == set(rules) and self._cassette == self._stored:
            return verdict, [f"{path} needs no update."]
        stale = verdict.stale or changed
        metadata = self._metadata.model_copy(
            update={
                "stale": stale,
                "deployments": self.settings.deployments,
                "redactions": rules,
                "fixed_clocks": tuple(sorted(Clocks.of(self.journal.events).fixed)),
            }
        )
        interactions = journal_format.read_interactions(self.journal.events, responses)
        cassette = Cassette(interactions, metadata, self._cassette.tools)
        cassette = ready_to_store(cassette, self.redactor, self.settings.ignore)
        if self._tools_path:
            write_tool_cassette(self._tools_path, cassette.tools)
        write_cassette(path, replace(cassette, tools=()) if self._tools_path else cassette)
        return verdict.model_copy(update={"updated": True, "exit_code": 0, "stale": stale}), [
            *self.secret_notes(),
            f"Updated {path} with the new requests.{' Its replies are marked as stale.' if stale else ''}",
        ]
