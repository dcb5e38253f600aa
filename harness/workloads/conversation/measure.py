"""Measures a trial of conversations from its journal, one conversation at a time."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from statistics import mean, median

from harness.journal.events import (
    Answered,
    ConversationEnded,
    ConversationStarted,
    Event,
    Observed,
    Opened,
    Stopped,
)
from harness.measure.call_metrics import thinking_findings
from harness.measure.cost_metrics import cost_metrics
from harness.measure.outcome import Outcome
from harness.measure.shared_prompt_cache_cost import SharedCache, total_cost
from harness.measure.timing import timing
from harness.measure.trial_log import TrialLog
from harness.measure.usage import combine, count_usage, find_prices
from harness.measure.usage_totals import UsageTotals
from harness.pricing.prices import Price
from harness.recordings.call import ModelCall
from harness.scenario.conversation_transcript import TRANSCRIPT, Transcript
from harness.scenario.model import Scenario
from harness.tokens.categories import OwnText
from harness.wire.conversation import ProtocolName, WireError
from harness.workloads.conversation.checks import CHECKS, error_name, judge
from harness.workloads.conversation.player import scenario_of
from harness.workloads.conversation.schema_and_option_changes import RequestChanges

_MOST_REASONS = 2


def measure_conversations(opened: Opened, events: Iterable[Event]) -> Outcome:
    scenario = Scenario.model_validate(opened.scenario)
    assert scenario.conversations
    rest: list[Event] = [opened]
    tally = _Tally()
    try:
        for transcript, own in _by_conversation(events, rest):
            alone = opened.model_copy(update={"scenario": scenario_of(transcript, scenario).model_dump()})
            tally.add(TrialLog([alone, *own]), transcript)
    except WireError:
        return Outcome("error", "A reply cannot be read.")
    whole = TrialLog(rest)
    if unable := whole.observed("unsupported") or tally.unsupported:
        return Outcome("unsupported", unable[0].text)
    stopped = whole.first(Stopped)
    if stopped and stopped.status == "error":
        return Outcome("error", _without_quotes(stopped.reason))
    if not stopped and tally.ended < scenario.conversations.count:
        return Outcome("error", "The adapter exited before it was told that there are no more turns.")
    return tally.outcome(whole, stopped, scenario.conversations.count)


def transcript_of(started: ConversationStarted) -> Transcript:
    return TRANSCRIPT.validate_python(started.transcript)


def own_text_of(transcript: Transcript) -> OwnText:
    return OwnText(
        texts=(transcript.instructions, *(turn.user for turn in transcript.turns)),
        tools=transcript.tools,
        results=tuple(call.result for reply in transcript.replies for call in reply.calls),
    )


def _by_conversation(events: Iterable[Event], rest: list[Event]) -> Iterator[tuple[Transcript, list[Event]]]:
    """Each conversation with its events. Those of the trial as a whole are added to `rest`."""
    current: tuple[Transcript, list[Event]] | None = None
    run = 0
    for event in events:
        if isinstance(event, ConversationStarted):
            if current:
                yield current
            current, run = (transcript_of(event), []), event.run
        elif not event.run:
            rest.append(event)
        elif current and event.run == run:
            current[1].append(event)
    if current:
        yield current


def _without_quotes(reason: str) -> str:
    """Cut an error's reason at its colon, after which it quotes the adapter's output or a request."""
    cause, colon, detail = re.sub(r"/tools/\S+", "a tool", reason).partition(": ")
    if not colon or cause == "The adapter hung":
        return cause + colon + detail
    return f"{cause}: {error_name(detail)}. Its message is in the log and the journal."


class _Tally:
    """What is kept of each conversation once it is measured."""

    def __init__(self) -> None:
        self.ended = 0
        self.unsupported: list[Observed] = []
        self._usages: list[UsageTotals] = []
        self._shared_cache = SharedCache()
        self._shared_costs: list[float | None] = []
        self._problems: dict[str, list[str]] = {name: [] for name in CHECKS}
        self._counts = dict.fromkeys(
            ("failed_requests", "embedding_calls", "unrecorded_calls", "forgetful_calls", "turns"), 0
        )
        self._finished = 0
        self._first_failed: int | None = None
        self._bills: list[int | None] = []
        self._first_request: dict[str, float] = {}
        self._stores: dict[str, list[float]] = {"session_bytes": [], "session_ms": []}
        self._changes = RequestChanges()
        self._thinking: dict[str, str] = {}
        self._protocol: ProtocolName | None = None

    def add(self, log: TrialLog, transcript: Transcript) -> None:
        judgement = judge(log, transcript)
        if log.opened.trims_history:
            judgement.problems.pop("remembers", None)
        if judgement.problems and self._first_failed is None:
            self._first_failed = len(self._usages) + 1
        for check, problem in judgement.problems.items():
            self._problems[check].append(f"In {transcript.name}, {problem}.")
        steps = [call for call in log.generations if call.played]
        if steps and not self._usages:
            count = steps[0].count
            self._first_request = {
                "first_request_tokens": count.total,
                "system_prompt_tokens": count.system,
                "tool_schema_tokens": count.tool_schemas,
            }
        calls = _billed_calls(log, transcript)
        prices = find_prices(calls, list(map(Price.model_validate, log.opened.prices)))
        self._usages.append(_usage(calls, prices))
        self._shared_costs.append(
            total_cost(each.cost_usd for each in self._shared_cache.price(calls, prices))
        )
        self._counts["failed_requests"] += sum(call.failed for call in log.calls)
        self._counts["embedding_calls"] += self._usages[-1].embedding_calls
        self._counts["unrecorded_calls"] += len(log.generations) - len(steps)
        self._counts["forgetful_calls"] += judgement.forgetful_calls
        self._counts["turns"] += len(transcript.turns)
        self._finished += judgement.finished
        self._bills += [reply.billed_input_tokens for reply in transcript.replies]
        self._changes.add(log)
        self._thinking = self._thinking or thinking_findings(log)
        self._protocol = self._protocol or next((call.protocol for call in steps), None)
        self.unsupported += log.observed("unsupported")
        if ended := log.first(ConversationEnded):
            self.ended += 1
            if judgement.finished:
                self._add_store(log, ended)

    def _add_store(self, log: TrialLog, ended: ConversationEnded) -> None:
        told = log.observed("stored_bytes")
        if stored := told[-1].number if told else ended.stored_bytes:
            self._stores["session_bytes"].append(stored)
        if times := [each.store_ms for each in log.all(Answered) if each.store_ms is not None]:
            self._stores["session_ms"].append(mean(times))

    def outcome(self, whole: TrialLog, stopped: Stopped | None, conversations: int) -> Outcome:
        problems = dict(self._problems)
        if whole.opened.trims_history:
            del problems["remembers"]
        reasons = [
            found[0]
            + (f" That happened in {len(found)} of {conversations} conversations." if found[1:] else "")
            for found in problems.values()
            if found
        ]
        reason = " ".join([stopped.reason] if stopped else reasons[:_MOST_REASONS]) or None
        usage = combine(self._usages)
        return Outcome(
            status="failed" if reason else "ok",
            reason=reason,
            checks={name: not found for name, found in problems.items()},
            metrics=self._metrics(usage, conversations) | {n: round(v, 4) for n, v in timing(whole).items()},
            weight=usage,
            findings=self._changes.findings() | self._thinking,
            protocol=self._protocol,
            call_tokens=tuple(call.input_tokens or 0 for call in usage.calls),
            conversation_tokens=tuple(each.input_tokens or 0 for each in self._usages),
            failed_conversation=self._first_failed,
        )

    def _metrics(self, usage: UsageTotals, conversations: int) -> dict[str, float]:
        figures: dict[str, float] = {
            "conversations": conversations,
            "unfinished_conversations": conversations - self._finished,
            "roundtrips": usage.model_calls,
            "input_tokens": usage.input_tokens or 0,
            "output_tokens": usage.output_tokens or 0,
            **self._counts,
            **self._first_request,
            # Prompts are not split by author, which would double the time to measure them.
            **{name: value for name, value in cost_metrics(usage).items() if not name.startswith("part_")},
            **self._changes.metrics(),
            **{name: round(median(each), 4) for name, each in self._stores.items() if each},
        }
        # A bill for only some of the calls would pass for the bill of all.
        if len(self._usages) == conversations and None not in self._bills:
            figures["recorded_input_tokens"] = sum(filter(None, self._bills))
        if (shared := total_cost(self._shared_costs)) is not None:
            figures["shared_cache_cost_usd"] = shared
        for name in ("cost", "cached_cost", "shared_cache_cost"):
            if f"{name}_usd" in figures and self._finished == conversations:
                each = figures[f"{name}_usd"] / conversations
                figures[f"{name}_per_1000_conversations_usd"] = round(1000 * each, 7)
        return figures


def _billed_calls(log: TrialLog, transcript: Transcript) -> list[ModelCall]:
    items = list(transcript.items())
    calls = []
    for call in log.billed_calls:
        start = call.played[0] if call.played else None
        reply = items[start].reply if start and items[start - 1].reply is not items[start].reply else None
        calls.append(
            replace(
                in_call_order(call), process=1, hidden_output_tokens=reply.reasoning_tokens if reply else 0
            )
        )
    return calls


def _usage(calls: list[ModelCall], prices: dict[str, Price]) -> UsageTotals:
    """Count one conversation, quoting none of it. The cache starts empty, and lasts across restarts."""
    usage = count_usage(calls, None, prices)
    unquoted = tuple(each.model_copy(update={"was": "", "now": ""}) for each in usage.prefix_breaks)
    return usage.model_copy(update={"agents": (), "prefix_breaks": unquoted})


def in_call_order(call: ModelCall) -> ModelCall:
    """The call with the results of parallel tool calls in the order of those calls.

    Some frameworks send them as they finish. That moves a count by a token, and counts have to repeat.
    """
    messages = list(call.request.messages)
    for index, message in enumerate(messages):
        if len(message.calls) > 1:
            place = slice(index + 1, index + 1 + len(message.calls))
            results = {each.call_id: each for each in messages[place]}
            if len(results) == len(message.calls) and results.keys() == {each.id for each in message.calls}:
                messages[place] = [results[each.id] for each in message.calls]
    ordered = tuple(messages)
    return (
        call
        if ordered == call.request.messages
        else replace(call, parsed=replace(call.request, messages=ordered))
    )
