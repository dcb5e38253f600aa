"""Messages between two agents of a framework's runtime: the time of one, and whether all came back.

The adapter observes `sender`, with its process's id as the text. For each message it observes `message`: the
span from sending it to having the reply, the number that the reply held, and the replying process's id.
"""

from statistics import median

from harness.measure.study import Problems, Study
from harness.measure.timing import percentile
from harness.measure.trial_log import TrialLog


def _metrics(log: TrialLog) -> dict[str, float]:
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


def _checks(log: TrialLog, usual: Problems) -> Problems:
    sent, replies = log.scenario.messages, [event.number for event in log.observed("message")]
    problem = None
    if len(replies) != sent:
        problem = f"{len(replies)} replies came to {sent} messages"
    elif replies != list(range(1, sent + 1)):
        problem = "a message got the reply to another"
    return {"messages_answered": problem} | usual


STUDY = Study(lambda log: log.scenario.routine == "messaging", _metrics, checks=_checks)
