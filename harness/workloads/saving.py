"""The checkpointing workload: a task with persistence on and no crash, which shows what checkpoints cost."""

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
