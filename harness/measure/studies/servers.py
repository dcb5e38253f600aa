"""Whether a trial saved to a throwaway database server or to the user's own."""

from harness.measure.study import Study
from harness.measure.trial_log import TrialLog


def _findings(log: TrialLog) -> dict[str, str]:
    return {"server": " and ".join(sorted({event.text for event in log.observed("server")}))}


STUDY = Study(lambda log: log.observed("server"), findings=_findings)
