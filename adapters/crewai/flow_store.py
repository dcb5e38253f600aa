"""The SQLite file in which Flows keep their state, with its saves timed."""

from contextlib import nullcontext
from typing import Any

from crewai.flow.persistence import SQLiteFlowPersistence

from tare_adapter import Job


def flow_store(job: Job) -> SQLiteFlowPersistence:
    class TimedPersistence(SQLiteFlowPersistence):
        def save_state(self, *args: Any, **kwargs: Any) -> None:
            with job.saving():
                super().save_state(*args, **kwargs)

        def load_state(self, flow_uuid: str) -> dict[str, Any] | None:
            # In other scenarios, only saves are timed.
            with job.saving() if job.kind == "conversation" else nullcontext():
                return super().load_state(flow_uuid)

        def save_pending_feedback(self, *args: Any, **kwargs: Any) -> None:
            with job.saving():
                super().save_pending_feedback(*args, **kwargs)

    return TimedPersistence(db_path=str(job.state_dir / "flow.db"))
