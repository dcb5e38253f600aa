"""The section on the prompt cache: who asks for it, the switch where one is needed, and what that saves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from harness.output.money import break_in_words
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import CellGroup, first_prefix_break, group_cells, samples
from harness.report.view.columns import linked, metric_value
from harness.report.view.costs import pricing_notes
from harness.report.view.model import DASH, Heading, Row, RowGroup, Table, Tone, Topic, Value
from harness.report.view.table_builder import TableBuilder, finding
from harness.report.view.wording import counted
from harness.results.model import Cell, Results

EXPERIMENT = "prompt-cache"
COST = "cached_cost_per_1000_conversations_usd"
"""What the cell's own requests are billed. Those that ask for no cache get none in it."""
_CLEARLY_CHEAPER = 0.95
_SWITCHED = (":cached", ":uncached")
"""The variants that differ from their framework by its documented switch."""

Use = Literal["as it comes", "with a switch", "no switch", "not measured"]
_TONES: dict[Use, Tone] = {"as it comes": "good", "with a switch": "fair", "no switch": "bad"}
_HEADINGS = (
    Heading("Uses the cache", form="word"),
    Heading("Cost as it comes", "1,000 conversations"),
    Heading("Cost with the switch", "1,000 conversations"),
    Heading("Read from the cache", "of the input, as it comes", essential=False),
    Heading("Read with the switch", "of the input", essential=False),
    Heading("The switch", form="prose", essential=False),
)


@dataclass(frozen=True)
class CacheUse:
    """How one framework uses the prompt cache on one protocol."""

    use: Use = "not measured"
    switch: str = ""
    """One line of the framework's code. Empty if it has none or needs none."""
    as_it_comes: Cell | None = None
    """The default adapter's cell or, where that fails the conversations, that of a variant which passes."""
    with_switch: Cell | None = None

    @property
    def usd_as_it_comes(self) -> float | None:
        return _cost(self.as_it_comes)

    @property
    def usd_with_switch(self) -> float | None:
        return _cost(self.with_switch)


def cache_use(results: Results, framework: str) -> CacheUse:
    """Say how a framework uses the cache, on the first protocol on which it was measured."""
    found = (_use(work, framework, results) for work in _by_protocol(results))
    return next((each for each in found if each.use != "not measured"), CacheUse())


def cheaper_switch(results: Results, use: CacheUse) -> tuple[str, Cell] | None:
    """Find the framework's other cache setting that costs the least, if it beats the documented switch."""
    usual, usd = use.with_switch, use.usd_with_switch
    if usual is None or usd is None:
        return None
    work = next(each for each in _by_protocol(results) if usual in each.cells)
    own = (cell for cell in work.cells if cell.framework == usual.framework and _switch(cell, results))
    costs = [(cost, cell) for cell in own if (cost := _cost(cell)) and cost < _CLEARLY_CHEAPER * usd]
    _, best = min(costs, key=lambda each: each[0], default=(0, None))
    return (_switch(best, results), best) if best else None


def topic(results: Results, labels: AdapterLabels) -> Topic | None:
    tables = tuple(_table(work, results, TableBuilder(labels)) for work in _by_protocol(results))
    introduction = (
        "Claude and Bedrock cache nothing unless the request asks. Each framework replays the same "
        "conversations as it comes, and again with the cache switch that its docs give, if it needs one. "
        "A switch that leaves the history out saves less as conversations get longer."
    )
    return Topic("prompt-cache", "Who uses the prompt cache", introduction, tables) if tables else None


def _by_protocol(results: Results) -> list[CellGroup]:
    cells = [cell for cell in results.cells if EXPERIMENT in cell.experiments and cell.kind == "conversation"]
    return [
        CellGroup(tuple(cell for cell in work.cells if cell.protocol == protocol), work.qualifiers)
        for work in group_cells(cells)
        for protocol in dict.fromkeys(cell.protocol for cell in work.cells)
    ]


def _use(work: CellGroup, framework: str, results: Results) -> CacheUse:
    own = sorted((c for c in work.cells if c.framework == framework), key=lambda cell: cell.is_variant)
    if not own or own[0].is_variant:
        return CacheUse()
    stand_ins = (cell for cell in own if cell.status == "ok" and not _switch(cell, results))
    default = next(stand_ins, own[0])
    other = next((cell for cell in own if cell.adapter.endswith(_SWITCHED)), None)
    switch, share = _switch(other, results) if other else "", _share_read(default)
    if share is None:
        return CacheUse("not measured", switch, default, other)
    if other and share and _share_read(other) == 0:
        # The baseline has its SDK's switch on, and a variant turns it off.
        return CacheUse("with a switch", switch, other, default)
    if share or other:
        return CacheUse("as it comes" if share else "with a switch", switch, default, other)
    # A part of a run may lack the variant that has the switch.
    is_whole = results.complete and not (results.plan and results.plan.shard)
    return CacheUse("no switch" if is_whole else "not measured", "", default)


