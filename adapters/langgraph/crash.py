"""Runs with a checkpointer, and after a crash goes on from the last checkpoint."""

import os
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.graph.state import CompiledStateGraph

from agent import build_agent, task_input
from saver import Saver, open_saver, thread
from tare_adapter import Job

# Nothing where the variant leaves the default, so that releases from before the option run too.
_DURABILITY: dict[str, Any] = {"durability": mode} if (mode := os.environ.get("DURABILITY")) else {}


def run_with_checkpoints(job: Job) -> dict[str, Any]:
    with open_saver(job) as saver:
        state = start_or_resume(job, build_agent(job, saver), saver, task_input(job))
        # Only a run that was never killed, so that no recovery waits for this.
        if job.kind == "crash" and not job.resuming and (last := saver.get_tuple(thread(job))):
            job.observe("state_bytes", number=len(saver.serde.dumps_typed(last.checkpoint)[1]))
        return state


def start_or_resume(
    job: Job, graph: CompiledStateGraph[Any, Any, Any, Any], saver: Saver, opening: dict[str, Any]
) -> dict[str, Any]:
    # No input means "resume", which raises EmptyInputError if the crash came before the first checkpoint.
    resumable = job.resuming and saver.get_tuple(thread(job)) is not None
    return invoke(graph, None if resumable else opening, thread(job))


def invoke(
    graph: CompiledStateGraph[Any, Any, Any, Any], given: Any, config: RunnableConfig
) -> dict[str, Any]:
    state: dict[str, Any] = graph.invoke(given, config, **_DURABILITY)
    return state
