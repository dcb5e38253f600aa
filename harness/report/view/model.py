"""The report's content, as text and numbers. The HTML, Markdown and terminal renderers only lay it out."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from harness.results.model import Status
from harness.wire import DEFAULT_PROTOCOL
from harness.wire.conversation import ProtocolName

DASH = "\N{EM DASH}"

Tone = Literal["good", "fair", "poor", "bad"]
Standing = Literal["baseline", "cheapest", "level", "expensive", "forgets", "unranked"]
"""Where a cost stands. `level` is not the cheapest, and no more than a tie above its baseline."""
Verdict = Literal["holds", "holds only if", "does not hold", "not on this version", "not run"]


@dataclass(frozen=True)
class Link:
    text: str
    target: str


@dataclass(frozen=True)
class Fact:
    label: str
    text: str
    warning: bool = False


@dataclass(frozen=True)
class Bill:
    """Tokens and their cost on one model, from which the page computes the cost at the reader's prices."""

    model: str
    input_tokens: float
    output_tokens: float
    usd: float | None
    uncached_usd: float | None
    """The cost of the same tokens with no prompt cache, if that was measured."""

    def scaled(self, factor: float) -> "Bill":
        usd, uncached = (each and each * factor for each in (self.usd, self.uncached_usd))
        return Bill(self.model, self.input_tokens * factor, self.output_tokens * factor, usd, uncached)


@dataclass(frozen=True)
class Cost:
    """The sum of some bills."""

    bills: tuple[Bill, ...]
    estimate: bool = False
    per_run: bool = False
    """Whether it is shown times the number of runs, which the reader can set."""

    @property
    def usd(self) -> float | None:
        known = [bill.usd for bill in self.bills if bill.usd is not None]
        return sum(known) if len(known) == len(self.bills) else None

    @property
    def input_tokens(self) -> float:
        return sum(bill.input_tokens for bill in self.bills)


@dataclass(frozen=True)
class CostRatio:
    """One cost against another."""

    own: Cost
    other: Cost
    form: Literal["times", "gap", "saved", "calls"]
    calls: float = 1
    """The other's model calls, in which the form `calls` counts the gap."""

    @property
    def times(self) -> float:
        """The ratio of the costs or, where a model has no price or is free, of the input tokens."""
        if self.own.usd and self.other.usd:
            return self.own.usd / self.other.usd
        return self.own.input_tokens / self.other.input_tokens


@dataclass(frozen=True)
class Share:
    """A run's own time, from which the page computes its share at the reader's model latency."""

    own_s: float
    calls: float


@dataclass(frozen=True)
class Value:
    """One entry in a table, or one figure in a sentence."""

    text: str = DASH
    notes: tuple[str, ...] = ()
    warning: str = ""
    tone: Tone | None = None
    """The entry's colour. The text must say the same without it."""
    evidence: str = field(default="", compare=False)
    """The address that the figure links to."""
    live: Cost | CostRatio | Share | None = field(default=None, compare=False)
    """What the page's script needs to recompute it when the reader changes an assumption."""
    by_variant: "Value | None" = None
    """The better answer that a variant gives, which is shown under it."""

    def with_notes(self, *notes: str | None) -> "Value":
        return replace(self, notes=(*self.notes, *filter(None, notes)))


@dataclass(frozen=True)
class Finding:
    """A sentence or two, whose opening words are stressed."""

    opening: str
    parts: tuple[str | Value, ...] = ()
    of_variant: bool = False

    @property
    def rest(self) -> str:
        return "".join(part if isinstance(part, str) else part.text for part in self.parts)

    @property
    def text(self) -> str:
        return self.opening + self.rest


@dataclass(frozen=True)
class Heading:
    text: str
    detail: str = ""
    """The unit, or the scenario that the figures come from."""
    form: Literal["figure", "word", "prose"] = "figure"
    essential: bool = True
    """False for a column that the terminal leaves out."""
    only_for: str = ""
    """The key of a requirement, if the column is shown only when the reader ticks that."""


