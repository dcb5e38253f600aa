"""A Flow that runs a crew for each step, with `@persist` saving its state after each."""

from crewai import Crew
from crewai.flow import Flow, listen, or_, persist, router, start
from crewai.flow.flow import FlowState
from pydantic import Field

import tare_adapter
from agent import build_agent, build_task, build_tools, report_usage, run_crew
from flow_store import flow_store
from load import run_all


class Progress(FlowState):
    outputs: list[str] = Field(default_factory=list)


def flow_id(job: tare_adapter.Job) -> str:
    return f"run-{job.run}"


def run_steps(job: tare_adapter.Job) -> tuple[Flow[Progress], str]:
    agent = build_agent(job, build_tools(job))
    store = flow_store(job)

    class Steps(Flow[Progress]):
        @start()
        def begin(self) -> None:
            pass

        @router(or_(begin, "step"))
        def check(self) -> str:
            # @persist brings back the state, and not which methods have run.
            return "more" if len(self.state.outputs) < len(job.parts) else "done"

        @listen("more")
        @persist(store)
        def step(self) -> None:
            outputs = self.state.outputs
            task = build_task("\n\n".join([job.parts[len(outputs)], *outputs]), agent)
            outputs.append(run_crew(Crew(agents=[agent], tasks=[task])).raw)

        @listen("done")
        def deliver(self) -> str:
            return str(self.state.outputs[-1])

    flow = Steps(persistence=store, **job.limit("max_method_calls"))
    # With the id pinned, the resumed run adds to the same history, and a second crash finds it there.
    answer = flow.kickoff({"id": flow_id(job)}, restore_from_state_id=flow_id(job) if job.resuming else None)
    return flow, answer


def run_flow(job: tare_adapter.Job) -> None:
    flow, answer = run_steps(job)
    report_usage(job, flow.usage_metrics)
    job.answer(answer)


job = tare_adapter.start()
if job.mode == "read":
    for run in job.runs:
        run.observe("stored", text=str(flow_store(run).load_state(flow_id(run)) or ""))
elif job.kind == "load":
    run_all(job, run_flow)
else:
    run_flow(job)
