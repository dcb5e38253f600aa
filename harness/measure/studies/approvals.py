"""What a gate does beyond holding: the time to resume, what ran again, a second delivery, and a deploy."""

from harness.journal.events import Answered, Paused, Raised, Started
from harness.measure.recovery import repeated_steps
from harness.measure.study import Problems, Study
from harness.measure.trial_log import TrialLog
from harness.scenario.model import NEW_FIELD


def _metrics(log: TrialLog) -> dict[str, float]:
    figures: dict[str, float] = {}
    gate = log.scenario.gates[0]
    started = log.first(Started, 2)
    if started and (paid := [call for call in log.steps if call.step == gate.step and call.process == 2]):
        figures["resume_s"] = paid[0].t - started.t
    if asked := log.observed("asking"):
        # A second delivery is shown apart.
        delivered = len(log.scenario.gates) + 1
        figures["times_asked"] = sum(event.process <= delivered for event in asked)
    return figures


def _findings(log: TrialLog) -> dict[str, str]:
    found = {}
    if again := dict.fromkeys(call.tool for call in repeated_steps(log)):
        found["ran_again"] = ", ".join(again)
    if raised := log.first(Raised) or next(iter(log.observed("run_error")), None):
        found["raised"] = raised.text
    if log.scenario.deliveries > 1 and (second := _second_delivery(log)):
        found["second_delivery"] = second
    if log.scenario.deploy and log.first(Paused):
        found["deploy"] = _deploy(log)
    return found


def _second_delivery(log: TrialLog) -> str | None:
    process = len(log.scenario.gates) + 2
    if not log.first(Started, process):
        return None
    gated = {gate.step for gate in log.scenario.gates}
    if any(call.step in gated and call.process == process for call in log.steps):
        return "ran the call again"
    return "refused" if log.first(Raised, process) else "ignored"


def _deploy(log: TrialLog) -> str:
    if log.first(Raised):
        return "refused"
    read = [event.text for event in log.observed("new_field")]
    if not log.first(Answered) or read[-1:] != [NEW_FIELD["default"]]:
        return "resumed without the field"
    return "resumed"


def _checks(log: TrialLog, usual: Problems) -> Problems:
    if log.scenario.deploy and log.first(Paused) and (raised := log.first(Raised)):
        return {"resumed": f"it refused to resume after the deploy: {raised.text.rstrip('.')}"} | usual
    return usual | _turn_once(log) if log.scenario.gates[0].same_turn else usual


def _turn_once(log: TrialLog) -> Problems:
    """The call that shared its reply with a gated one has a side effect of its own."""
    again = (call.tool for call in repeated_steps(log) if call.step in log.scenario.beside_gates)
    return {"turn_once": next((f"it ran {tool}, from the gate's turn, again" for tool in again), None)}


STUDY = Study(lambda log: log.scenario.gate, _metrics, _findings, _checks)
