"""Judges one replayed conversation from its journal.

What a check says goes into results that get published. So it names places by number, and quotes no text.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from jsonschema import Draft202012Validator

from harness.journal.events import Answered, Raised, TurnStarted
from harness.measure.checks import calls_paired
from harness.measure.trial_log import TrialLog
from harness.pricing.cache_rules import cache_rule
from harness.scenario.conversation_transcript import Item, Transcript
from harness.scenario.model import Tool, bare_name
from harness.wire.conversation import Conversation
from harness.wire.shared_fields import as_text
from harness.workloads.conversation.items_in_request import ShownItems, shows
from harness.workloads.conversation.player import is_same_call
from harness.workloads.conversation.refused_strict_tools import refused_strict_tools

CHECKS = (
    "no_error",
    "calls_accepted",
    "remembers",
    "turns_finished",
    "same_work",
    "calls_paired",
    "cache_marks",
    "strict_schemas",
)
"""The one that best explains a failure comes first."""

_MOST_CACHE_MARKS = 4
_LOST = {
    "user": "the user's message",
    "text": "the assistant's reply",
    "call": "the assistant's tool call",
    "result": "a tool result",
}
_ERROR_NAME = re.compile(r"(?:\w+\.)*([A-Z]\w{0,60})(?::|$)")


@dataclass
class Judgement:
    problems: dict[str, str] = field(default_factory=dict)
    """By check: the first thing that went wrong."""
    forgetful_calls: int = 0
    finished: bool = True
    """Every recorded reply was played, so its counts are those of the whole conversation."""


def judge(log: TrialLog, transcript: Transcript) -> Judgement:
    items = list(transcript.items())
    found = Judgement()
    if raised := log.first(Raised):
        turn = log.all(TurnStarted)[-1]
        early = "" if any(call.began > turn.t for call in log.calls) else " before it called the model"
        found.problems["no_error"] = f"it raised {error_name(raised.text)} in turn {turn.turn}{early}"
    played = _check_history(log, items, transcript.instructions, found)
    unplayed = [item for index, item in enumerate(items) if index not in played]
    found.finished = not unplayed and not raised
    if not raised:
        ended = (f"it ended turn {item.turn} before the model's last recorded reply" for item in unplayed)
        problems = {
            "turns_finished": next(ended, None) or next(_undelivered(log, transcript), None),
            "same_work": next(_unseen(log, transcript), None),
            "calls_paired": calls_paired(log),
            "cache_marks": next(_too_many_cache_marks(log), None),
            "strict_schemas": next(_refused_schemas(log), None),
        }
        found.problems |= {name: what for name, what in problems.items() if what}
    return found


def error_name(text: str) -> str:
    """The class of an error, without its message, which may quote the conversation."""
    named = _ERROR_NAME.match(text)
    return (
        named[1] if named and named[1].endswith(("Error", "Exception", "Exceeded", "Group")) else "an error"
    )


def _check_history(log: TrialLog, items: list[Item], instructions: str, found: Judgement) -> set[int]:
    """Checks each request against the items before its reply, and returns the items that were played."""
    shown, tools = ShownItems(items, instructions), {tool.name: tool for tool in log.scenario.tools}
    ran = {int(call.step): call for call in log.steps if call.step}
    for index, call in ran.items():
        if not is_same_call(items[index], tools, call.arguments) and _fits_schema(items[index], tools):
            changed = f"it changed the arguments of a tool call in turn {items[index].turn}"
            found.problems.setdefault("calls_accepted", changed)
    played = {index for index, item in enumerate(items) if item.kind == "user"}
    never_given: set[int] = set()
    seen: set[int] = set()
    for request in log.generations:
        if not request.played:
            continue
        start, end = request.played
        reply = items[start].reply
        assert reply
        expected = sorted(played.intersection(range(start)).difference(never_given, reply.not_shown))
        missing = shown.missing(request.request, expected)
        new_results = [index for index in expected if items[index].kind == "result" and index not in seen]
        # A framework may answer a call from its cache, if an earlier one had the same result.
        refused = [
            index
            for index in new_results
            if index - 1 not in ran
            and (
                index in missing
                or not any(_is_repeat(items[index], items[each]) for each in ran if each < index)
            )
        ]
        for index in refused:
            never_given.update((index - 1, index))
            if _fits_schema(items[index], tools):
                rejected = (
                    f"it did not run a tool call of turn {items[index].turn} that fits the tool's schema"
                )
                found.problems.setdefault("calls_accepted", rejected)
        if lost := [items[index] for index in missing if index not in never_given]:
            found.forgetful_calls += 1
            # A call goes with its result, and the result is what matters.
            first = next((item for item in lost[:2] if item.kind != "call"), lost[0])
            forgot = (
                f"it forgot {_LOST[first.kind]} of turn {first.turn}, "
                f"which its request in turn {items[start].turn} no longer showed"
            )
            cut = f"it never showed the model the whole of a tool result of turn {first.turn}"
            is_new = any(first is items[index] for index in new_results)
            found.problems.setdefault("remembers", cut if is_new else forgot)
        seen.update(set(expected).difference(missing))
        played.update(range(start, end))
    return played


def _is_repeat(item: Item, earlier: Item) -> bool:
    one, other = item.call, earlier.call
    assert one and other
    return (one.tool, one.values, one.result) == (other.tool, other.values, other.result)


def _fits_schema(item: Item, tools: dict[str, Tool]) -> bool:
    """Whether a recorded call fits its tool's schema. A framework may refuse one that does not."""
    assert item.call
    # A schema from a recording can be broken in any way, and then says nothing against the call.
    with suppress(Exception):
        return Draft202012Validator(tools[item.call.tool].parameters).is_valid(item.call.values)
    return True


