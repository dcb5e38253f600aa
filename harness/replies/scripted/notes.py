"""Plays a node of an explicit graph, which is told that it sees only its latest call and must take notes."""

from dataclasses import replace

from harness.replies.scripted.dialects import NativeCalls, recognise, standing_texts
from harness.replies.scripted.next_step import Calls, choose_move
from harness.replies.scripted.reply_text import account
from harness.scenario.model import Scenario
from harness.scenario.visible_text import VisibleText
from harness.wire.conversation import Conversation, Reply

_ASKS_FOR_NOTES = "You see only your latest tool call"


def reply(scenario: Scenario, request: Conversation) -> Reply | None:
    if not any(_ASKS_FOR_NOTES in text for text in standing_texts(request)):
        return None
    dialect = recognise(request, scenario)
    if not isinstance(dialect, NativeCalls):
        return None
    returned = VisibleText(message.text for message in request.messages if message.role == "tool").references
    note = account(
        scenario, VisibleText(request.texts()), [s for s in scenario.steps if s.reference in returned]
    )
    move = choose_move(scenario, request, dialect.reach)
    return replace(dialect.write(move), text=note) if isinstance(move, Calls) else Reply(note)
