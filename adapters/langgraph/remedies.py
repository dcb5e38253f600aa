"""Runs the stock agent loop with a window, with summaries, or with handles."""

from collections.abc import Callable
from typing import Any

from langchain.agents.middleware import (
    AgentMiddleware,
    ClearToolUsesEdit,
    ContextEditingMiddleware,
    ModelRequest,
    ModelResponse,
    SummarizationMiddleware,
    wrap_model_call,
)
from langchain.messages import AIMessage

import tare_adapter
from agent import build_agent, task_input
from model import build_model
from tare_trimming import SUMMARY_TOKENS, WINDOW_ROUNDS, window_start, with_handles


@wrap_model_call
def window(request: ModelRequest, handler: Callable[[ModelRequest], ModelResponse]) -> ModelResponse:
    task, *later = request.messages
    start = window_start(["assistant" if isinstance(each, AIMessage) else each.type for each in later])
    return handler(request.override(messages=[task, *later[start:]]))


def middleware(job: tare_adapter.Job) -> list[AgentMiddleware[Any, Any]]:
    if job.variant == "window":
        return [window]
    if job.variant == "cleared-results":
        return [ContextEditingMiddleware(edits=[ClearToolUsesEdit(trigger=0, keep=WINDOW_ROUNDS)])]
    if job.variant in ("summary", "summary-trimmed"):
        whole: dict[str, Any] = {"trim_tokens_to_summarize": None} if job.variant == "summary" else {}
        return [
            SummarizationMiddleware(
                build_model(job), trigger=("tokens", SUMMARY_TOKENS), keep=("messages", 2), **whole
            )
        ]
    return []


job = tare_adapter.start()
if job.variant == "handles":
    job.tools = with_handles(job.tools)
state = build_agent(job, middleware=middleware(job)).invoke(task_input(job))
job.answer(state["messages"][-1].text)
