from pathlib import Path

import pytest

from harness.errors import BadInput
from tests.running import scenario

REVIEW = Path(__file__).with_name("review.yaml")


def test_turns_follow_the_steps_and_a_role_without_steps_speaks_after_those_listed_before_it():
    turns = [(turn.role, turn.steps) for turn in scenario(REVIEW).team.turns]
    assert turns == [
        ("planner", ()),
        ("clerk", ("order",)),
        ("pricer", ("price",)),
        ("clerk", ("done",)),
        ("writer", ()),
    ]


def test_copies_take_one_step_each_in_a_circle():
    team = scenario("team-relay", agents=2, turns=5).team
    assert [turn.role for turn in team.turns] == ["reader_1", "reader_2", "reader_1", "reader_2", "reader_1"]
    assert team.roles[1].instructions.startswith("You are reader 2.")


def test_an_adapter_is_told_of_no_step_or_reference_nor_that_the_team_is_endless():
    told = scenario("team", endless=True).team.for_adapter()
    assert told == scenario("team").team.for_adapter()
    assert "ref-" not in str(told)
    assert "page.1" not in str(told)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("tools: look_up,", "tools: lookup,", r"line 16: team.roles\[2\].tools: there is no tool 'lookup'"),
        ("steps: price}", "steps: prize}", "no step has the id 'prize'"),
        ("steps: price}", "steps: done}", "needs the tool confirm"),
        ("steps: price}", "steps: order}", "belongs to an earlier role"),
        (", steps: price}", "}", "several roles have the tool look_up, so list 'price'"),
        ("[look_up, confirm]", "[look_up]", "no role has the tool 'confirm'"),
        ("name: writer", "name: Clerk", "too like the name of a tool or of an earlier role"),
        ("name: writer", "name: supervisor", "reserved"),
        ("name: writer", "name: copy-editor", "only ASCII letters"),
        ("name: writer", "name: class", "no keyword"),
        ("You write the answer.", "You plan the work. Then write.", "known by its instructions"),
        ("You write the answer.", "You are a helpful assistant.", "tell no role apart"),
        ("name: pricer,", "name: pricer, copies: 2,", r"put \$\{n\} into them"),
        ("You find prices.,", "'You find prices as ${n}.', copies: 2,", "2 agents cannot share 1 step"),
    ],
)
def test_a_mistake_in_the_section_is_named(tmp_path, old, new, message):
    path = tmp_path / "mine.yaml"
    path.write_text(REVIEW.read_text().replace(old, new))
    with pytest.raises(BadInput, match=message):
        scenario(path)


def test_one_agent_is_no_team():
    with pytest.raises(BadInput, match="2 to 32 agents, not 1"):
        scenario("team-relay", agents=1)
