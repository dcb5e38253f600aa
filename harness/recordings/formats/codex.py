"""The rollouts in which Codex keeps its sessions."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from harness.recordings.call import ModelCall
from harness.recordings.formats.read_json_values import Source
from harness.recordings.formats.recording import Recording
from harness.recordings.formats.times import read_time
from harness.wire.billing_fields import read_priced_options
from harness.wire.conversation import PricedOptions, Reply, Usage
from harness.wire.logged.calls import guess_protocol
from harness.wire.logged.usage import read_logged_usage
from harness.wire.logged.values import Fields, fields_of, text_of

NAME = "Codex rollouts"

_MISSING = "Codex does not log its tool definitions"
_PROTOCOL = guess_protocol("", "resp_")
_KINDS = ("session_meta", "turn_context", "event_msg", "response_item", "token_usage_record", "compacted")
_NEEDED = (b'"input_tokens"', b'"turn_context"', b'"session_meta"', b'"thread_settings"')
_NOTHING = Usage(0, 0)


@dataclass
class _Entry:
    """A call. Newer releases write it twice: with its reply's id, and with the session's running total."""

    call: ModelCall
    reply_id: str = ""
    running_total: Usage | None = None


def detect(record: Fields) -> bool:
    return record.get("type") in _KINDS and isinstance(record.get("payload"), dict)


def read(sources: Sequence[Source]) -> Recording:
    """A fork begins with a copy of its parent's counts, under new times. Those count once."""
    rollouts = [_Rollout(source) for source in sources]
    parents = {each.session: each.forked_from for each in rollouts if each.forked_from}
    calls = []
    seen: set[Hashable] = set()
    for rollout in sorted(rollouts, key=lambda each: len(_lineage(each.session, parents))):
        origin = _lineage(rollout.session, parents)[-1]
        for entry in rollout.entries:
            total = entry.running_total and (origin, entry.running_total, entry.call.billed)
            keys = {key for key in (entry.reply_id, total) if key}
            if seen.isdisjoint(keys):
                reply = entry.call.reply and replace(entry.call.reply, id=entry.reply_id)
                calls.append(replace(entry.call, reply=reply) if entry.reply_id else entry.call)
            seen |= keys
    return Recording(calls)


def _lineage(session: str, parents: dict[str, str]) -> list[str]:
    line = [session]
    while (parent := parents.get(line[-1])) and parent not in line:
        line.append(parent)
    return line


class _Rollout:
    def __init__(self, source: Source) -> None:
        self.session = self.forked_from = ""
        self.entries: list[_Entry] = []
        self._agent = self._model = ""
        self._served = PricedOptions()
        self._total = _NOTHING
        self._name = source.path.name
        for line, record in source.records(_NEEDED):
            with source.errors_at(line):
                self._take(record, fields_of(record, "payload"))
        self.session = self.session or str(source.path)

    def _take(self, record: Fields, payload: Fields) -> None:
        if record.get("type") == "session_meta":
            self._begin(payload)
        elif record.get("type") == "turn_context" or "thread_settings" in payload:
            settings = fields_of(payload, "thread_settings") or payload
            self._model = text_of(settings, "model") or self._model
            self._served = read_priced_options(settings) if "service_tier" in settings else self._served
        elif record.get("type") == "token_usage_record":
            if entry := self._entry(record, read_logged_usage(fields_of(payload, "usage")), "reply_id"):
                entry.reply_id = text_of(payload, "response_id")
        elif payload.get("type") == "token_count":
            self._count(record, fields_of(payload, "info"))

    def _begin(self, payload: Fields) -> None:
        session = text_of(payload, "id")
        if not self.session:
            self.session, self.forked_from = session, text_of(payload, "forked_from_id")
            is_subagent = "subagent" in fields_of(payload, "source")
            self._agent = text_of(payload, "agent_role", "agent_nickname") or (
                "subagent" if is_subagent else ""
            )
        elif session != self.session:
            self.forked_from = self.forked_from or session

    def _count(self, record: Fields, info: Fields) -> None:
        """The event comes again, with the same running total, whenever the rate limits are refreshed."""
        before, total = self._total, read_logged_usage(fields_of(info, "total_token_usage"))
        if total is None or total == before:
            return
        self._total = total
        if "last_token_usage" in info:
            usage = read_logged_usage(fields_of(info, "last_token_usage"))
        else:
            usage = _growth(before if total.input_tokens >= before.input_tokens else _NOTHING, total)
        if entry := self._entry(record, usage, "running_total"):
            entry.running_total = total

    def _entry(self, record: Fields, usage: Usage | None, field: str) -> _Entry | None:
        """The latest entry if it is this call and still lacks the field, or else a new one."""
        if usage is None:
            return None
        if self.entries and self.entries[-1].call.billed == usage and not getattr(self.entries[-1], field):
            return self.entries[-1]
        call = ModelCall(
            _PROTOCOL,
            None,
            Reply(usage=usage, model=self._model, served=self._served),
            conversation=self.session or self._name,
            agent=self._agent,
            timestamp=read_time(record.get("timestamp")),
            missing=_MISSING,
        )
        self.entries.append(_Entry(call))
        return self.entries[-1]


def _growth(before: Usage, now: Usage) -> Usage:
    counts = ("input_tokens", "output_tokens", "cached_tokens", "cache_write_tokens", "reasoning_tokens")
    sent, written, read, stored, reasoning = (max(0, getattr(now, n) - getattr(before, n)) for n in counts)
    return Usage(sent, written, read, stored, reasoning)
