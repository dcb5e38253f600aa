"""Stores the `RunState` of a run that a gated call interrupted, and resumes it with the decision."""

from typing import Any

from agents import Agent, FunctionTool, RunContextWrapper, Runner, RunResult, RunState

from tare_adapter import Job


def add_gate(job: Job, tool: FunctionTool) -> None:
    async def needs_approval(context: RunContextWrapper[Any], arguments: dict[str, Any], call: str) -> bool:
        return job.needs_approval(tool.name, arguments)

    tool.needs_approval = needs_approval


async def run_with_approval(job: Job, agent: Agent) -> RunResult:
    path = job.state_dir / "state.json"
    given: str | RunState[None] = job.task
    if job.decision:
        given = state = await RunState.from_string(agent, path.read_text(encoding="utf-8"))
        for call in state.get_interruptions():
            if job.decision.approved:
                state.approve(call)
            else:
                state.reject(call, rejection_message=job.decision.message)
    result = await Runner.run(agent, given, **job.limit("max_turns"))
    if result.interruptions:
        with job.saving():
            path.write_text(result.to_state().to_string(), encoding="utf-8")
    return result
