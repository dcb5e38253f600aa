"""Says what a request shows of a team: whose request it is, and whose turn."""

from harness.replies.scripted.dialects import standing_texts
from harness.scenario.model import Scenario
from harness.scenario.visible_text import VisibleText
from harness.wire.conversation import Conversation
from harness.workloads.team.spec import Role, Team

PASS = "I have nothing to add."
"""What the scripted model says when it is asked out of turn."""


def role_of(team: Team, request: Conversation) -> Role | None:
    """None for whoever coordinates: a supervisor, a manager, or the call that picks a speaker."""
    visible = VisibleText(standing_texts(request))
    shown = [role for role in team.roles if visible.shows(role.instructions)]
    return shown[0] if len(shown) == 1 else None


def turns_done(scenario: Scenario, team: Team, visible: VisibleText) -> int:
    """How many turns from the start the text proves done."""
    done = scenario.proven_done(visible.references)
    begun = [
        number
        for number, turn in enumerate(team.turns)
        if turn.reference in visible.references or done.intersection(turn.steps)
    ]
    for number, turn in enumerate(team.turns):
        if not (done.issuperset(turn.steps) and begun and number <= begun[-1]):
            return number
    return len(team.turns)
