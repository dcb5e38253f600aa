"""Runs the matrix. A cell that cannot be measured costs only itself."""

import asyncio
import signal
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from typing import Protocol

from harness.errors import CannotMeasure
from harness.measure.outcome import Outcome
from harness.results.model import Results
from harness.runner.aside import Aside
from harness.runner.bench import Bench, Finished, Ready, Terms, TrialGateway, journal_name, load_vocabularies
from harness.runner.ledger import Ledger
from harness.runner.matrix import PlannedCell
from harness.runner.plan import Shard, cells_of_shard, plan_of
from harness.runner.sources import Sources
from harness.tokens.price_list import prices_for_run
from harness.tokens.prices import Price


class Observer(Protocol):
    def note(self, message: str) -> None: ...
    def started(self, cell: PlannedCell) -> None: ...
    def finished(self, cell: PlannedCell, outcome: Outcome, trials: int) -> None: ...


class Run:
    def __init__(
        self,
        cells: list[PlannedCell],
        sources: Sources,
        out: Path,
        jobs: int,
        timeout_s: float,
        observer: Observer,
        prices: Sequence[Price] = (),
        sandbox: bool = True,
        *,
        resume: bool = False,
        shard: Shard | None = None,
        cluster: str | None = None,
    ) -> None:
        self.cells = cells_of_shard(cells, shard)
        self._ledger = Ledger(out, self.cells, plan_of(cells, sources, prices, sandbox, shard), jobs)
        self._sources = sources
        self._jobs = jobs
        self._observer = observer
        self._cluster = cluster
        self._aside: Aside | None = None
        models = dict.fromkeys(cell.model for cell in cells)
        priced = {model: prices_for_run(model, prices, sources.upstream) for model in models}
        self._terms = Terms(timeout_s, priced, sandbox)
        if resume:
            self._ledger.resume()
        missing = [(cell, number) for cell in self.cells for number in self._ledger.missing(cell)]
        # Round by round, so that a slow spell of the machine falls on every adapter alike.
        self.missing = sorted(missing, key=lambda trial: (trial[0].alone, trial[1]))
        if resume:
            kept = f"Resuming. Trials kept: {self._ledger.kept}. To run: {len(missing)}."
            observer.note(
                kept if self._ledger.kept else "There is nothing to resume, so the run starts afresh."
            )

    def execute(self) -> Results:
        """Ctrl-C, SIGTERM or SIGHUP during the trials gives the results so far, marked incomplete."""
        with ExitStack() as stack:
            trials = self._on_cluster(self._cluster, stack) if self._cluster else self._here(stack)
            try:
                asyncio.run(_until_interrupted(trials))
                return self._ledger.close()
            except (CannotMeasure, OSError) as error:
                with suppress(CannotMeasure, OSError):
                    self._ledger.close()
                cause = str(error)
                if isinstance(error, OSError):
                    cause = f"{error.filename or self._ledger.out}: cannot be written: {error.strerror}."
                kept = f"Finished trials are kept ({self._ledger.kept}), and --resume runs the rest."
                raise CannotMeasure(f"{cause} {kept}") from None

    def _here(self, stack: ExitStack) -> Coroutine[None, None, None]:
        """Everything is built and loaded first, so that none of it runs beside a timed trial."""
        if min(self._jobs, len(self.missing)) > 1:
            self._aside = stack.enter_context(closing(Aside()))
        load = partial(load_vocabularies, list(self._terms.prices))
        load()
        bench = Bench(self._sources, self._terms, self._observer.note)
        wanted = {cell.name for cell, _ in self.missing}
        prepared = [(cell, bench.prepare(cell)) for cell in self.cells if cell.name in wanted]
        ready = {cell.name: each for cell, each in prepared if isinstance(each, Ready)}
        for each in ready.values():
            self._ledger.require_alike(each.cell, each.conditions)
        for why in dict.fromkeys(filter(None, (each.replies.passed_over for each in ready.values()))):
            self._observer.note(f"The scripted model answers where the cassette {why}.")
        if self._aside:
            self._aside.call(load)
        self._ledger.begin(local=True)
        blocked = [(cell, each) for cell, each in prepared if isinstance(each, Finished)]
        waiting = [(ready[cell.name], number) for cell, number in self.missing if cell.name in ready]
        return self._run_trials(bench, blocked, waiting)

    def _on_cluster(self, address: str, stack: ExitStack) -> Coroutine[None, None, None]:
        from harness.runner.cluster import Cluster, connect
        from harness.runner.parcel import Packer

        packer = Packer(self._sources, self._terms, self._ledger.out, [cell for cell, _ in self.missing])
        client = stack.enter_context(connect(address, self._terms.timeout_s))
        self._ledger.begin(local=False)
        cluster = Cluster(client, packer, self._jobs, self._terms.timeout_s, self._observer.note)
        return cluster.run(self.missing, self._ledger.out, self._observer.started, self._finish)

    async def _run_trials(
        self, bench: Bench, blocked: list[tuple[PlannedCell, Finished]], waiting: list[tuple[Ready, int]]
    ) -> None:
        async def work(gateway: TrialGateway, trials: Iterator[tuple[Ready, int]]) -> None:
            for ready, number in trials:
                self._observer.started(ready.cell)
                finished = await bench.run(ready, number, gateway, self._ledger.out, self._aside)
                await self._finish(ready.cell, finished)

        for cell, finished in blocked:
            await self._finish(cell, finished)
        try:
            async with TrialGateway() as gateway:
                for alone, jobs in ((False, self._jobs), (True, 1)):
                    trials = iter([trial for trial in waiting if trial[0].cell.alone == alone])
                    async with asyncio.TaskGroup() as workers:
                        for _ in range(jobs):
                            workers.create_task(work(gateway, trials))
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        finally:
            await self._sources.close()

    async def _finish(self, cell: PlannedCell, finished: Finished) -> None:
        trials = 1 if finished.number else len(self._ledger.missing(cell))
        if finished.number and finished.outcome.status != "error":
            self._ledger.require_alike(cell, finished.conditions)
            if self._sources.recording and not self._ledger.measured(cell):
                journal = self._ledger.out / journal_name(cell, finished.number)
                record = self._sources.recorder(cell, finished.conditions.packages, journal)
                if self._aside:
                    await asyncio.to_thread(self._aside.call, record)
                else:
                    record()
        self._ledger.add(cell, finished)
        self._observer.finished(cell, finished.outcome, trials)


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
