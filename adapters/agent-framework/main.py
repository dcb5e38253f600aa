"""Runs a job on one Microsoft Agent Framework `Agent`."""

import asyncio

import tare_adapter
from agent import build_agent, report
from approval import run_with_approval
from crash import run_with_saves


async def main(job: tare_adapter.Job) -> None:
    if job.kind == "approval":
        response = await run_with_approval(job)
    elif job.kind == "crash":
        response = await run_with_saves(job)
    else:
        response = await build_agent(job).run(job.task)

    if requests := response.user_input_requests:
        call = requests[0].function_call
        job.observe("asking")
        job.paused(call.parse_arguments() if call else None)
    else:
        report(job, response)


asyncio.run(main(tare_adapter.start()))