@dataclass(frozen=True)
class Name:
    """An adapter, as it is shown everywhere."""

    adapter: str
    colour: str
    baseline: str | None
    protocol: ProtocolName = DEFAULT_PROTOCOL
    title: str = field(default="", compare=False)

    @property
    def label(self) -> str:
        return self.adapter if self.protocol == DEFAULT_PROTOCOL else f"{self.adapter} ({self.protocol})"

    @property
    def framework(self) -> str:
        return self.adapter.partition(":")[0]

    @property
    def is_variant(self) -> bool:
        return ":" in self.adapter

    @property
    def is_baseline(self) -> bool:
        return self.adapter == self.baseline


@dataclass(frozen=True)
class Row:
    name: Name
    values: tuple[Value, ...]
    status: Status = "ok"
    warning: str = ""


@dataclass(frozen=True)
class RowGroup:
    """Rows that are ranked among themselves."""

    kind: Literal["defaults", "variants", "other baseline", "unranked"]
    title: str
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Table:
    title: str
    headings: tuple[Heading, ...]
    row_groups: tuple[RowGroup, ...]
    notes: tuple[str, ...] = ()
    reasons: tuple[str, ...] = ()
    """Why cells are not ok."""

    @property
    def rows(self) -> list[Row]:
        return [row for row_group in self.row_groups for row in row_group.rows]

    @property
    def has_content(self) -> bool:
        return any(value.text != DASH for row in self.rows for value in row.values)


@dataclass(frozen=True)
class Bar:
    name: Name
    length: float
    text: str
    spread: tuple[float, float]
    mark: float | None = None


@dataclass(frozen=True)
class Bars:
    title: str
    caption: str
    bars: tuple[Bar, ...]


@dataclass(frozen=True)
class Curve:
    name: Name
    points: tuple[tuple[float, float], ...]
    """The measured points."""
    fitted: tuple[tuple[float, float], ...] = ()
    """The line to draw, where it is not the one through the points."""

    @classmethod
    def by_call(cls, name: Name, tokens: Iterable[int]) -> "Curve":
        return cls(name, tuple(enumerate(tokens, start=1)))


@dataclass(frozen=True)
class Curves:
    title: str
    caption: str
    x_label: str
    curves: tuple[Curve, ...]


@dataclass(frozen=True)
class Stack:
    name: Name
    lengths: tuple[float, ...]
    text: str


@dataclass(frozen=True)
class Stacks:
    title: str
    caption: str
    parts: tuple[str, ...]
    """The last is drawn in the framework's colour, and the others in greys."""
    stacks: tuple[Stack, ...]


Chart = Bars | Curves | Stacks
Block = Table | tuple[Chart, ...]


@dataclass(frozen=True)
class Topic:
    """A section on one subject, drawn from the cells of several scenarios."""

    anchor: str
    title: str
    introduction: str
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class WorkingVariant:
    """A variant that passes where its default does not. It is never ranked."""

    title: str
    cost: Value
    gap: Value


@dataclass(frozen=True)
class CostBar:
    """A row of the first screen's chart."""

    name: Name
    standing: Standing
    cost: Value
    gap: Value
    """Against its own baseline, or else the reason why it has no rank."""
    on_another_model: bool = False
    recorded_cost: Value = Value()
    recorded_gap: Value = Value()
    disagreement: str = ""
    """How the recorded conversations went otherwise, where that is not a matter of cost."""
    cause: str = ""
    """In a few words, how it failed or forgot, on the leading work or on the recorded conversations."""
    working_variant: WorkingVariant | None = None

    @property
    def times(self) -> float | None:
        return self.gap.live.times if isinstance(self.gap.live, CostRatio) else None

    @property
    def recorded_times(self) -> float | None:
        return self.recorded_gap.live.times if isinstance(self.recorded_gap.live, CostRatio) else None


@dataclass(frozen=True)
class CostGroup:
    key: str
    title: str
    bars: tuple[CostBar, ...]


