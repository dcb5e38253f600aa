"""Answers requests to summarise the history or to take notes on it."""

import re
from dataclasses import replace

from harness.replies.scripted.dialects import NativeCalls, Prose, recognise, standing_texts
from harness.replies.scripted.next_step import Calls, choose_move
from harness.replies.scripted.reply_text import next_call, progress_report
from harness.scenario.find_facts_in_text import VisibleText
from harness.scenario.model import Scenario
from harness.wire.conversation import Conversation, Reply

_ASKS = re.compile(
    r"\b(summari[sz]e|summary|summaries)\b[^.\n]{0,60}\b(conversations?|history)\b"
    r"|\b(conversation|messages|history)\b[^.\n]{0,40}\b(to summari[sz]e|summary)\b"
    r"|\bsummari[sz]e the context\b",
    re.IGNORECASE,
)
_ASKS_FOR_NOTES = "You see only your latest tool call"
_INTRODUCES = re.compile(r"(here is|this is|the above is) a[^.\n]{0,20} summary[^.\n]*", re.IGNORECASE)


def summary_reply(scenario: Scenario, request: Conversation) -> Reply | None:
    if request.tools or request.output_schema:
        return None
    if not _asks_for_one(scenario, request) or not isinstance(recognise(request, scenario), Prose):
        return None
    visible = VisibleText(request.texts())
    done = scenario.proven_done(visible.references)
    # A summary may replace the task too, and a real model would not know it otherwise.
    lines = [f"Task: {scenario.task}"] if visible.shows(scenario.task) else []
    lines.append(progress_report(scenario, visible, scenario.steps))
    if upcoming := next((step for step in scenario.steps if step.id not in done), None):
        lines.append(next_call(upcoming))
    return Reply("\n".join(filter(None, lines)))


def _asks_for_one(scenario: Scenario, request: Conversation) -> bool:
    """Whether the framework asks for a summary. The user's own words do not count."""
    prompt = "\n".join(m.text for m in request.messages if m.role not in ("assistant", "tool"))
    for own in (scenario.task, scenario.instructions):
        prompt = prompt.replace(own, "")
    return asks_for_summary(prompt)


def asks_for_summary(prompt: str) -> bool:
    return "summar" in prompt.lower() and bool(_ASKS.search(_INTRODUCES.sub("", prompt)))


def notes_reply(scenario: Scenario, request: Conversation) -> Reply | None:
    """Answer a node of an explicit graph, which is told that it sees only its latest call."""
    if not any(_ASKS_FOR_NOTES in text for text in standing_texts(request)):
        return None
    dialect = recognise(request, scenario)
    if not isinstance(dialect, NativeCalls):
        return None
    returned = VisibleText(message.text for message in request.messages if message.role == "tool").references
    note = progress_report(
        scenario, VisibleText(request.texts()), [s for s in scenario.steps if s.reference in returned]
    )
    move = choose_move(scenario, request, dialect.calls_per_reply)
    return replace(dialect.write(move), text=note) if isinstance(move, Calls) else Reply(note)
