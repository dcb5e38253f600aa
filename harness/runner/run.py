"""Runs the trials of all cells. A cell that cannot be measured does not stop the others."""

import asyncio
import signal
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from harness.errors import BadInput, CannotMeasure
from harness.host.call_in_subprocess import WorkerProcess
from harness.measure.outcome import Outcome
from harness.pricing.price_list import prices_for_run
from harness.pricing.prices import Price
from harness.results.model import Results
from harness.results.redaction.run_redactor import RunRedactor
from harness.runner.concurrency import concurrency_for
from harness.runner.executor import (
    Executor,
    PreparedCell,
    RunOptions,
    TrialGateway,
    TrialResult,
    TrialSetting,
    journal_name,
    load_vocabularies,
)
from harness.runner.matrix import PlannedCell
from harness.runner.plan_and_shards import Shard, cells_of_shard, plan_of
from harness.runner.results_writer import ResultsWriter
from harness.runner.select_replies import Sources


class Observer:
    """Is told how a run goes. This one shows nothing."""

    def note(self, message: str) -> None: ...

    def started(self, cell: PlannedCell) -> None: ...

    def progressed(self, cell: PlannedCell, done: int, total: int) -> None: ...

    def finished(self, cell: PlannedCell, outcome: Outcome, trials: int) -> None: ...


