"""Measures a trial's installed packages and use of MCP, and notes its sandbox and database server."""

from harness.journal.events import Installed, Relayed, ToolCalled
from harness.measure.checks import Problems
from harness.measure.trial_log import TrialLog


def environment_checks(log: TrialLog) -> Problems:
    if "mcp" not in log.opened.services:
        return {}
    calls = len(log.all(ToolCalled))
    direct = calls - len(log.all(Relayed))
    bypassed = f"{direct} of {calls} tool calls did not go through the MCP server" if direct > 0 else None
    return {"through_mcp": bypassed}


def environment_metrics(log: TrialLog) -> dict[str, float]:
    figures: dict[str, float] = {}
    if installed := log.first(Installed):
        figures["packages_installed"] = len(installed.bytes)
        figures["installed_mb"] = sum(installed.bytes.values()) / 2**20
        if installed.lines.keys() == installed.bytes.keys():
            figures["python_lines"] = sum(installed.lines.values())
        if installed.own:
            figures["own_python_lines"] = sum(installed.lines[name] for name in installed.own)
    if "mcp" in log.opened.services:
        figures["mcp_calls"] = len(log.all(Relayed))
    return figures


def environment_findings(log: TrialLog) -> dict[str, str]:
    found = {}
    if (installed := log.first(Installed)) and installed.own:
        found["own_packages"] = ", ".join(installed.own)
    if log.opened.sandboxed is not None:
        found["sandbox"] = "bubblewrap" if log.opened.sandboxed else "off"
    if servers := log.observed("server"):
        found["server"] = " and ".join(sorted({event.text for event in servers}))
    return found
