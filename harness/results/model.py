"""The format of `results.json`."""

from collections import Counter
from statistics import median
from typing import Literal

from pydantic import BaseModel, ConfigDict

from harness.journal.events import Origin, Source
from harness.pricing.prices import Price
from harness.results.adapter_info import AdapterInfo as AdapterInfo
from harness.results.adapter_info import Glue as Glue
from harness.results.adapter_info import Persistence as Persistence
from harness.results.adapter_info import Span as Span
from harness.results.tokens_by_call_and_agent import Breakdown
from harness.scenario.conversation_transcript import FileSummary
from harness.scenario.model import ParamValue
from harness.wire import DEFAULT_PROTOCOL
from harness.wire.conversation import ProtocolName

FORMAT = 2

Status = Literal["ok", "failed", "unsupported", "error"]
Figure = int | float


def follows_the_machine(name: str) -> bool:
    # The table imports every workload, and `tare list` needs only this module's types.
    from harness.results.metric_table import metric

    return metric(name).follows_the_machine


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Machine(_Stored):
    """The kind of machine, which decides whether timings can be compared. It holds no host name."""

    system: str
    processor: str
    cores: int
    python: str


class Trial(_Stored):
    status: Status
    reason: str | None = None
    checks: dict[str, bool] = {}
    number: int | None = None
    """Which of the cell's trials it is, from 1. None where the cell could not be started."""
    machine: Machine | None = None
    host: str | None = None
    """Tells two machines of one kind apart, without naming them."""
    journal: str | None = None
    """Relative to the run's folder, as `log` is."""
    log: str | None = None
    call_tokens: tuple[int, ...] = ()
    """The input tokens of each roundtrip, in order."""
    conversation_tokens: tuple[int, ...] = ()
    """The input tokens of each replayed conversation, in order."""
    failed_conversation: int | None = None
    """The first of those that failed a check, counted from 1."""
    matches: dict[str, int] = {}
    lost_descriptions: tuple[str, ...] = ()
    """The parameters whose description never reached the model."""
    breakdown: Breakdown | None = None
    findings: dict[str, str] = {}
    """Observations that are not numbers, such as how a fault ended."""


class RerunInfo(_Stored):
    """What a command needs to run a cell again, beyond what the cell and the plan say."""

    own: tuple[Literal["scenario", "adapter", "cassettes"], ...] = ()
    """Which inputs were the user's own files and not shipped ones. Their paths are not kept."""
    releases: tuple[str, ...] = ()
    dated: bool = False
    protocol: ProtocolName | None = None
    """The planned protocol, if the adapter used another."""


class Cell(_Stored):
    name: str | None = None
    """Its key in the run's plan."""
    scenario: str
    adapter: str
    params: dict[str, ParamValue] = {}
    status: Status
    reason: str | None = None
    replies: Source
    recorded_from: Origin | None = None
    model: str
    protocol: ProtocolName = DEFAULT_PROTOCOL
    scenario_hash: str | None = None
    kind: str = "uninterrupted"
    """The name of its workload."""
    experiments: tuple[str, ...] = ()
    """The experiments of a suite that the cell ran for."""
    baseline: str | None = None
    """The adapter that this cell's tare is taken against. A baseline names itself."""
    persistence: Persistence | None = None
    """None where the scenario has no interruption."""
    packages: dict[str, str] = {}
    jobs: int | None = None
    """How many trials ran at once, where that is not the run's `jobs`."""
    timed: bool = True
    """False if it ran for its counts, with more trials at once than the timed cells had."""
    counter_version: int | None = None
    """The version of the token counter that counted it, where that is not the run's."""
    asked: RerunInfo | None = None
    trials: tuple[Trial, ...] = ()
    samples: dict[str, list[Figure | None]] = {}

    @property
    def framework(self) -> str:
        return self.adapter.partition(":")[0]

    @property
    def is_variant(self) -> bool:
        return ":" in self.adapter

    @property
    def is_measured(self) -> bool:
        """True if the cell ran and was judged, whether it passed or failed."""
        return self.status in ("ok", "failed")

    @property
    def origin(self) -> str | None:
        """Who wrote the replies. For a cassette, that is the model it was recorded from."""
        return self.recorded_from if self.replies == "cassette" else self.replies

    @property
    def is_baseline(self) -> bool:
        return self.adapter == self.baseline

    @property
    def timed_on(self) -> tuple[Machine | None, str | None]:
        """The machine and host whose timings are used: the one that measured the most trials."""
        measured = [trial for trial in self.trials if trial.status != "error"] or self.trials
        places = Counter((trial.machine, trial.host) for trial in measured)
        return places.most_common(1)[0][0] if places else (None, None)

    def measured(self, metric: str) -> list[Figure]:
        """Return a metric's samples. Of a machine-dependent metric, only those from `timed_on`."""
        samples = self.samples.get(metric, [])
        if len(samples) == len(self.trials) > 1 and follows_the_machine(metric):
            place, paired = self.timed_on, zip(samples, self.trials, strict=True)
            samples = [sample for sample, trial in paired if (trial.machine, trial.host) == place]
        return [sample for sample in samples if sample is not None]

    def median(self, metric: str) -> Figure | None:
        samples = self.measured(metric)
        return median(samples) if samples else None

    def is_baseline_of(self, other: "Cell") -> bool:
        same_work = (self.scenario, self.params, self.model) == (other.scenario, other.params, other.model)
        return same_work and (self.adapter, self.protocol) == (other.baseline, other.protocol)


class ScenarioInfo(_Stored):
    description: str = ""
    file: FileSummary | None = None
    """For a file of conversations."""


class Planned(_Stored):
    """The settings that a cell's trials must share. `scenario`, `adapter` and `packages` are hashes."""

    trials: int
    model: str
    scenario: str
    adapter: str
    packages: str
    cassette: str | None = None
    """A hash of the cell's cassette. None where it has none."""


class Plan(_Stored):
    """Everything that a run set out to measure. `--resume` and `merge` check against it."""

    options: dict[str, str] = {}
    shard: tuple[int, int] | None = None
    cells: dict[str, Planned] = {}
    """Includes the cells of the other shards."""


class Results(_Stored):
    format: int = FORMAT
    harness_version: str = ""
    counter_version: int | None = None
    created: str = ""
    jobs: int = 1
    other_load: float | None = None
    """The share of the cores' time that other programs took during the trials. None where it is not known."""
    complete: bool = True
    """False when the run was stopped before all its trials had finished."""
    scenarios: dict[str, ScenarioInfo] = {}
    adapters: dict[str, AdapterInfo] = {}
    prices: dict[str, Price | None] = {}
    """The prices behind the costs, by model. None for a model whose price is not known."""
    plan: Plan | None = None
    cells: tuple[Cell, ...]

    def counted_by(self, cell: Cell) -> int | None:
        """The version of the token counter that gave a cell's counts."""
        return cell.counter_version or self.counter_version

    def baseline_of(self, cell: Cell) -> Cell | None:
        return next((other for other in self.cells if other.is_baseline_of(cell)), None)

    def default_of(self, cell: Cell) -> Cell | None:
        """Find the cell of the same work on the framework's default adapter. A default finds itself."""
        return self.baseline_of(cell.model_copy(update={"baseline": cell.framework}))
