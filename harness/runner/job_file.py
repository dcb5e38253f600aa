"""The JSON file that an adapter's process gets. It holds no step, result or fact."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from harness.gateway.run_state import call_ceiling
from harness.runner.manifest import Adapter
from harness.scenario.model import NEW_FIELD, Approval, Scenario
from harness.wire.providers import PROVIDERS
from harness.wire.providers.provider import DUMMY_KEY
from harness.workloads.restarts import Stage

VERSION = 1
# An adapter that knew what was coming could prepare for it.
_UNTOLD = (
    "crash_after",
    "crash_barrier",
    "crashes",
    "kill_at_gate",
    "decision",
    "deliveries",
    "deploy",
    "endless",
    "fault",
    "fault_step",
)


def job(
    scenario: Scenario,
    adapter: Adapter,
    model: str,
    url: str,
    state: Path,
    stage: Stage,
    services: Mapping[str, Any],
) -> dict[str, Any]:
    decisions = [_decision(scenario, *each) for each in zip(scenario.gates, stage.decided, strict=False)]
    gate = scenario.gates[min(len(decisions), len(scenario.gates) - 1)] if scenario.gate else None
    runs = {run: scenario.for_run(run) for run in range(1, scenario.runs + 1)}
    return {
        "contract": VERSION,
        "mode": stage.mode,
        "variant": adapter.variant,
        "model": model,
        "protocol": adapter.protocol,
        **_urls(url),
        "turns_url": f"{url}/turns" if scenario.conversations else None,
        "api_key": DUMMY_KEY,
        "state_dir": str(state),
        "services": services,
        # Above the gateway's ceiling, so that a runaway ends there for everyone.
        "max_calls": call_ceiling(scenario) + 1,
        "stock_limits": scenario.fault is not None,
        "request_timeout_s": scenario.fault and scenario.fault.request_timeout_s,
        "scenario": {
            "name": scenario.name,
            "kind": scenario.routine,
            "params": {name: value for name, value in scenario.params.items() if name not in _UNTOLD},
            "instructions": scenario.instructions,
            "task": scenario.task,
            "parts": scenario.parts,
            "tools": [tool.model_dump() for tool in scenario.tools],
            "gate": gate
            and {"tool": gate.tool, "argument": gate.argument, "above": gate.above, "held": gate.held.text},
            "team": scenario.team and scenario.team.for_adapter(),
            "memory": scenario.memory and scenario.memory.for_adapter(),
            "fork_after": scenario.fork_after,
            "messages": scenario.messages,
        },
        "runs": [
            {"run": run, "task": own.task, "parts": own.parts, **_urls(f"{url}/runs/{run}")}
            for run, own in runs.items()
        ],
        "decision": decisions[-1] if decisions else None,
        "decisions": decisions,
        "new_field": NEW_FIELD if scenario.deploy and decisions else None,
    }


def _urls(url: str) -> dict[str, str]:
    return {
        **{each.job_field: each.trial_url(url) for each in PROVIDERS.values() if each.job_field},
        "tools_url": f"{url}/tools",
        "events_url": f"{url}/events",
    }


def _decision(scenario: Scenario, gate: Approval, call: dict[str, Any] | None) -> dict[str, Any]:
    arguments = scenario.step_by_id[gate.step].arguments
    edits = {name: arguments[name] for name in gate.proposed}
    return {"approved": gate.approved, "message": gate.decision.text, "call": call, "edits": edits}
