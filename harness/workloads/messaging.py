"""Messages between two agents of a framework's runtime, sent before the task.

The adapter observes `sender`, with its process's id as the text. For each message it observes `message`: the
span from sending it to having the reply, the number that the reply held, and the replying process's id.
"""

from statistics import median
from typing import Annotated, Any

from pydantic import Field

from harness.measure.checks import Problems
from harness.measure.metric_definitions import Metric
from harness.measure.timing import percentile
from harness.measure.trial_log import TrialLog
from harness.workloads.workload import Stage, Workload

_METRICS = {
    "message_processes": Metric(
        "Processes", "count", "Processes that held the sending or the replying agent."
    ),
    "message_ms": Metric("A message", "ms", "The median time from sending a message to having its reply.", 2),
    "message_p95_ms": Metric("A slow message", "ms", "The 95th percentile of that time.", 2),
}


class MessagingWorkload(Workload):
    key = "messages"
    spec = Annotated[int, Field(ge=1, le=100_000)]
    declared_metrics = _METRICS

    def job_fields(self, stage: Stage, url: str) -> dict[str, Any]:
        return {"scenario": {"messages": self.scenario.messages}}

    def metrics(self, log: TrialLog) -> dict[str, float]:
        messages = log.observed("message")
        times = [1000 * (m.ended - m.began) for m in messages if m.began is not None and m.ended is not None]
        if not times:
            return {}
        figures = {
            "message_ms": median(times),
            "message_processes": len({event.text for event in (*log.observed("sender"), *messages)}),
        }
        if len(times) > 1:
            figures["message_p95_ms"] = percentile(times, 95)
        return figures

    def checks(self, log: TrialLog) -> Problems:
        sent, replies = log.scenario.messages, [event.number for event in log.observed("message")]
        problem = None
        if len(replies) != sent:
            problem = f"{len(replies)} replies came to {sent} messages"
        elif replies != list(range(1, sent + 1)):
            problem = "a message got the reply to another"
        return {"messages_answered": problem} | super().checks(log)


WORKLOAD = MessagingWorkload