def _too_many_cache_marks(log: TrialLog) -> Iterator[str]:
    """Name requests with more cache marks than Anthropic and Bedrock take. They would look cheap."""
    for call in log.generations:
        rule, marks = cache_rule(call.request), len(set(call.request.cache_breakpoints))
        if rule and rule.ends == "at a mark" and marks > _MOST_CACHE_MARKS:
            yield f"a request has {marks} cache marks, and the provider refuses more than {_MOST_CACHE_MARKS}"


def _refused_schemas(log: TrialLog) -> Iterator[str]:
    steps = [call for call in log.generations if call.played]
    # The last request has the tools that a framework loads late.
    for call in steps[:1] + steps[1:][-1:]:
        for fault in refused_strict_tools(call.request, call.body):
            yield f"it marked a tool as strict that has {fault}, and the provider refuses such a request"


def _undelivered(log: TrialLog, transcript: Transcript) -> Iterator[str]:
    answers: dict[int, str] = {}
    number = 0
    for event in log.events:
        if isinstance(event, TurnStarted):
            number = event.turn
        elif isinstance(event, Answered):
            answers[number] = event.text
    for number, turn in enumerate(transcript.turns, 1):
        last = turn.replies[-1]
        if number not in answers or not (last.calls or shows(answers[number], last.text)):
            yield f"the user did not get the model's reply in turn {number}"


def _unseen(log: TrialLog, transcript: Transcript) -> Iterator[str]:
    """What the model was to be given, and was not."""
    steps = [call.request for call in log.generations if call.played]
    if any(request.model != transcript.model for request in steps):
        yield "it asked for another model"
    for prompts in {_prompts(request)[:2] for request in steps}:
        if not any(shows(text, transcript.instructions) for text in prompts or [""]):
            yield "a request lacks the instructions"
    if not steps:
        return
    offered = {bare_name(tool.name): tool for request in (steps[0], steps[-1]) for tool in request.tools}
    prompt = "\n".join(_prompts(steps[0]))
    # A framework may only name its tools until the model asks for one.
    described = any(reply.calls for reply in transcript.replies)
    for number, tool in enumerate(log.scenario.tools, 1):
        sent = offered.get(bare_name(tool.name))
        texts = [sent.description, as_text(sent.parameters), prompt] if sent else [prompt]
        if not sent and bare_name(tool.name) not in bare_name(prompt):
            yield f"the model never saw tool {number}"
        elif sent or described:
            if not any(shows(text, tool.description) for text in texts):
                yield f"the model never saw the description of tool {number}"
            if not all(any(shows(text, name) for text in texts) for name in tool.parameters["properties"]):
                yield f"the model never saw a parameter of tool {number}"


def _prompts(request: Conversation) -> tuple[str, ...]:
    return tuple(message.text for message in request.messages if message.role not in ("assistant", "tool"))
