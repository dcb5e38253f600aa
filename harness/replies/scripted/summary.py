"""Answers a request to summarise the history with all that it shows, in one wording for everyone."""

import re

from harness.replies.scripted.dialects import Prose, recognise
from harness.replies.scripted.reply_text import account, next_call
from harness.scenario.model import Scenario
from harness.scenario.visible_text import VisibleText
from harness.wire.conversation import Conversation, Reply

_ASKS = re.compile(
    r"\b(summari[sz]e|summary|summaries)\b[^.\n]{0,60}\b(conversations?|history)\b"
    r"|\b(conversation|messages|history)\b[^.\n]{0,40}\b(to summari[sz]e|summary)\b"
    r"|\bsummari[sz]e the context\b",
    re.IGNORECASE,
)
_INTRODUCES = re.compile(r"(here is|this is|the above is) a[^.\n]{0,20} summary[^.\n]*", re.IGNORECASE)


def reply(scenario: Scenario, request: Conversation) -> Reply | None:
    if request.tools or request.output_schema:
        return None
    if not _asks_for_one(scenario, request) or not isinstance(recognise(request, scenario), Prose):
        return None
    visible = VisibleText(request.texts())
    done = scenario.proven_done(visible.references)
    # A summary may replace the task too, and a real model would not know it otherwise.
    lines = [f"Task: {scenario.task}"] if visible.shows(scenario.task) else []
    lines.append(account(scenario, visible, scenario.steps))
    if upcoming := next((step for step in scenario.steps if step.id not in done), None):
        lines.append(next_call(upcoming))
    return Reply("\n".join(filter(None, lines)))


def _asks_for_one(scenario: Scenario, request: Conversation) -> bool:
    """Neither the user's own words count, nor those with which an earlier summary is introduced."""
    prompt = "\n".join(m.text for m in request.messages if m.role not in ("assistant", "tool"))
    for own in (scenario.task, scenario.instructions):
        prompt = prompt.replace(own, "")
    return asks_for_summary(prompt)


def asks_for_summary(prompt: str) -> bool:
    return "summar" in prompt.lower() and bool(_ASKS.search(_INTRODUCES.sub("", prompt)))
