"""Has the gated tool wait for a person's event, and carries the waiting run into a new process."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from llama_index.core.agent.workflow import AgentOutput, BaseWorkflowAgent
from llama_index.core.workflow import Context, HumanResponseEvent, InputRequiredEvent
from workflows.handler import WorkflowHandler

import snapshots
from tare_adapter import Decision, Job, Tool

_Pause = Callable[[Job, WorkflowHandler], Awaitable[None]]


class ApprovalRequired(InputRequiredEvent):
    tool: str
    arguments: dict[str, Any]


class Decided(HumanResponseEvent):
    approved: bool
    message: str
    edits: dict[str, Any]


def gated(job: Job, tool: Tool) -> Callable[..., Awaitable[str]]:
    async def call(ctx: Context, **arguments: Any) -> str:
        if job.needs_approval(tool.name, arguments):
            job.observe("asking")
            decision = await ctx.wait_for_event(
                Decided, waiter_event=ApprovalRequired(tool=tool.name, arguments=arguments)
            )
            if not decision.approved:
                return decision.message
            arguments |= decision.edits
        return await asyncio.to_thread(tool.call, arguments)

    return call


async def run_with_approval(job: Job, agent: BaseWorkflowAgent) -> AgentOutput | None:
    """The agent's output, or None if the run is saved and its waiting call has been reported."""
    handler = await run_to_gate(job, agent, pause_when_idle if job.variant == "guarded" else pause)
    if handler is None:
        return None
    if job.new_field:
        state = await handler.ctx.store.get("state")
        job.observe("new_field", text=str(state.get(job.new_field["name"], "")))
    output: AgentOutput = await handler
    return output


async def run_to_gate(job: Job, agent: BaseWorkflowAgent, stop: _Pause) -> WorkflowHandler | None:
    """The finished run, or None if it has paused. It is saved either way."""
    handler = snapshots.start_or_resume(job, agent)
    if request := await _undecided(job, handler):
        await stop(job, handler)
        job.paused(request.arguments)
        return None
    await handler
    snapshots.save(job, handler)
    return handler


async def pause(job: Job, handler: WorkflowHandler) -> None:
    snapshots.save(job, handler)
    await handler.cancel_run()


async def pause_when_idle(job: Job, handler: WorkflowHandler) -> None:
    """Lets the turn's other tools finish first."""
    while await handler.ctx.running_steps():
        await asyncio.sleep(0.01)
    await pause(job, handler)


async def _undecided(job: Job, handler: WorkflowHandler) -> ApprovalRequired | None:
    """Follows the run to its end, or to a call on which nobody has decided."""
    if job.decision:
        _send(job.decision, handler)
    async for event in handler.stream_events():
        if isinstance(event, ApprovalRequired):
            # A model may attempt a call again, and then gets the same decision.
            if (decision := job.decision_on(event.arguments)) is None:
                return event
            _send(decision, handler)
    return None


def _send(decision: Decision, handler: WorkflowHandler) -> None:
    handler.ctx.send_event(
        Decided(approved=decision.approved, message=decision.message, edits=decision.edits)
    )
