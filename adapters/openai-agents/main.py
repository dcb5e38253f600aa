"""Runs a job on one agent of the OpenAI Agents SDK."""

import asyncio
import json

from agents import Runner

import tare_adapter
from agent import build_agent, report
from approval import run_with_approval
from crash import run_with_session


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


asyncio.run(main(tare_adapter.start()))
