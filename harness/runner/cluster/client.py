"""Sends trials to the workers of a Dask cluster, and sends again those whose worker is lost."""

import asyncio
import logging
import pickle
import secrets
import time
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.errors import BadInput, CannotMeasure, TareError
from harness.files.redact_paths import without_local_paths
from harness.files.write import write_atomically
from harness.measure.outcome import Outcome
from harness.runner.cluster.trial_bundle import RELEASE, Bundler
from harness.runner.executor import TrialResult, journal_name, local_setting
from harness.runner.matrix import PlannedCell

try:
    import distributed
    from distributed.comm.addressing import get_address_host

    from harness.runner.cluster.dask_worker import end_run, run_task
except ModuleNotFoundError as missing:
    if missing.name not in ("dask", "distributed"):
        raise
    raise BadInput("--cluster needs Dask. Install it with: pip install 'agent-tare[cluster]'") from None

_MAX_LOST_WORKERS = 3
_POLL_S = 0.5

Trial = tuple[PlannedCell, int]


@dataclass(frozen=True)
class _Sent:
    trial: Trial
    host: str
    future: Any


@contextmanager
def connect(address: str, timeout_s: float) -> Iterator[Any]:
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client: Any = distributed.Client(address, timeout=min(timeout_s, 30), set_as_default=False)  # type: ignore[no-untyped-call]
    except ValueError as error:
        raise BadInput(f"--cluster {address}: write it as tcp://HOST:PORT. Dask says: {error}") from None
    except (OSError, TypeError) as error:
        raise CannotMeasure(f"--cluster {address}: no Dask scheduler answers there: {error}") from None
    try:
        yield client
    finally:
        with suppress(OSError):
            client.close()


class Cluster:
    def __init__(
        self, client: Any, bundler: Bundler, jobs: int, timeout_s: float, note: Callable[[str], None]
    ) -> None:
        self._client = client
        self._bundler = bundler
        self._jobs = jobs
        self._timeout_s = timeout_s
        self._note = note
        self._waiting: deque[Trial] = deque()
        self._sent: dict[str, _Sent] = {}
        """By worker."""
        self._host_of_cell: dict[str, str] = {}
        """Where each cell began. Its other trials go to that host, or their timings would not count."""
        self._losses: Counter[str] = Counter()
        self._blocked: set[str] = set()

    async def run(
        self,
        trials: Sequence[Trial],
        out: Path,
        started: Callable[[PlannedCell], None],
        finish: Callable[[PlannedCell, TrialResult], Awaitable[None]],
    ) -> None:
        self._waiting.extend(trials)
        woken, loop, last_seen = asyncio.Event(), asyncio.get_running_loop(), time.monotonic()

        def wake(_: object) -> None:
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(woken.set)

        try:
            while self._waiting or self._sent:
                woken.clear()
                hosts = self._hosts()
                last_seen = time.monotonic() if hosts else last_seen
                if time.monotonic() - last_seen > self._timeout_s:
                    raise CannotMeasure(f"The cluster has had no worker for {self._timeout_s:g} s.")
                for cell, result in self._collect(hosts, out):
                    await finish(cell, result)
                for worker in hosts:
                    while worker not in self._sent and (trial := self._take(hosts[worker], hosts)):
                        started(trial[0])
                        if refused := self._send(trial, worker, hosts[worker], wake):
                            await finish(trial[0], refused)
                with suppress(TimeoutError):
                    await asyncio.wait_for(woken.wait(), _POLL_S if self._waiting or self._sent else 0)
        finally:
            # The scheduler may be gone, and the error that says so must not be hidden.
            with suppress(Exception):
                self._client.run(end_run, self._bundler.run, on_error="ignore", callback_timeout=5)

    def _hosts(self) -> dict[str, str]:
        """The host of each worker."""
        try:
            if self._client.status == "running":
                workers = self._client.nthreads(callback_timeout=self._timeout_s)
                return {worker: get_address_host(worker) for worker in workers}
        except (OSError, RuntimeError, AttributeError):
            pass
        raise CannotMeasure("The cluster's scheduler stopped answering.")

    def _take(self, host: str, hosts: dict[str, str]) -> Trial | None:
        running = [sent.trial[0] for sent in self._sent.values() if sent.host == host]
        if len(running) >= self._jobs or any(cell.alone for cell in running):
            return None
        elsewhere = set(hosts.values()) - {host}
        for place, (cell, number) in enumerate(self._waiting):
            if self._host_of_cell.get(cell.name) not in elsewhere:
                if cell.alone and running:
                    return None
                del self._waiting[place]
                self._host_of_cell[cell.name] = host
                return cell, number
        return None

    def _send(
        self, trial: Trial, worker: str, host: str, wake: Callable[[object], None]
    ) -> TrialResult | None:
        cell, bundle = trial[0], self._bundler.pack(*trial)
        if isinstance(bundle, CannotMeasure):
            return self._give_up(cell, f"Its environment failed to install: {bundle}")
        # Dask takes an argument that equals a task's key for that task's result.
        name = secrets.token_hex(8)
        arguments = (name, self._bundler.run, RELEASE, pickle.dumps(bundle))
        future = self._client.submit(run_task, *arguments, key=f"tare-{name}", workers=[worker])
        future.add_done_callback(wake)
        self._sent[worker] = _Sent(trial, host, future)
        return None

    def _collect(self, hosts: dict[str, str], out: Path) -> Iterator[tuple[PlannedCell, TrialResult]]:
        for worker, sent in list(self._sent.items()):
            if worker in hosts and not sent.future.done():
                continue
            del self._sent[worker]
            cell, number = sent.trial
            answer = self._answer(sent, worker) if worker in hosts else None
            sent.future.release()
            if cell.name in self._blocked:
                continue
            if answer:
                result, journal = answer
                if result.number:
                    write_atomically(out / journal_name(cell, number), journal)
                else:
                    self._block(cell)
                yield cell, result
                continue
            self._losses[cell.name] += 1
            if self._losses[cell.name] >= _MAX_LOST_WORKERS:
                yield cell, self._give_up(cell, f"{_MAX_LOST_WORKERS} workers were lost while they ran it.")
            else:
                self._note(f"A worker was lost, so {cell.scenario.name} on {cell.adapter.label} runs again.")
                self._waiting.appendleft(sent.trial)

    def _answer(self, sent: _Sent, worker: str) -> tuple[TrialResult, bytes] | None:
        """The trial's result and its journal, or None if the worker was lost."""
        if sent.future.status == "error":
            error = sent.future.exception()
            if isinstance(error, distributed.KilledWorker):
                return None
            hint = "" if isinstance(error, TareError) else " The scheduler and each worker need this Tare."
            raise CannotMeasure(f"The worker {worker} cannot run trials: {str(error).rstrip('.')}.{hint}")
        try:
            answer: tuple[TrialResult, bytes] = sent.future.result(timeout=self._timeout_s)
        except (OSError, distributed.CancelledError):
            return None
        return answer

    def _give_up(self, cell: PlannedCell, reason: str) -> TrialResult:
        self._block(cell)
        reason = without_local_paths(reason, {"adapter": cell.adapter.folder})
        return TrialResult(local_setting(self._bundler.sources), Outcome("error", reason))

    def _block(self, cell: PlannedCell) -> None:
        self._blocked.add(cell.name)
        self._waiting = deque(trial for trial in self._waiting if trial[0].name != cell.name)
