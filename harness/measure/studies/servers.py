"""Whether a trial saved to a throwaway database server or to the user's own."""

from harness.measure.record import Record
from harness.measure.study import Study


def _findings(record: Record) -> dict[str, str]:
    return {"server": " and ".join(sorted({event.text for event in record.observed("server")}))}


STUDY = Study(lambda record: record.observed("server"), findings=_findings)
