"""Measures one cell of the benchmark at any release of a package."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace

from harness.errors import BadInput, suggest
from harness.host.runtimes import all_runtimes
from harness.host.runtimes.environments import cached_environment
from harness.host.workspace import temporary_folder
from harness.results.compare.counts import direction
from harness.results.compare.rank_test import LEAST_RATIO, RankTest, trials_needed
from harness.results.metric_table import COSTS, COUNTS, TIMINGS, WORK_COUNTS
from harness.results.model import Cell
from harness.runner.adapter_manifest import find_adapter, shipped_adapters
from harness.runner.matrix import PlannedCell, plan_cells
from harness.runner.override_releases import spec_of, with_releases
from harness.runner.run import Observer
from harness.runner.run_scripted import run_scripted
from harness.tracking.bisect import FAILED, Reading
from harness.workloads.registry import workload_of

_TIMEOUT_S = 60
_TRIALS_WHERE_IT_SCATTERS = 10


class AdapterProbe:
    def __init__(
        self,
        package: str,
        metric: str,
        adapter: str | None,
        scenario: str,
        settings: Sequence[str],
        repeat: int | None,
        dated: bool,
    ) -> None:
        adapter = adapter or _adapter_of(package)
        found = find_adapter(adapter, shipped_adapters())
        label, self.runtime = found.label, found.runtime
        package = self.runtime.package_name(package)
        planned = plan_cells([scenario], [adapter], settings, None)
        own = [cell for cell in planned if cell.adapter.label == label]
        if len(own) > 1:
            swept = [
                name
                for name, value in own[0].scenario.params.items()
                if value != own[-1].scenario.params[name]
            ]
            raise BadInput(f"{scenario} makes {len(own)} cells. Choose one with --set {swept[0]}=VALUE.")
        with_releases(own, [package])
        resumes = workload_of(own[0].scenario).name in ("crash", "fork", "fan-out")
        erratic = own[0].adapter.recovery_varies and resumes
        self._scatters = metric in TIMINGS or (metric in (*WORK_COUNTS, *COSTS) and erratic)
        if self._scatters and repeat and repeat < trials_needed(1):
            raise BadInput(f"{metric} scatters, so it needs --repeat {trials_needed(1)} or more.")
        trials = repeat or (_TRIALS_WHERE_IT_SCATTERS if self._scatters else own[0].trials)
        self._cell = replace(own[0], trials=trials)
        # The baseline stays at its locked release, and only one metric needs it.
        needed = metric == "framework_prompt_tokens"
        self._baselines = [cell for cell in planned if needed and cell.adapter.label != label]
        self._package, self._metric, self._dated = package, metric, dated

    def measure(self, version: str) -> Reading:
        (planned,) = with_releases([self._cell], [f"{self._package}=={version}"], self._dated)
        cell = self._run(planned)
        if cell.status != "ok" and (self._metric, cell.status) != (FAILED, "failed"):
            return Reading(version=version, skipped=f"{cell.status}: {cell.reason}")
        samples = [int(cell.status == "failed")] if self._metric == FAILED else cell.measured(self._metric)
        if not samples:
            offer = suggest(self._metric, [FAILED, *cell.samples])
            if self._metric not in (*TIMINGS, *COUNTS):
                raise BadInput(f"--metric {self._metric}: this cell has no such metric. {offer}")
            return Reading(version=version, skipped=f"it has no {self._metric}. {offer}")
        environment = cached_environment(spec_of(planned.adapter))
        return Reading(
            version=version, samples=tuple(samples), packages=environment.packages if environment else {}
        )

    def differ(self, old: Reading, new: Reading) -> bool:
        if self._scatters:
            test = RankTest.shared_by([(old.samples, new.samples)], LEAST_RATIO)
            return test.judge(old.samples, new.samples)[0] in ("better", "worse")
        return old.value != new.value and direction(self._metric, old.samples, new.samples) != "same"

    def _run(self, planned: PlannedCell) -> Cell:
        with temporary_folder() as out:
            cells = [*self._baselines, planned]
            return run_scripted(cells, out, _TIMEOUT_S, lambda _: nullcontext(Observer())).cells[-1]


def _adapter_of(package: str) -> str:
    shipped = [each for each in shipped_adapters() if not each.variant]
    names: list[str] = []
    # One name on two indexes is two packages, and the first runtime that has it is meant.
    for runtime in all_runtimes():
        if not names and (pin := runtime.read_pin(package)):
            names = [each.name for each in shipped if each.runtime is runtime and pin.name in each.packages]
    if len(names) != 1:
        known = (name for each in shipped_adapters() for name in each.packages)
        offer = f"These have it: {', '.join(names)}." if names else suggest(package, known)
        raise BadInput(f"Say what to measure with {package}: --adapter, or --cassette and a command. {offer}")
    return names[0]
