"""Runs a job in a session of the Claude Agent SDK."""

import asyncio

import tare_adapter
from agent import build_options
from approval import add_gate
from chat import respond
from session import run_session
from tare_conversation import converse_async

job = tare_adapter.start()
if job.kind == "conversation":
    asyncio.run(converse_async(job, respond))
else:
    options = build_options(job)
    if job.gate:
        add_gate(job, job.gate.tool, options)
    asyncio.run(run_session(job, options))
