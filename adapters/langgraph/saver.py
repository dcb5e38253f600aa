"""Opens the variant's checkpointer, with a clock around each of its two ways to write."""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from functools import wraps
from importlib import import_module
from typing import Any, Protocol, cast

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver

from tare_adapter import Job

Saver = BaseCheckpointSaver[Any]


class _Store(Protocol):
    """What each `store_*` module provides."""

    def connect(self, job: Job) -> AbstractContextManager[Saver]: ...


STORE = cast(_Store, import_module(f"store_{os.environ.get('STORE', 'sqlite')}"))


def thread(job: Job) -> RunnableConfig:
    """In a server that others use, the namespace makes the keys ours."""
    namespace = job.services.get("valkey", {}).get("namespace", "run")
    return {"configurable": {"thread_id": f"{namespace}-{job.run}"}}


@contextmanager
def open_saver(job: Job) -> Iterator[Saver]:
    runs = {thread(run)["configurable"]["thread_id"]: run for run in (job, *job.runs)}
    # Each put waits for the one before, and with sync durability the step does too. Neither should wait
    # for our report.
    with ThreadPoolExecutor(1) as reporter, STORE.connect(job) as saver:

        def timed(write: Callable[..., Any]) -> Callable[..., Any]:
            @wraps(write)
            def call(config: RunnableConfig, *arguments: Any, **options: Any) -> Any:
                began = time.monotonic()
                result = write(config, *arguments, **options)
                reporter.submit(runs[config["configurable"]["thread_id"]].saved, began, time.monotonic())
                return result

            return call

        for name in ("put", "put_writes"):
            setattr(saver, name, timed(getattr(saver, name)))
        yield saver
