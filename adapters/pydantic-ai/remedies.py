"""Runs one `Agent` with a sliding window or with summaries."""

import asyncio

from pydantic_ai.capabilities import AbstractCapability, CompactionThreshold
from pydantic_ai_harness.compaction import SlidingWindowCompaction, SummarizingCompaction

import tare_adapter
from agent import build_agent, limits, report
from tare_trimming import SUMMARY_TOKENS, WINDOW_ROUNDS

# The calls, and all their results.
_MESSAGES_A_ROUND = 2


def build_remedy(job: tare_adapter.Job) -> list[AbstractCapability[None]]:
    if job.variant == "window":
        kept = WINDOW_ROUNDS * _MESSAGES_A_ROUND
        return [CompactionThreshold(tokens=1), SlidingWindowCompaction(keep_messages=kept)]
    return [
        CompactionThreshold(tokens=SUMMARY_TOKENS),
        SummarizingCompaction(keep_messages=_MESSAGES_A_ROUND),
    ]


job = tare_adapter.start()
result = asyncio.run(build_agent(job, build_remedy(job)).run(job.task, usage_limits=limits(job)))
report(job, result.output, result.usage)
