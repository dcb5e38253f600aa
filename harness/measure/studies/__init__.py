"""What is measured only in some scenarios: one module a subject."""

from harness.measure.studies import (
    approvals,
    branching,
    faults,
    footprint,
    load,
    mcp,
    memory,
    messaging,
    sandbox,
    servers,
    teams,
)
from harness.measure.study import Study
from harness.measure.trial_log import TrialLog

_SUBJECTS = (approvals, branching, faults, footprint, load, mcp, memory, messaging, sandbox, servers, teams)


def studies(log: TrialLog) -> list[Study]:
    return [subject.STUDY for subject in _SUBJECTS if subject.STUDY.applies(log)]
