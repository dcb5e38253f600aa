"""Answers what a memory asks of the model for itself, from the request alone and with no opinion.

It files everything in one place, finds all notes equally important, rewrites no query and drops no note.
So what is recalled depends on the embedder and the framework, and never on knowing the scenario's queries.
"""

import json

from harness.replies.scripted.specialists.structured import neutral
from harness.scenario.model import Scenario
from harness.scenario.visible_text import VisibleText
from harness.wire.conversation import Conversation, Reply


def reply(scenario: Scenario, request: Conversation) -> Reply | None:
    if not scenario.memory or request.tools:
        return None
    visible = VisibleText(request.texts())
    if request.output_schema:
        facts = [fact.text for fact in scenario.facts if visible.shows(fact.text)]
        said = {"memories": facts, "suggested_scope": "/", "complexity": "simple", "insert_new": True}
        return Reply(json.dumps(neutral(request.output_schema.schema, said), ensure_ascii=False))
    # Notes without the agent's instructions are search results that the model is to look over.
    notes = [text for text in scenario.memory.texts if visible.shows(text)]
    return Reply("\n".join(notes)) if notes and not visible.shows(scenario.instructions) else None
