"""Ends the run at a call that needs approval, and resumes the saved session with the decision."""

from typing import Any

from agent_framework import (
    AgentResponse,
    AgentSession,
    Content,
    Message,
    MessageInjectionMiddleware,
    ToolApprovalMiddleware,
    enqueue_messages,
)

from agent import build_agent
from edits import Edit
from store import Store
from tare_adapter import Job


async def run_with_approval(job: Job) -> AgentResponse[Any]:
    def below_threshold(call: Content) -> bool:
        return not job.needs_approval(call.name or "", call.parse_arguments() or {})

    store = Store(job)
    saved = await store.load() if job.decision else None
    session, messages = saved or (AgentSession(), [Message("user", [job.task])])
    shown = messages[0].contents if job.decision else []
    if job.decision:
        answers = [each.to_function_approval_response(job.decision.approved) for each in shown]
        messages = [Message("user", answers)]
        if not job.decision.approved:
            # A response has no field for a reason. As input, it would come before the call's result.
            enqueue_messages(session, job.decision.message)
    edit = Edit(job.decision, shown)
    approvals = ToolApprovalMiddleware(auto_approval_rules=[below_threshold, edit.made])
    agent = build_agent(job, [approvals, MessageInjectionMiddleware(), edit])
    response = await agent.run(messages, session=session)
    # A decision answers the requests that the person was shown, whether or not they still wait.
    await store.save(session, [Message("assistant", response.user_input_requests or shown)])
    return response
