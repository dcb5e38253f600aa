"""Work with persistence on and no interruption, which shows what saving costs."""

from harness.workloads.workload import Workload


class SavingWorkload(Workload):
    key = "saving"
    spec = bool
    persistence = "crash"

    @property
    def mode(self) -> str:
        """The adapter is not told that no crash will come."""
        return "crash"


WORKLOAD = SavingWorkload
