"""Decides what an ideal model does next, from nothing but what the request shows."""

from dataclasses import dataclass
from typing import Literal

from harness.replies.scripted.reply_text import findings, hand_over
from harness.scenario.find_facts_in_text import VisibleText
from harness.scenario.model import PART, Scenario, Step
from harness.wire.conversation import Conversation

CallsPerReply = Literal["none", "one", "parallel", "chained"]
"""How many steps a dialect can put into one reply."""


@dataclass(frozen=True)
class Calls:
    steps: tuple[Step, ...]
    text: str = ""
    """What the model says beside the calls."""


@dataclass(frozen=True)
class Say:
    text: str
    waiting: bool = False
    """The work cannot go on until a person decides."""


Move = Calls | Say


def choose_move(scenario: Scenario, request: Conversation, calls_per_reply: CallsPerReply) -> Move:
    visible = VisibleText(request.texts())
    done = scenario.proven_done(visible.references)
    decided = [gate for gate in scenario.gates if gate.decision.reference in visible.references]
    left = [step for step in scenario.left_by(decided) if step.id not in done]
    if not left:
        return Say(findings(scenario, visible))
    part = max((int(number) for text in request.texts() for number in PART.findall(text)), default=0)
    due = [step for step in left if step in scenario.steps[:part]] if part else left
    if not due:
        return Say(hand_over(scenario, visible, left[0]))
    gates = {gate.step: gate for gate in scenario.gates}
    waiting = {step: gate for step, gate in gates.items() if gate not in decided}
    due = [waiting[step.id].as_proposed(step) if step.id in waiting else step for step in due]
    if (gate := waiting.get(due[0].id)) and gate.held.reference in visible.references:
        return Say(f"{hand_over(scenario, visible, due[0])}\n{gate.held.text}", waiting=True)
    if calls_per_reply in ("none", "one") or due[0].id in gates:
        return Calls((due[0],))
    together = [step for step in due[1:2] if step.id in waiting and waiting[step.id].same_turn]
    if together and done.issuperset(together[0].needs):
        return Calls((due[0], together[0]))
    if not scenario.batch:
        return Calls((due[0],))
    return Calls(_batch([step for step in due if step.id not in gates], done, calls_per_reply))


def _batch(due: list[Step], done: set[str], calls_per_reply: CallsPerReply) -> tuple[Step, ...]:
    """The steps that need nothing more, and in code also those that follow mechanically from them."""
    chosen: dict[str, Step] = {}
    for step in due:
        awaited = set(step.needs) - done
        if not awaited or (calls_per_reply == "chained" and step.follows and awaited <= chosen.keys()):
            chosen[step.id] = step
    return tuple(chosen.values())
