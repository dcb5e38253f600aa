"""Waits for a person in a Flow, which is what CrewAI can pause in one process and resume in another."""

from typing import Any

from crewai.flow import (
    Flow,
    HumanFeedbackPending,
    HumanFeedbackProvider,
    HumanFeedbackResult,
    PendingFeedbackContext,
    human_feedback,
    listen,
    or_,
    router,
    start,
)
from crewai.flow.flow import FlowState
from crewai.utilities.types import LLMMessage
from pydantic import Field, create_model

from agent import build_agent, build_crew, held_tools, report_usage, run_crew
from flow_store import flow_store
from tare_adapter import Job
from tare_hold import Hold

FLOW_ID = "approval"


class Conversation(FlowState):
    messages: list[LLMMessage] = Field(default_factory=list)
    answer: str = ""

    def keep(self, messages: list[LLMMessage], answer: str) -> None:
        # The agent writes its system message anew at every kickoff.
        self.messages = [message for message in messages if message["role"] != "system"]
        self.answer = answer


class AskLater(HumanFeedbackProvider):
    def request_feedback(self, context: PendingFeedbackContext, flow: Flow[Any]) -> str:
        raise HumanFeedbackPending(context=context)


def run_with_approval(job: Job) -> None:
    added: dict[str, Any] = {job.new_field["name"]: (str, job.new_field["default"])} if job.new_field else {}
    hold = Hold(job)
    flow, answer = run_flow(job, hold, create_model("Conversation", __base__=Conversation, **added))
    report_usage(job, flow.usage_metrics)
    if isinstance(answer, HumanFeedbackPending):
        job.paused(hold.waiting)
    else:
        for name in added:
            job.observe("new_field", text=str(getattr(flow.state, name, "")))
        job.answer(answer)


def run_flow(job: Job, hold: Hold, state: type[Conversation]) -> tuple[Any, Any]:
    """The Flow, and its answer or its pending feedback."""
    agent = build_agent(job, held_tools(job, hold))

    class ApprovalFlow(Flow[state]):  # type: ignore[valid-type]
        @start()
        def work(self) -> None:
            output = run_crew(build_crew(job, agent))
            self.state.keep(output.tasks_output[0].messages, output.raw)

        @router(or_(work, "carry_on"))
        def check(self) -> str:
            return "done" if hold.waiting is None else "held"

        @listen("done")
        def deliver(self) -> str:
            return str(self.state.answer)

        @listen("held")
        @human_feedback(message="Approve the waiting call?", provider=AskLater())
        def review(self) -> str:
            job.observe("asking")
            return str(self.state.answer)

        @listen(review)
        async def carry_on(self, result: HumanFeedbackResult) -> None:
            messages: list[LLMMessage] = [*self.state.messages, {"role": "user", "content": result.feedback}]
            output = await agent.kickoff_async(messages)
            self.state.keep(output.messages, output.raw)

    if job.decision:
        flow = ApprovalFlow.from_pending(FLOW_ID, flow_store(job))
        answer = flow.resume(job.decision.message)
    else:
        flow = ApprovalFlow(persistence=flow_store(job))
        answer = flow.kickoff(inputs={"id": FLOW_ID})
    return flow, answer
