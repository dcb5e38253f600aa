"""The functions that run inside a Dask worker.

Each hands over to a process of its own, because Dask's threads would disturb a gateway's timings.
"""

import threading
from functools import partial

from distributed import get_worker

from harness.host.call_in_subprocess import WorkerProcess
from harness.runner.cluster.run_bundled_trial import run_bundle
from harness.runner.executor import TrialResult

_processes: dict[tuple[str, str], WorkerProcess] = {}
_lock = threading.Lock()


def run_task(name: str, run: str, release: str, bundle: bytes) -> tuple[TrialResult, bytes]:
    worker = get_worker()

    def wanted() -> bool:
        # Dask cannot stop a task that is running. It only marks one whose client has gone.
        task = worker.state.tasks.get(f"tare-{name}")
        return task is not None and task.state != "cancelled"

    with _lock:
        # Runs that share a worker take turns, and one that was killed leaves its process to the next.
        for other in [each for each in _processes if each[0] == worker.address]:
            if other[1] != run or _processes[other].ended:
                _processes.pop(other).close()
        if (worker.address, run) not in _processes:
            _processes[worker.address, run] = WorkerProcess()
        return _processes[worker.address, run].call(partial(run_bundle, release, bundle), wanted)


def end_run(run: str) -> None:
    for each in [each for each in _processes if each[1] == run]:
        if worker := _processes.pop(each, None):
            worker.close()
