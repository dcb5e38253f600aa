"""Records and checks a program with no server and no waiting. The clock and the model are simulated."""

import json
import time
from contextlib import suppress
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from harness.guard.cost import prompt_timestamps
from harness.guard.judge import judge
from harness.guard.settings import Settings
from harness.recordings.call import CallReader
from harness.replies.replay.player import Player
from harness.wire.conversation import Reply, ToolCall
from harness.wire.protocols import write_payload

# Long enough to be cached.
POLICY = " ".join(f"Rule {chr(97 + n % 26) * 3} says that refunds need a receipt." for n in range(130))
MARK = {"type": "ephemeral"}
CLAUDE = {"model": "claude-sonnet-4-5", "max_tokens": 9}
TOOLS = [("lookup", "Look it up.", {"type": "object"})]
PROTOCOLS = ("chat", "responses", "messages")


class Clock:
    """Stands in for the time and the sleep of the gateway's watch for clocks."""

    def __init__(self):
        self.set("2026-03-02 09:00:02")

    def set(self, start):
        self.seconds = datetime.fromisoformat(start).replace(tzinfo=UTC).timestamp()

    def now(self, zone=UTC):
        return datetime.fromtimestamp(self.seconds, zone)

    async def sleep(self, seconds):
        self.seconds += seconds


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(
        prompt_timestamps, "time", SimpleNamespace(time=lambda: clock.seconds, localtime=time.gmtime)
    )
    monkeypatch.setattr(prompt_timestamps, "asyncio", clock)
    return clock


class Run:
    """One run of `program`, in which each call takes `step` seconds. With `recorded`, it is a replay."""

    def __init__(self, program, clock, start="2026-03-02 09:00:02", step=0.01, recorded=None):
        clock.set(start)
        self.clock, self.now, self.calls, self.events = clock, clock.now, [], []
        self.process = 1
        self._step, self._reader, self._watch = step, CallReader(), prompt_timestamps.ClockWatch(self.events)
        self._player = recorded and Player(recorded.calls)
        program(self)

    def check(self, program, start="2026-04-07 14:30:11", step=0.01, **settings):
        now = Run(program, self.clock, start, step, self)
        fixed = sorted(prompt_timestamps.Clocks.of(self.events).fixed)
        verdict = judge(self.calls, now.calls, Settings().updated(settings, str), now.events, True, fixed)
        if cost := verdict.cost:
            added = sum(cause.usd for cause in cost.causes)
            assert added == pytest.approx(cost.now_usd - cost.recorded_usd, abs=1e-9)
        return verdict

    def ask(self, messages, tools=(), protocol="chat", **options):
        """Send (role, text) pairs or Chat's messages, and tools as (name, description, schema)."""
        return self.send(protocol, _body(protocol, messages, tools) | options)

    def send(self, protocol, fields):
        body = json.dumps(fields)
        request, number = self._reader.read(protocol, "", body).request, len(self.calls) + 1
        with suppress(StopIteration):
            self._watch.before_reply(request).send(None)
        self.clock.seconds += self._step
        if self._player:
            reply = self._player.play(request).recorded.reply
        elif request.messages[-1].text.startswith("Find"):
            reply = Reply(calls=(ToolCall(f"call_{number}", request.tools[0].name, "{}"),), id=f"r{number}")
        else:
            reply = Reply(text="Noted.", id=f"r{number}")
        payload = write_payload(reply, request)
        self.calls.append(self._reader.read(protocol, "", body, payload, number=number, process=self.process))
        return reply


def _body(protocol, messages, tools):
    turns = [each if isinstance(each, dict) else {"role": each[0], "content": each[1]} for each in messages]
    schema = "input_schema" if protocol == "messages" else "parameters"
    tools = [dict(zip(("name", "description", schema), each, strict=True)) for each in tools]
    if protocol == "chat":
        tools = [{"type": "function", "function": each} for each in tools]
        return {"model": "gpt-4.1", "messages": turns, "tools": tools}
    if protocol == "responses":
        return {"model": "gpt-4.1", "input": turns, "tools": [each | {"type": "function"} for each in tools]}
    system, *earlier, last = (each | {"role": each["role"].replace("system", "user")} for each in turns)
    marked = last | {"content": [{"type": "text", "text": last["content"], "cache_control": MARK}]}
    fields = {"system": system["content"], "messages": [*earlier, marked], "tools": tools}
    return CLAUDE | fields