@dataclass(frozen=True)
class CostChart:
    """What each framework costs as it comes, against no framework."""

    unit: Literal["conversations", "runs", "successful runs"]
    model: str
    groups: tuple[CostGroup, ...]
    """Also the empty ones, since the reader's prices can move a row."""
    recorded: int
    """How many recorded conversations are shown beside the leading work."""
    recorded_model: str
    mixes_protocols: bool
    """Rows on one model have different baselines, so their ratios do not all follow from the one shown."""
    notes: tuple[str, ...]
    credits: tuple[str, ...]

    @property
    def bars(self) -> list[CostBar]:
        return [bar for group in self.groups for bar in group.bars]

    @property
    def longest(self) -> float:
        return max([1, *(bar.times or 0 for bar in self.bars)])


@dataclass(frozen=True)
class Requirement:
    key: str
    label: str
    rule: str


@dataclass(frozen=True)
class DecisionTable:
    requirements: tuple[Requirement, ...]
    table: Table
    states: dict[str, dict[str, str]]
    """By adapter and requirement: `met`, `glue`, `unmet` or `unknown`, then `mostly` and `variant` if so."""


@dataclass(frozen=True)
class Assumptions:
    """The starting values that the reader can change on the page."""

    runs: int
    latency_s: float
    rates: dict[str, tuple[float, float]]
    """The run's prices of input and output, by model."""


@dataclass(frozen=True)
class Section:
    scenario: str
    title: str
    description: str
    conditions: tuple[str, ...]
    delay: str
    """States the reply delay, if the scenario has one."""
    main_table: Table
    charts: tuple[Chart, ...]
    second: Table | None
    further: tuple[Table, ...]


@dataclass(frozen=True)
class AdapterDetails:
    name: Name
    description: str
    versions: tuple[str, ...]
    changed_defaults: tuple[str, ...]
    notes: tuple[str, ...]
    docs: tuple[Link, ...]
    source: str
    glue: tuple[str, ...]


@dataclass(frozen=True)
class Framework:
    """The page of one framework, or of a baseline."""

    name: Name
    is_baseline: bool
    glance: tuple[tuple[Heading, Value], ...]
    switch_on: tuple[Finding, ...]
    beware: tuple[Finding, ...]
    not_measured: tuple[str, ...]
    """The scenarios that others ran, and it did not."""
    adapters: tuple[AdapterDetails, ...]
    """The default first, if it ran."""


@dataclass(frozen=True)
class JudgedPart:
    """One part of a published claim."""

    says: str
    verdict: Verdict
    detail: str = ""
    """The condition, or the reason."""
    measured: tuple[str, ...] = ()
    beside: tuple[str, ...] = ()
    """Sentences with figures that do not decide the verdict."""
    rule: str = ""
    note: str = ""
    commands: tuple[str, ...] = ()
    evidence: tuple[Link, ...] = ()


@dataclass(frozen=True)
class JudgedClaim:
    id: str
    says: str
    source: str
    note: str
    parts: tuple[JudgedPart, ...]
    verdict: Verdict
    rival: "JudgedClaim | None" = None
    """What a second source says against it."""


@dataclass(frozen=True)
class ClaimGroup:
    title: str
    claims: tuple[JudgedClaim, ...]


@dataclass(frozen=True)
class Claims:
    title: str
    introduction: tuple[str, ...]
    tally: str
    counts: tuple[tuple[Verdict, int], ...]
    articles: tuple[str, ...]
    groups: tuple[ClaimGroup, ...]


@dataclass(frozen=True)
class Report:
    title: str
    answer: tuple[Finding, ...]
    """The sentences that open the first screen."""
    chart: CostChart | None
    comparison: Finding | None
    """Whether the recorded conversations agree with the chart's leading work."""
    findings: tuple[Finding, ...]
    who_answered: str
    limits: tuple[Fact, ...]
    problems: tuple[str, ...]
    """Why cells could not be measured, or have no cost on the first screen."""
    assumed: Assumptions
    decision_table: DecisionTable | None
    topics: tuple[Topic, ...]
    """The topics of conversations and suites."""
    overview: tuple[Topic, ...]
    """The topics that every run has."""
    claims: Claims
    sections: tuple[Section, ...]
    frameworks: tuple[Framework, ...]
    glossary: tuple[Fact, ...]
    provenance: str
