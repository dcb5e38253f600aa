"""Runs a job on one Microsoft Agent Framework `Agent`."""

import asyncio

import tare_adapter
from agent import build_agent, report
from approval import run_with_approval
from chat import respond
from crash import run_with_saves
from tare_conversation import converse_async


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


job = tare_adapter.start()
asyncio.run(converse_async(job, respond) if job.kind == "conversation" else main(job))
