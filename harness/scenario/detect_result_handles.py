"""Recognises a request that keeps long results out of the history, behind handles or in variables."""

from harness.scenario.model import Scenario, bare_name
from harness.wire.conversation import Conversation, Tool

_READER = "readresult"
_IN_VARIABLES = "Keep each result in a variable"


def reader(scenario: Scenario, request: Conversation) -> Tool | None:
    """The tool that reads behind a handle, unless the scenario has one of that name itself."""
    if any(bare_name(tool.name) == _READER for tool in scenario.tools):
        return None
    return next((tool for tool in request.tools if bare_name(tool.name) == _READER), None)


def keeps_in_variables(scenario: Scenario, request: Conversation) -> bool:
    asked = any(_IN_VARIABLES in m.text for m in request.messages if m.role in ("system", "developer"))
    return asked and _IN_VARIABLES not in scenario.instructions
