"""Finds what a framework told the model when it would not run a step's call."""

from itertools import pairwise

from harness.measure.trial_log import TrialLog
from harness.scenario.model import PART, REFERENCE, bare_name

_MAX_QUOTE = 240


def refused_tool_call(log: TrialLog) -> str | None:
    """A sentence about the first call after the last step that came back without having run."""
    if log.scenario.fault:
        return None
    ran = {call.step for call in log.steps}
    missing = [step for step in log.scenario.expected if step.id not in ran]
    last_step = log.steps[-1].t if log.steps else 0.0
    for asked, following in pairwise(call for call in log.generations if call.began > last_step):
        messages = following.request.messages
        if not asked.reply or len(messages) < 2 or messages[-2].role not in ("assistant", "tool"):
            continue
        named = bare_name(" ".join(call.name for call in asked.reply.calls) or asked.reply.text)
        step = next((step for step in missing if bare_name(step.tool) in named), None)
        # Some frameworks join the last good result and the error in one message.
        told = " ".join(REFERENCE.split(messages[-1].text)[-1].lstrip("]").split())
        if step and told and not PART.search(told):
            quote = told if len(told) <= _MAX_QUOTE else f"{told[:_MAX_QUOTE]}..."
            return f'When the model called {step.tool}, it was told: "{quote}"'
    return None
