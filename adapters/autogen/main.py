"""Runs a job on one AutoGen `AssistantAgent`."""

import asyncio

import tare_adapter
from agent import build_agent, finish
from approval import run_with_approval
from chat import respond
from crash import run_with_saves
from model import build_model
from tare_conversation import converse_async


async def main(job: tare_adapter.Job) -> None:
    if job.kind == "conversation":
        await converse_async(job, respond)
        return
    client = build_model(job)
    if job.kind == "approval":
        result = await run_with_approval(job, client)
    elif job.kind == "crash" and job.variant != "no-saves":
        result = await run_with_saves(job, client)
    else:
        result = await build_agent(job, client).run(task=job.task)

    if result is not None:
        finish(job, result)
    await client.close()


asyncio.run(main(tare_adapter.start()))
