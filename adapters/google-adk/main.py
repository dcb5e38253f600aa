"""Runs a job on one Google ADK `LlmAgent`."""

import asyncio

from google.adk.apps import App, ResumabilityConfig

import tare_adapter
from agent import build_agent
from chat import respond
from running import run_and_report
from sessions import APP
from tare_conversation import converse_async

job = tare_adapter.start()
if job.kind == "conversation":
    asyncio.run(converse_async(job, respond))
else:
    resumable = None if job.kind == "uninterrupted" else ResumabilityConfig(is_resumable=True)
    run_and_report(job, App(name=APP, root_agent=build_agent(job), resumability_config=resumable))
