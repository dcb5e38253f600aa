"""Faults on the real frameworks and SDKs, in each dialect and protocol."""

import pytest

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
        ("llamaindex", "chat", "outage", {"ending": "recovered"}, {"repeated_tool_calls": 0}),
    ],
)
def test_a_fault_ends_as_the_framework_has_it(tmp_path, adapter, protocol, fault, found, figures):
    (cell,) = play(tmp_path, "fault", [(fault, adapter)], protocol)
    assert found.items() <= cell.trials[0].findings.items(), cell.reason
    assert {name: cell.median(name) for name in figures} == figures
