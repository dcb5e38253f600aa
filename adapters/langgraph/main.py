"""Runs a job on LangGraph's stock agent loop."""

from typing import Any

from langchain.messages import AIMessage

import tare_adapter
from agent import build_agent, task_input
from approval import run_with_approval
from branching import fan_out, fork
from chat import respond
from crash import run_with_checkpoints
from load import serve
from tare_conversation import converse


def finish(job: tare_adapter.Job, state: dict[str, Any]) -> None:
    usages = [m.usage_metadata for m in state["messages"] if isinstance(m, AIMessage) and m.usage_metadata]
    if usages:
        job.usage(
            input_tokens=sum(usage["input_tokens"] for usage in usages),
            output_tokens=sum(usage["output_tokens"] for usage in usages),
        )
    last = state["messages"][-1]
    job.answer(last.text, warning="invalid_tool_calls" if getattr(last, "invalid_tool_calls", None) else None)


job = tare_adapter.start()
if job.kind == "conversation":
    converse(job, respond)
elif job.kind == "load":
    serve(job)
elif job.kind == "fan-out":
    fan_out(job)
elif job.kind == "approval":
    if "__interrupt__" not in (state := run_with_approval(job)):
        finish(job, state)
elif job.mode == "fork":
    finish(job, fork(job))
elif job.kind in ("crash", "fork"):
    finish(job, run_with_checkpoints(job))
else:
    finish(job, build_agent(job).invoke(task_input(job)))
