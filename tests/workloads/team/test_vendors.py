"""Teams on each vendor's SDK. Only the model is scripted."""

import pytest

from tests.running import not_ok, run
from tests.workloads.team.test_frameworks import COORDINATION, REVIEW, WORK

pytestmark = pytest.mark.slow

TEAMS = [
    "openai-agents:handoffs",
    "pydantic-ai:delegation",
    "pydantic-ai:handoff",
    "agent-framework:handoff",
    "google-adk:transfer",
    "google-adk:group-chat",
    "claude-agent-sdk:subagents",
]


def test_each_sdk_s_team_takes_the_fewest_calls_that_its_shape_needs(tmp_path):
    cells = run(tmp_path, [REVIEW], TEAMS, timeout=240).cells
    assert not_ok(cells) == []
    calls = {cell.adapter: cell.median("roundtrips") for cell in cells if cell.adapter in TEAMS}
    assert calls == {c.adapter: WORK + COORDINATION[c.baseline] for c in cells if c.adapter in TEAMS}
    assert sorted(calls) == sorted(TEAMS)
