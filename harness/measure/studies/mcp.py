"""Tools from an MCP server: whether the calls really went through it."""

from harness.journal.events import Relayed, ToolCalled
from harness.measure.study import Problems, Study
from harness.measure.trial_log import TrialLog


def _checks(log: TrialLog, usual: Problems) -> Problems:
    calls = len(log.all(ToolCalled))
    direct = calls - len(log.all(Relayed))
    bypassed = f"{direct} of {calls} tool calls did not go through the MCP server" if direct > 0 else None
    return {"through_mcp": bypassed} | usual


STUDY = Study(
    lambda log: "mcp" in log.opened.services,
    lambda log: {"mcp_calls": len(log.all(Relayed))},
    checks=_checks,
)
