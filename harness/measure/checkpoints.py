"""Metrics of checkpoints: how long saves take, how long they block the work, and what is stored."""

from statistics import median

from harness.journal.events import Exited, Saved
from harness.measure.timing import Span, Spans, in_gateway, percentile
from harness.measure.trial_log import TrialLog


def checkpoints(log: TrialLog) -> dict[str, float]:
    saves = [(save.began, save.ended) for save in log.all(Saved)]
    if not saves:
        return {}
    lengths = [1000 * (ended - began) for began, ended in saves]
    in_memory = log.observed("stored_bytes")
    figures = {
        "checkpoint_count": len(saves),
        "checkpoint_save_ms": median(lengths),
        "checkpoint_p95_ms": percentile(lengths, 95),
        "checkpoint_bytes": (in_memory and in_memory[-1].number) or log.all(Exited)[-1].state_bytes,
    }
    if sizes := [each.number for each in log.observed("state_bytes") if each.number is not None]:
        figures["state_bytes"] = sizes[-1]
    # The saves of concurrent runs overlap each other and the others' calls, so they belong to no one step.
    if log.steps and not log.runs:
        saving, waiting = Spans(saves), in_gateway(log)
        figures["checkpoint_ms"] = 1000 * saving.length() / len(log.steps)
        blocking = sum(
            max(0.0, ended - began - waiting.length(began, ended)) for began, ended in saving.joined
        )
        figures["checkpoint_blocking_ms"] = 1000 * blocking / len(log.steps)
        figures |= _in_time(saves, waiting)
    return figures


def _in_time(saves: list[Span], waiting: Spans) -> dict[str, float]:
    """The share of saves that overlapped neither a call in progress nor the next one."""
    timely = [ended <= call[0] for began, ended in saves if (call := waiting.open_at_or_after(began))]
    return {"saves_in_time_pct": 100 * sum(timely) / len(timely)} if timely else {}
