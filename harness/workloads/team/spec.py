"""The `team` section of a scenario: its roles, and the turns in which they do the steps."""

from collections.abc import Sequence
from itertools import groupby, permutations
from keyword import iskeyword
from typing import Annotated, Any

from pydantic import Field

from harness.errors import suggest
from harness.files.yaml import Document, Location
from harness.scenario import placeholders
from harness.scenario.file_schema import Listed, Name, Section, Text
from harness.scenario.find_facts_in_text import VisibleText
from harness.scenario.model import Scenario, Step, bare_name

MAX_ROLES = 32
SUPERVISOR = "supervisor"
STOP_WORD = "TERMINATE"
_ENDING = f"When the whole task is done, end your message with {STOP_WORD}."
_LEAD = "You lead a team. Give each part of the task to the member whose job it is, then give the answer."
_RESERVED = (SUPERVISOR, "coordinator", "user", "human", "finalanswer")


class RoleSpec(Section):
    name: Name
    description: Text
    """What the others are told of it."""
    instructions: Text
    tools: Annotated[list[str], Listed] = Field(default_factory=list)
    steps: Annotated[list[str], Listed] = Field(default_factory=list)
    """Needed only for the steps of a tool that several roles have."""
    copies: int | None = Field(default=None, ge=1, le=MAX_ROLES)
    """So many agents take this role's steps in turn, one step each. `${n}` is the number of each."""


class TeamSpec(Section):
    roles: list[RoleSpec] = Field(min_length=1, max_length=MAX_ROLES)
    supervisor: Text = _LEAD
    endless: bool = False
    """The last role is never satisfied, and sends the work back."""


class Role(Section):
    name: str
    description: str
    instructions: str
    tools: tuple[str, ...]


class Turn(Section):
    role: str
    steps: tuple[str, ...] = ()
    reference: str = ""
    """Proves a turn done that has no step to prove it."""


class Team(Section):
    roles: tuple[Role, ...]
    turns: tuple[Turn, ...]
    supervisor: str
    endless: bool = False

    def for_adapter(self) -> dict[str, Any]:
        return {
            "roles": [role.model_dump() for role in self.roles],
            "turns": [turn.role for turn in self.turns],
            "supervisor": self.supervisor,
            "ending": _ENDING,
            "stop_word": STOP_WORD,
        }

    def own_texts(self) -> list[str]:
        texts = [text for role in self.roles for text in (role.instructions, role.description)]
        return [*texts, self.supervisor, _ENDING]


def expand_team(spec: TeamSpec, scenario: Scenario, document: Document) -> Team:
    groups = [_copies(role) for role in spec.roles]
    _check_roles(spec, groups, scenario, document)
    owners = _owners(spec, scenario.steps, document)
    assigned: dict[str, str] = {}
    for index, group in enumerate(groups):
        own = [step for step, owner in owners.items() if owner == index]
        if 0 < len(own) < len(group):
            cause = f"{len(group)} agents cannot share {len(own)} step{'' if len(own) == 1 else 's'}."
            raise document.error(["team", "roles", index, "copies"], cause)
        assigned |= {step: group[number % len(group)].name for number, step in enumerate(own)}
    turns = [Turn(role=role, steps=tuple(own)) for role, own in groupby(owners, assigned.__getitem__)]
    roles = [role for group in groups for role in group]
    for index, role in enumerate(roles):
        if role.name not in assigned.values():
            earlier = {each.name for each in roles[:index]}
            place = max((n for n, turn in enumerate(turns, 1) if turn.role in earlier), default=0)
            turns.insert(place, Turn(role=role.name, reference=placeholders.reference(f"turn {role.name}")))
    return Team(roles=tuple(roles), turns=tuple(turns), supervisor=spec.supervisor, endless=spec.endless)


def _copies(spec: RoleSpec) -> list[Role]:
    return [
        Role(
            name=f"{spec.name}_{n}" if spec.copies else spec.name,
            description=placeholders.fill(spec.description, {"n": str(n)}),
            instructions=placeholders.fill(spec.instructions, {"n": str(n)}),
            tools=tuple(dict.fromkeys(spec.tools)),
        )
        for n in range(1, (spec.copies or 1) + 1)
    ]


def _check_roles(spec: TeamSpec, groups: list[list[Role]], scenario: Scenario, document: Document) -> None:
    tools = [tool.name for tool in scenario.tools]
    placed: list[tuple[Role, Location]] = [
        (role, ["team", "roles", index]) for index, group in enumerate(groups) for role in group
    ]
    if not 2 <= len(placed) <= MAX_ROLES:
        raise document.error(["team", "roles"], f"a team has 2 to {MAX_ROLES} agents, not {len(placed)}.")
    taken = {*_RESERVED, *map(bare_name, tools)}
    everyone = VisibleText([spec.supervisor, scenario.instructions, _ENDING])
    for role, at in placed:
        if not (role.name.isascii() and role.name.isidentifier()) or iskeyword(role.name):
            cause = (
                "it names a function too, so use only ASCII letters, digits and underscores, and no keyword."
            )
            raise document.error([*at, "name"], cause)
        if bare_name(role.name) in taken:
            cause = f"'{role.name}' is reserved, or too like the name of a tool or of an earlier role."
            raise document.error([*at, "name"], cause)
        taken.add(bare_name(role.name))
        for name in role.tools:
            if name not in tools:
                raise document.error([*at, "tools"], f"there is no tool '{name}'. {suggest(name, tools)}")
        if everyone.shows(role.instructions):
            cause = "these are part of the scenario's or the supervisor's, so they tell no role apart."
            raise document.error([*at, "instructions"], cause)
    for (role, at), (other, _) in permutations(placed, 2):
        if VisibleText([other.instructions, other.description, role.description]).shows(role.instructions):
            cause = (
                f"an agent is known by its instructions, and those of '{role.name}' stand in a description "
                f"or in the instructions of '{other.name}' too. For `copies`, put ${{n}} into them."
            )
            raise document.error([*at, "instructions"], cause)
    for name in tools:
        if not any(name in role.tools for role, _ in placed):
            raise document.error(["team", "roles"], f"no role has the tool '{name}'.")


def _owners(spec: TeamSpec, steps: Sequence[Step], document: Document) -> dict[str, int]:
    """For each step, in their order, the index of its role."""
    listed = {step.id: step.id.partition(".")[0] for step in steps}
    tool_of = {listed[step.id]: step.tool for step in steps}
    claimed: dict[str, int] = {}
    for index, role in enumerate(spec.roles):
        at: Location = ["team", "roles", index, "steps"]
        for name in role.steps:
            if name not in tool_of:
                raise document.error(at, f"no step has the id '{name}'. {suggest(name, tool_of)}")
            if tool_of[name] not in role.tools:
                raise document.error(
                    at, f"step '{name}' needs the tool {tool_of[name]}, which this role lacks."
                )
            if claimed.setdefault(name, index) != index:
                raise document.error(at, f"step '{name}' belongs to an earlier role.")
    for name, tool in tool_of.items():
        able = [index for index, role in enumerate(spec.roles) if tool in role.tools]
        if name not in claimed and len(able) > 1:
            cause = f"several roles have the tool {tool}, so list '{name}' under the `steps` of one."
            raise document.error(["team", "roles"], cause)
        claimed.setdefault(name, able[0])
    return {step: claimed[name] for step, name in listed.items()}