class Run:
    def __init__(
        self,
        cells: list[PlannedCell],
        sources: Sources,
        out: Path,
        jobs: int | None,
        timeout_s: float,
        observer: Observer,
        prices: Sequence[Price] = (),
        sandbox: bool = True,
        *,
        resume: bool = False,
        remeasure: Sequence[str] = (),
        shard: Shard | None = None,
        cluster: str | None = None,
    ) -> None:
        _check_remeasure(remeasure, cells, resume)
        self.cells = cells_of_shard(cells, shard)
        self._concurrency = concurrency_for(jobs)
        if cluster:
            # This machine's spare core says nothing about a worker's.
            self._concurrency = concurrency_for(self._concurrency.timed)
        plan = plan_of(cells, sources, prices, sandbox, shard)
        self._writer = ResultsWriter(out, self.cells, plan, self._concurrency)
        if sources.recorder:
            sources.recorder.refuse_losses(self.cells)
        self._sources = sources
        self._observer = observer
        self._cluster = cluster
        self._worker: WorkerProcess | None = None
        models = dict.fromkeys(model for cell in cells for model in cell.models)
        priced = {model: prices_for_run(model, prices, sources.upstream) for model in models}
        self._options = RunOptions(timeout_s, priced, sandbox)
        if resume:
            self._writer.resume(observer.note, remeasure)
        missing = [(cell, number) for cell in self.cells for number in self._writer.missing(cell)]
        # Round by round, so that a slow spell of the machine falls on every adapter alike.
        self.missing = sorted(missing, key=lambda trial: (trial[0].alone, trial[1]))
        if resume:
            kept = f"Resuming. Trials kept: {self._writer.kept}. To run: {len(missing)}."
            observer.note(
                kept if self._writer.kept else "There is nothing to resume, so the run starts afresh."
            )

    def execute(self) -> Results:
        """Run the trials. Ctrl-C, SIGTERM or SIGHUP gives the results so far, marked incomplete."""
        with ExitStack() as stack:
            trials = self._on_cluster(self._cluster, stack) if self._cluster else self._here(stack)
            try:
                asyncio.run(_until_interrupted(trials))
                return self._writer.close()
            except (CannotMeasure, OSError) as error:
                with suppress(CannotMeasure, OSError):
                    self._writer.close()
                cause = str(error)
                if isinstance(error, OSError):
                    cause = f"{error.filename or self._writer.out}: cannot be written: {error.strerror}."
                kept = f"Finished trials are kept ({self._writer.kept}), and --resume runs the rest."
                raise CannotMeasure(f"{cause} {kept}") from None

    def _here(self, stack: ExitStack) -> Coroutine[None, None, None]:
        """Prepare a run on this machine. All is built and loaded first, so none of it runs beside a trial."""
        if len(self.missing) > 1 and any(self._concurrency.of(cell) > 1 for cell, _ in self.missing):
            self._worker = stack.enter_context(closing(WorkerProcess()))
        load = partial(load_vocabularies, list(self._options.prices))
        load()
        executor = Executor(self._sources, self._options, self._observer.note)
        wanted = {cell.name for cell, _ in self.missing}
        attempts = [(cell, executor.prepare(cell)) for cell in self.cells if cell.name in wanted]
        prepared = {cell.name: each for cell, each in attempts if isinstance(each, PreparedCell)}
        for each in prepared.values():
            self._writer.require_alike(each.cell, each.setting)
        for why in dict.fromkeys(filter(None, (each.replies.passed_over for each in prepared.values()))):
            self._observer.note(f"The scripted model answers where the cassette {why}.")
        if self._worker:
            self._worker.call(load)
        self._writer.begin(self._observer.note)
        blocked = [(cell, each) for cell, each in attempts if isinstance(each, TrialResult)]
        waiting = [(prepared[cell.name], number) for cell, number in self.missing if cell.name in prepared]
        return self._run_trials(executor, blocked, waiting)

    def _on_cluster(self, address: str, stack: ExitStack) -> Coroutine[None, None, None]:
        from harness.runner.cluster.client import Cluster, connect
        from harness.runner.cluster.trial_bundle import Bundler

        bundler = Bundler(self._sources, self._options, self._writer.out, [cell for cell, _ in self.missing])
        client = stack.enter_context(connect(address, self._options.timeout_s))
        self._writer.begin(self._observer.note)
        jobs = self._concurrency.timed
        cluster = Cluster(client, bundler, jobs, self._options.timeout_s, self._observer.note)
        return cluster.run(self.missing, self._writer.out, self._observer.started, self._finish)

    async def _run_trials(
        self,
        executor: Executor,
        blocked: list[tuple[PlannedCell, TrialResult]],
        waiting: list[tuple[PreparedCell, int]],
    ) -> None:
        async def work(gateway: TrialGateway, trials: Iterator[tuple[PreparedCell, int]]) -> None:
            for prepared, number in trials:
                self._observer.started(prepared.cell)
                progressed = partial(self._observer.progressed, prepared.cell)
                try:
                    result = await executor.run(
                        prepared, number, gateway, self._writer.out, self._worker, progressed
                    )
                except BaseException:
                    self._keep_paid_calls(prepared, number)
                    raise
                await self._finish(prepared.cell, result)

        for cell, result in blocked:
            await self._finish(cell, result)
        try:
            async with TrialGateway() as gateway:
                jobs_of = self._concurrency.of
                for jobs in sorted({jobs_of(each.cell) for each, _ in waiting}, reverse=True):
                    due = [trial for trial in waiting if jobs_of(trial[0].cell) == jobs]
                    self._writer.watch_load(each.cell for each, _ in due)
                    trials = iter(due)
                    async with asyncio.TaskGroup() as workers:
                        for _ in range(jobs):
                            workers.create_task(work(gateway, trials))
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        finally:
            await self._sources.close()

    async def _finish(self, cell: PlannedCell, result: TrialResult) -> None:
        trials = 1 if result.number else len(self._writer.missing(cell))
        if not result.number:
            # No journal has redacted this, and an installer can quote an index's password.
            hide = RunRedactor(cell.adapter.env).message
            outcome = replace(result.outcome, reason=result.outcome.reason and hide(result.outcome.reason))
            result = replace(result, outcome=outcome, output=hide(result.output))
        if result.number and result.outcome.status != "error":
            self._writer.require_alike(cell, result.setting)
        if result.number and (record := self._recording(cell, result.number, result.setting)):
            record = partial(record, result.outcome.status)
            if note := await asyncio.to_thread(self._worker.call, record) if self._worker else record():
                self._observer.note(note)
        self._writer.add(cell, result)
        self._observer.finished(cell, result.outcome, trials)

    def _recording(
        self, cell: PlannedCell, number: int, setting: TrialSetting
    ) -> Callable[..., str | None] | None:
        """The function that records a trial, given its status. None once a trial of the cell has passed."""
        passed = any(part.status == "ok" for part in self._writer.measured(cell))
        if not self._sources.recorder or cell.scenario.conversations or passed:
            return None
        journal = self._writer.out / journal_name(cell, number)
        return partial(
            self._sources.recorder.record, cell, cell.adapter.framework_versions(setting.packages), journal
        )

    def _keep_paid_calls(self, prepared: PreparedCell, number: int) -> None:
        """Store the calls of a trial that was cut short. If that fails too, its journal has them."""
        record = self._recording(prepared.cell, number, prepared.setting)
        with suppress(CannotMeasure, OSError, ValueError):
            if record and (note := record("error")):
                self._observer.note(note)


async def _until_interrupted(work: Coroutine[None, None, None]) -> None:
    task = asyncio.create_task(work)

    def stop() -> None:
        if not task.cancelling():
            task.cancel()

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is not signal.SIG_IGN:
            asyncio.get_running_loop().add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError):
        await task


def _check_remeasure(names: Sequence[str], cells: Sequence[PlannedCell], resume: bool) -> None:
    if names and not resume:
        raise BadInput("--remeasure needs --resume. Without it, every adapter is measured again.")
    planned = sorted({cell.adapter.name for cell in cells})
    if unknown := next((name for name in names if name not in planned), None):
        raise BadInput(f"--remeasure {unknown} names no adapter of this run. They are {', '.join(planned)}.")
