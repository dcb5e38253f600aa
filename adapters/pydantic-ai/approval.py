"""Stores the `Conversation` after each run, and continues one that waits with the decision."""

from pydantic_ai import (
    AgentRunResult,
    ConversationTypeAdapter,
    DeferredToolRequests,
    DeferredToolResults,
    ToolApproved,
    ToolDenied,
)

from agent import build_agent, limits
from tare_adapter import Decision, Job


async def run_with_approval(job: Job) -> AgentRunResult[str | DeferredToolRequests]:
    # A decision names the calls that the person was shown, whether or not they still wait.
    path, shown = job.state_dir / "conversation.json", job.state_dir / "shown.txt"
    conversation = results = None
    if job.decision:
        conversation = ConversationTypeAdapter.validate_json(path.read_bytes())
        calls = shown.read_text(encoding="utf-8").splitlines()
        results = DeferredToolResults(approvals=dict.fromkeys(calls, _verdict(job.decision)))
    result: AgentRunResult[str | DeferredToolRequests] = await build_agent(job).run(
        None if conversation else job.task,
        conversation=conversation,
        deferred_tool_results=results,
        output_type=[str, DeferredToolRequests],
        usage_limits=limits(job),
    )
    with job.saving():
        path.write_bytes(ConversationTypeAdapter.dump_json(result.conversation))
    if isinstance(result.output, DeferredToolRequests):
        shown.write_text("\n".join(call.tool_call_id for call in result.output.approvals), encoding="utf-8")
    return result


def _verdict(decision: Decision) -> ToolApproved | ToolDenied:
    if not decision.approved:
        return ToolDenied(decision.message)
    return ToolApproved(override_args=(decision.call or {}) | decision.edits if decision.edits else None)
