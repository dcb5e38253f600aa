"""Metrics of an interruption: the work that ran again, and the time to recover."""

from harness.journal.events import Killed, Ready, Request, Started, ToolCalled
from harness.measure.trial_log import TrialLog


def recovery(log: TrialLog) -> dict[str, float]:
    again = repeated_steps(log)
    figures: dict[str, float] = {"repeated_tool_calls": len(again)}
    if log.interrupted:
        had = {(call.run, call.step, call.process) for call in log.steps if call.returned}
        figures["steps_lost"] = len(
            {
                (call.run, call.step)
                for call in again
                if any((call.run, call.step, earlier) in had for earlier in range(1, call.process))
            }
        )
    # After two kills the first recovery was cut short, so the times are those of the last.
    kills = log.all(Killed)
    resumed = kills[-1].process + 1 if kills else 2
    if kills:
        done_before = {
            (call.run, call.step) for call in log.steps if call.process < resumed and call.returned
        }
        figures["steps_before_kill"] = len(done_before)
        afterwards = [call for call in log.steps if call.process >= resumed]
        if afterwards:
            figures["recovery_s"] = afterwards[0].t - kills[-1].t
        if new := [call for call in afterwards if (call.run, call.step) not in done_before]:
            figures["catch_up_s"] = new[0].t - kills[-1].t
    if (started := log.first(Started, resumed)) and (ready := log.first(Ready, resumed)):
        figures["restart_s"] = ready.t - started.t
    if (ready := log.first(Ready, resumed)) and (request := log.first(Request, resumed)):
        figures["restore_s"] = request.t - ready.t
    return figures


def repeated_steps(log: TrialLog) -> list[ToolCalled]:
    """Tool calls that had already run. The steps after the point of a fork are meant to run again."""
    meant = {step.id for step in log.scenario.steps[log.scenario.fork_after :]}
    seen, again = set(), []
    for call in log.steps:
        fork = log.scenario.fork_after is not None and call.step in meant
        key = call.run, call.step, call.process if fork else 0
        if key in seen:
            again.append(call)
        seen.add(key)
    return again
