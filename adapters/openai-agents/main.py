"""Runs a job on one agent of the OpenAI Agents SDK."""

import asyncio
import json

from agents import Runner

import tare_adapter
from agent import build_agent, report
from approval import run_with_approval
from chat import respond
from crash import run_with_session
from tare_conversation import converse_async


async def main(job: tare_adapter.Job) -> None:
    agent = build_agent(job)
    if job.kind == "approval":
        result = await run_with_approval(job, agent)
    elif job.kind == "crash":
        result = await run_with_session(job, agent)
    else:
        result = await Runner.run(agent, job.task, **job.limit("max_turns"))

    if result.interruptions:
        job.observe("asking")
        job.paused(json.loads(result.interruptions[0].arguments or "{}"))
    else:
        report(job, result)


job = tare_adapter.start()
asyncio.run(converse_async(job, respond) if job.kind == "conversation" else main(job))
