"""Says how to accept the change that failed a check, as a command that can be pasted."""

import math
import shlex
from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import Literal

from harness.guard.compare.model import BaseChange
from harness.guard.rules.budget import OVER_BUDGET
from harness.guard.session import new_redactor
from harness.guard.settings import Settings
from harness.guard.verdict import REGRESSION, Verdict
from harness.output.blocks import Block, Command, Sentences

Remedy = Literal["update", "record", "budget"]


def remedy_for(verdict: Verdict) -> Remedy | None:
    """What makes the cassette accept this run. `verdict` must not yet be held to a base commit."""
    if verdict.exit_code != REGRESSION:
        return None
    if verdict.no_update_because == OVER_BUDGET:
        return "budget"
    # What only the kill caused is in no run that could be recorded.
    if verdict.crash and not verdict.drifted_calls:
        return None
    return "record" if verdict.no_update_because else "update"


def how_to_accept(remedy: Remedy, command: str, why_no_update: str | None = None) -> Block:
    if remedy == "budget":
        return Sentences(
            ["To accept this, raise the budget. No update or new recording passes over a budget."]
        )
    if remedy == "update":
        return Command("To accept this change, run this and commit what it writes:", command)
    refused = f"The cassette cannot be updated, because {why_no_update}. " if why_no_update else ""
    return Command(f"{refused}To accept this change, record again, which needs your key:", command)


def past_base(bases: Sequence[BaseChange | None]) -> list[Block]:
    """How to accept a rise since the base commit, if one is past its limit."""
    grown = [
        each
        for base in bases
        if base and base.exceeded and base.change
        for each in base.change.judged
        if each.exceeded
    ]
    if not grown:
        return []
    if not all(each.recorded for each in grown):
        return [
            Sentences(["To accept the rise since the base commit, unset max-base-growth. It began at zero."])
        ]
    least = max(
        math.ceil(100 * Fraction(str(each.now)) / Fraction(str(each.recorded))) - 100 for each in grown
    )
    return [Sentences([f"To accept the rise since the base commit, raise max-base-growth to {least}."])]


def shell_command(words: Sequence[str], settings: Settings, private: Collection[str] = ()) -> str:
    """Quote the words for a shell. A private one, or one with a secret, becomes a required variable."""
    redacted = new_redactor(settings).text(" ".join(words))
    hidden = list(dict.fromkeys(word for word in words if word in private or word not in redacted))
    return " ".join(
        f'"${{HIDDEN_{hidden.index(word) + 1}:?give the value that Tare did not print}}"'
        if word in hidden
        else shlex.quote(word)
        for word in words
    )
