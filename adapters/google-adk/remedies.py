"""Runs one `LlmAgent` whose events are summarised when a request passes the threshold."""

from google.adk.apps.app import App, EventsCompactionConfig
from google.adk.apps.llm_event_summarizer import LlmEventSummarizer

import tare_adapter
from agent import build_agent, build_model
from running import run_and_report
from sessions import APP
from tare_trimming import SUMMARY_TOKENS

job = tare_adapter.start()
# A round is two events: the calls, and their results.
compaction = EventsCompactionConfig(
    summarizer=LlmEventSummarizer(build_model(job)), token_threshold=SUMMARY_TOKENS, event_retention_size=2
)
run_and_report(job, App(name=APP, root_agent=build_agent(job), events_compaction_config=compaction))
