"""Runs the job on a LlamaIndex agent."""

import asyncio

from llama_index.core.agent.workflow import AgentOutput

import tare_adapter
from agent import build_agent
from approval import run_with_approval
from branching import fan_out, run_or_fork
from chat import respond
from crash import run_with_snapshots
from tare_conversation import converse_async
from usage import DeferredCounter


async def main(job: tare_adapter.Job) -> None:
    if job.kind == "conversation":
        await converse_async(job, respond)
        return
    if job.kind == "fan-out":
        await fan_out(job)
        return
    counter = DeferredCounter()
    agent = build_agent(job, counter)
    output: AgentOutput | None
    if job.kind == "crash":
        output = await run_with_snapshots(job, agent)
    elif job.kind == "fork":
        output = await run_or_fork(job, agent)
    elif job.kind == "approval":
        output = await run_with_approval(job, agent)
    else:
        output = await agent.run(user_msg=job.task, **job.limit("max_iterations"))
    if output is None:
        return
    counter.report(job)
    job.answer(str(output))


asyncio.run(main(tare_adapter.start()))
