"""The base class of every kind of work."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Literal

from harness.files.yaml import Document
from harness.gateway.trial_routes import TrialRoutes
from harness.journal.events import Event, Opened
from harness.journal.write import Journal
from harness.measure.checks import Problems, run_checks
from harness.measure.metric_definitions import Metric
from harness.measure.outcome import Outcome, measure
from harness.measure.trial_log import TrialLog
from harness.replies.scripted.scripted_llm import ScriptedModel
from harness.replies.source import ReplySource
from harness.scenario.model import Scenario
from harness.tokens.categories import OwnText
from harness.wire.conversation import Tool


@dataclass(frozen=True)
class Stage:
    """What one process of a trial is told to do."""

    mode: str = "start"
    """Or `resume`, `fork` or `read`."""
    decided: tuple[dict[str, Any] | None, ...] = ()
    """The calls that a person has decided on, as the adapter showed them."""
    delivery: int = 1


@dataclass(frozen=True)
class TrialContext:
    """What the runner hands to the routes of a trial."""

    scenario: Scenario
    model: str
    journal: Journal
    open_source: Callable[[Scenario], ReplySource]
    state_folder: Path
    progressed: Callable[[int, int], None]
    """Takes how many parts of a long trial are done, and of how many."""


class Workload:
    """One task, done with no interruption. A subclass overrides what its kind of work changes.

    A module of this package names its subclass `WORKLOAD`. An instance serves one scenario.
    """

    name: ClassVar[str] = "uninterrupted"
    """Its module's name, which results store as a cell's `kind`."""
    key: ClassVar[str] = ""
    """The field of a scenario file that asks for this work."""
    spec: ClassVar[Any] = None
    """The type of that field."""
    beside: ClassVar[tuple[str, ...]] = ()
    """The fields of other workloads that a file may have beside it."""
    trials: ClassVar[int] = 1
    hidden_params: ClassVar[tuple[str, ...]] = ()
    """Parameters that no job shows, because an adapter that knew what was coming could prepare for it."""
    declared_metrics: ClassVar[Mapping[str, Metric]] = {}
    scripted_model: type[ScriptedModel] = ScriptedModel
    persistence: Literal["approval", "crash", "conversation"] | None = None
    """The field of an adapter's manifest that says how it saves its state for this work."""

    def __init_subclass__(cls) -> None:
        cls.name = cls.__module__.split(".")[2].replace("_", "-")

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    @classmethod
    def expand(cls, section: Any, scenario: Scenario, document: Document) -> Scenario:
        """Add the file's field `key` to the scenario. One that is read from a journal holds it as JSON."""
        return scenario.replace(**{cls.key: section})

    @classmethod
    def applies(cls, scenario: Scenario) -> bool:
        """Whether an expanded scenario is of this kind. At most one workload says so."""
        return getattr(scenario, cls.key, None) not in (None, 0)

    @property
    def mode(self) -> str:
        """What the adapter is told to do."""
        return self.name

    @property
    def capabilities(self) -> tuple[str, ...]:
        """What an adapter's manifest has to list under `handles`."""
        return (self.mode,)

    def prepare(self) -> None:
        """Do slow work that the scripted model needs, before any trial is timed."""

    def job_fields(self, stage: Stage, url: str) -> dict[str, Any]:
        """The fields to set in the adapter's job. Those under `scenario` are merged with the usual ones."""
        return {}

    @property
    def extra_calls(self) -> int:
        """How many calls a trial may make beyond those that its steps allow."""
        return 0

    def routes(self, context: TrialContext) -> TrialRoutes:
        return TrialRoutes(self.scenario, context.journal, context.open_source, extra_calls=self.extra_calls)

    def next_stage(self, stage: Stage, events: Sequence[Event]) -> Stage | None:
        """What another process is told, if the trial needs one. `events` are those of the last process."""
        return None

    def may_raise(self, stage: Stage, events: Sequence[Event]) -> bool:
        """Whether an error that ends the process is a finding about the framework, and no broken trial."""
        return False

    def why_incomplete(self, events: Sequence[Event]) -> str | None:
        """Why a trial whose last process has ended did not get as far as this work requires."""
        return None

    def added_texts(self) -> list[str]:
        """What the scenario's author wrote in this workload's field, and a prompt may show."""
        return []

    def own_text(self) -> OwnText:
        """All that the scenario's author wrote, and so no framework did."""
        scenario = self.scenario
        runs = [scenario.for_run(run) for run in range(1, scenario.runs + 1)]
        return OwnText(
            texts=(
                scenario.instructions,
                scenario.task,
                *(run.task.removeprefix(scenario.task) for run in runs),
                *self.added_texts(),
                *(part.removeprefix(scenario.task) for part in scenario.parts),
            ),
            tools=tuple(Tool(tool.name, tool.description, tool.parameters) for tool in scenario.tools),
            results=(
                *(step.result for each in runs or [scenario] for step in each.steps),
                *(message.text for gate in scenario.gates for message in (gate.held, gate.decision)),
            ),
        )

    def checks(self, log: TrialLog) -> Problems:
        return run_checks(log)

    def metrics(self, log: TrialLog) -> Mapping[str, float]:
        """The values of `declared_metrics`. The metrics that every trial has are added to them."""
        return {}

    def findings(self, log: TrialLog) -> Mapping[str, str]:
        """What was seen and is no number."""
        return {}

    def measure(self, opened: Opened, events: Iterable[Event]) -> Outcome:
        """Judge and measure a trial. `events` are those of the journal after its first."""
        return measure(TrialLog([opened, *events]), self)