def _switch(cell: Cell, results: Results) -> str:
    info = results.adapters.get(cell.adapter)
    return info.traits.get("cache_switch", "") if info and cell.is_variant else ""


def _cost(cell: Cell | None) -> float | None:
    """Return the cost, or None for a cell that is not ok, since it may have left work out."""
    return cell.median(COST) if cell and cell.status == "ok" else None


def _share_read(cell: Cell) -> float | None:
    read, sent = cell.median("cached_tokens"), cell.median("input_tokens")
    return read / sent if cell.is_measured and read is not None and sent else None


def _table(work: CellGroup, results: Results, builder: TableBuilder) -> Table:
    uses = [_use(work, name, results) for name in dict.fromkeys(cell.framework for cell in work.cells)]
    baselines = [
        each for each in uses if each.as_it_comes and each.as_it_comes.framework in builder.labels.baselines
    ]
    if any(each.with_switch for each in baselines):
        # Every baseline sets its SDK's switch. One with no variant that turns it off would seem to need none.
        uses = [each for each in uses if each.with_switch or each not in baselines]
    uses.sort(key=lambda each: (each.usd_as_it_comes is None, each.usd_as_it_comes))
    rows = [_row(each, each.as_it_comes, work, builder) for each in uses if each.as_it_comes]
    rows.sort(key=lambda row: not row.name.is_baseline)
    others = [c for c in work.cells if _switch(c, results) and not c.adapter.endswith(_SWITCHED)]
    other_rows = tuple(_other_row(cell, _switch(cell, results), builder) for cell in others)
    row_groups = [RowGroup("defaults", "", tuple(rows)), RowGroup("variants", "Other settings", other_rows)]
    notes = (*_notes_on_cells(work, uses, builder), *_notes_on_method(work, results))
    title = f"{work.title} on {work.first.model} ({work.first.protocol})"
    shown = tuple(each for each in row_groups if each.rows)
    return Table(title, _HEADINGS, shown, notes, tuple(builder.reasons(work.cells)))


def _row(found: CacheUse, shown: Cell, work: CellGroup, builder: TableBuilder) -> Row:
    values = (
        Value(found.use, tone=_TONES.get(found.use)),
        _shown_cost(shown).with_notes(
            builder.labels.variant_title(shown.adapter) if shown.is_variant else None
        ),
        _shown_cost(found.with_switch),
        _shown_share(shown),
        _shown_share(found.with_switch),
        Value(found.switch or DASH),
    )
    return Row(builder.name(work.cell_of(shown.framework, shown.protocol) or shown), values)


def _other_row(cell: Cell, switch: str, builder: TableBuilder) -> Row:
    values = (Value(), Value(), _shown_cost(cell), Value(), _shown_share(cell), Value(switch))
    return Row(builder.name(cell), values, cell.status)


def _shown_cost(cell: Cell | None) -> Value:
    if cell is None or cell.status == "unsupported":
        return Value()
    return metric_value(cell, COST) if cell.status == "ok" else linked(Value(warning=cell.status), cell)


def _shown_share(cell: Cell | None) -> Value:
    if cell is None or cell.status != "ok" or (share := _share_read(cell)) is None:
        return Value()
    breaks = int(max(samples(cell, "prefix_breaks"), default=0))
    broke = f"prefix broke {counted(breaks, 'time')}" if breaks else None
    return linked(Value(f"{share:.0%}").with_notes(broke), cell, "cached_tokens")


def _notes_on_cells(work: CellGroup, uses: Sequence[CacheUse], builder: TableBuilder) -> Iterator[str]:
    for cell in filter(None, (each.as_it_comes for each in uses)):
        title = builder.labels.framework_name(cell.framework).title
        if cell.is_variant and not cell.adapter.endswith(_SWITCHED):
            yield (
                f"{title} does not pass these conversations as it comes, so its figures are "
                f'those with "{builder.labels.variant_title(cell.adapter)}".'
            )
        if thinking := finding(cell, "thinking"):
            yield (
                f"{title} turns the model's thinking on ({thinking}). Replayed replies hold none, "
                "so a real model's thinking would be billed on top."
            )
    for cell in work.cells:
        if cell.is_variant and builder.labels.trait(cell, "cache_switch"):
            yield from (f"{builder.name(cell).title}: {note}" for note in builder.labels.info(cell).notes)
        if cell.status == "ok" and (first := first_prefix_break(cell)):
            yield f"{builder.name(cell).title}: {break_in_words(first)}"


def _notes_on_method(work: CellGroup, results: Results) -> Iterator[str]:
    yield (
        "The cache starts empty in each conversation and then never misses. A prefix breaks when a request "
        "changes something that was already sent, and the input from there on is billed as new."
    )
    yield from pricing_notes(work.cells, results)
