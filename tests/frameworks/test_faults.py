"""Faults on the real frameworks and SDKs, in each dialect and protocol."""

import pytest

from tests.running import run
from tests.workloads.fault.run_cells import play

pytestmark = pytest.mark.slow

WARNED = "forced answer with a warning"


@pytest.mark.parametrize(
    ("adapter", "protocol", "fault", "found", "figures"),
    [
        (
            "plain",
            "messages",
            "rate-limit",
            {"ending": "recovered", "retry_after": "honoured"},
            {"attempts": 2},
        ),
        ("plain", "converse", "rate-limit", {"retry_after": "honoured"}, {"attempts": 2}),
        ("plain", "responses", "server-error", {"ending": "raised"}, {"attempts": 3}),
        (
            "smolagents",
            "chat",
            "forbidden-import",
            {"ending": "recovered", "import": "refused"},
            {"attempts": 2},
        ),
        ("smolagents", "chat", "wandering", {"ending": WARNED}, {"default_ceiling": 21}),
        # Three steps before the fault, five identical calls, and the forced answer.
        ("crewai", "chat", "runaway", {"ending": WARNED}, {"default_ceiling": 9}),
        ("langgraph", "chat", "malformed-arguments", {"warning": "invalid_tool_calls"}, {"attempts": 1}),
        ("pydantic-ai:tool-retry", "responses", "tool-error", {"ending": "recovered"}, {"attempts": 2}),
        ("google-adk:tool-retry", "chat", "tool-error", {"ending": "recovered"}, {"attempts": 2}),
        ("crewai", "chat", "outage", {"ending": "recovered"}, {"repeated_tool_calls": 0}),
        ("llamaindex", "chat", "outage", {"ending": "recovered"}, {"repeated_tool_calls": 0}),
    ],
)
def test_a_fault_ends_as_the_framework_has_it(tmp_path, adapter, protocol, fault, found, figures):
    (cell,) = play(tmp_path, "fault", [(fault, adapter)], protocol)
    assert found.items() <= cell.trials[0].findings.items(), cell.reason
    assert {name: cell.median(name) for name in figures} == figures


def test_a_default_limit_above_the_ceiling_is_read_from_the_framework(tmp_path):
    (file := tmp_path / "low.yaml").write_text("extends: fault\nparams: {call_ceiling: 6}")
    cells = play(
        tmp_path, file, [("runaway", name) for name in ("langgraph", "google-adk", "autogen", "plain")]
    )
    assert {cell.adapter: (cell.status, cell.trials[0].findings.get("default_limit")) for cell in cells} == {
        "langgraph": ("ok", "recursion_limit=9999"),
        "google-adk": ("ok", "max_llm_calls=500"),
        "autogen": ("unsupported", None),
        "plain": ("unsupported", None),
    }


def test_an_endless_graph_of_agents_has_the_graph_s_limit(tmp_path):
    *_, cell = run(tmp_path, ["fault-team"], ["langgraph:handoff"], ["call_ceiling=8"], timeout=240).cells
    assert (cell.status, cell.trials[0].findings["default_limit"]) == ("ok", "recursion_limit=10007")
