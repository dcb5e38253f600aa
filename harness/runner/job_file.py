"""Builds the JSON job that an adapter's process gets. It leaves out the expected calls and answers."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from harness.gateway.run_state import call_ceiling
from harness.runner.adapter_manifest import Adapter
from harness.scenario.model import Scenario
from harness.wire.providers import DUMMY_KEY, PROVIDERS
from harness.workloads.registry import WORKLOADS, workload_of
from harness.workloads.workload import Stage

VERSION = 1
_HIDDEN_PARAMS = {name for workload in WORKLOADS for name in workload.hidden_params}


def job(
    scenario: Scenario,
    adapter: Adapter,
    model: str,
    url: str,
    state: Path,
    stage: Stage,
    services: Mapping[str, Any],
) -> dict[str, Any]:
    """Build a job. Every job has the fields that are empty here, and the workload fills in its own."""
    workload = workload_of(scenario)
    own = workload.job_fields(stage, url)
    runs = {run: scenario.for_run(run) for run in range(1, scenario.runs + 1)}
    return {
        "contract": VERSION,
        "mode": stage.mode,
        "variant": adapter.variant,
        "model": model,
        "protocol": adapter.protocol,
        **_urls(url),
        "turns_url": None,
        "api_key": DUMMY_KEY,
        "state_dir": str(state),
        "services": services,
        # Above the gateway's ceiling, so that a runaway ends there for everyone.
        "max_calls": call_ceiling(scenario, workload.extra_calls) + 1,
        "stock_limits": False,
        "request_timeout_s": None,
        "scenario": {
            "name": scenario.name,
            "kind": workload.mode,
            "params": {name: value for name, value in scenario.params.items() if name not in _HIDDEN_PARAMS},
            "instructions": scenario.instructions,
            "task": scenario.task,
            "parts": scenario.parts,
            "tools": [tool.model_dump() for tool in scenario.tools],
            "gate": None,
            "team": None,
            "memory": None,
            "fork_after": None,
            "messages": 0,
            **own.pop("scenario", {}),
        },
        "runs": [
            {"run": run, "task": copy.task, "parts": copy.parts, **_urls(f"{url}/runs/{run}")}
            for run, copy in runs.items()
        ],
        "decision": None,
        "decisions": [],
        "new_field": None,
        **own,
    }


def _urls(url: str) -> dict[str, str]:
    return {
        **{each.job_field: each.trial_url(url) for each in PROVIDERS.values() if each.job_field},
        "tools_url": f"{url}/tools",
        "events_url": f"{url}/events",
    }
