"""Stores the `RunState` after each run, and resumes it with the decision."""

import json
from typing import Any

from agents import Agent, FunctionTool, RunContextWrapper, Runner, RunResult, RunState
from agents.tool_context import ToolContext

from tare_adapter import Job


def add_gate(job: Job, tool: FunctionTool) -> None:
    async def needs_approval(context: RunContextWrapper[Any], arguments: dict[str, Any], call: str) -> bool:
        return job.needs_approval(tool.name, arguments)

    # An approval takes no other arguments, so the tool applies the person's.
    async def edited(context: ToolContext[Any], text: str) -> Any:
        arguments = json.loads(text or "{}")
        decision = job.decision_on(arguments)
        return await invoke(context, json.dumps(arguments | decision.edits) if decision else text)

    invoke = tool.on_invoke_tool
    tool.needs_approval, tool.on_invoke_tool = needs_approval, edited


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
    with job.saving():
        path.write_text(result.to_state().to_string(), encoding="utf-8")
    return result
