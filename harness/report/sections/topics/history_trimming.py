"""The section on ways to trim a growing history. A saving counts only in a run that is ok."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.columns import Column, measured, support
from harness.report.view.costs import CACHED, cost_ratio
from harness.report.view.model import Chart, Curve, Curves, Heading, Table, Topic, Value
from harness.report.view.table_builder import TableBuilder
from harness.report.view.wording import counted, listed, settings
from harness.results.growth import late_growth
from harness.results.model import Cell, Results

_REMEDIES = {"": "Defaults", "window": "Sliding window", "summary": "Summaries", "handles": "Handles"}
_NOTES = (
    "Native is a switch of the framework's, and glue is code in the adapter.",
    "Growth is that of the largest request, from the middle third of the calls to the last third. "
    "Near 0, the run's input grows linearly with its steps.",
)


def _largest(cell: Cell) -> Value:
    sizes = [tokens for trial in cell.trials for tokens in trial.call_tokens]
    return Value(f"{max(sizes):,}") if sizes else Value()


LARGEST_REQUEST: Column = (Heading("Largest request", "tokens"), _largest)


def topic(results: Results, labels: AdapterLabels) -> Topic | None:
    builder = TableBuilder(labels)
    works: dict[str, list[Cell]] = defaultdict(list)
    for cell in results.cells:
        if any(name.startswith("remedies") for name in cell.experiments):
            given = {name: value for name, value in cell.params.items() if value is not False}
            works[f"{cell.scenario} ({listed(settings(given))})"].append(cell)
    if not works:
        return None
    blocks: list[Table | tuple[Chart, ...]] = []
    for title, cells in works.items():
        blocks += [charts] if (charts := _charts(builder, cells)) else []
        blocks.append(_table(builder, results, title, builder.ordered(cells)))
    opening = (
        "Each remedy is compared with its framework's default, and saves only if the answer has its facts."
    )
    outcomes = [_outcome(builder, results, cells) for cells in works.values()]
    return Topic("remedies", "Trimming history", " ".join(filter(None, [opening, *outcomes])), tuple(blocks))


def saving(results: Results, cell: Cell, metric: str = "input_tokens") -> float | None:
    """The share of its framework's default figure that a remedy saves. None unless both runs are ok."""
    default = results.default_of(cell)
    if default is None or default is cell or {default.status, cell.status} != {"ok"}:
        return None
    own, theirs = cell.median(metric), default.median(metric)
    return 1 - own / theirs if own is not None and theirs else None


def _outcome(builder: TableBuilder, results: Results, cells: Sequence[Cell]) -> str:
    tried = [c for c in cells if builder.labels.trait(c, "remedy") and c.is_measured]
    if not tried:
        return ""
    shares = [share for cell in tried if (share := saving(results, cell)) is not None]
    kept = sum(cell.status == "ok" for cell in tried)
    most = f", and the best saves {max(shares):.0%} of the input" if shares and max(shares) > 0 else ""
    dropped = sum(map(_dropped_by_design, cells))
    more = (
        f" That leaves out {counted(dropped, 'window')}, where the facts are dropped by design."
        if dropped
        else ""
    )
    return f"In {cells[0].scenario}, {kept} of {len(tried)} keep the facts{most}.{more}"


def _dropped_by_design(cell: Cell) -> bool:
    """A window that ran and lost the facts is `unsupported`. Any other such cell never ran."""
    return cell.status == "unsupported" and any(trial.journal for trial in cell.trials)


def _table(builder: TableBuilder, results: Results, title: str, cells: Sequence[Cell]) -> Table:
    def saved(metric: str) -> Column:
        def show(cell: Cell) -> Value:
            if cell.status == "failed" and builder.labels.trait(cell, "remedy"):
                return Value("no saving", tone="bad")
            share = saving(results, cell, metric)
            live = cost_ratio(cell, results.default_of(cell), metric, "saved") if metric == CACHED else None
            return Value() if share is None else Value(f"{round(100 * share)}%", live=live)

        return Heading("Saved", "input" if metric == "input_tokens" else "cost with the cache"), show

    columns: list[Column] = [
        (
            Heading("Support", form="word"),
            lambda cell: support(builder.labels, cell, builder.labels.trait(cell, "support"), "remedy"),
        ),
        *map(measured, ("roundtrips", "input_tokens")),
        saved("input_tokens"),
        saved(CACHED),
        LARGEST_REQUEST,
        (Heading("Growth", "tokens a step"), _growth),
    ]
    row_groups = builder.grouped_by_trait(cells, columns, "remedy", _REMEDIES)
    about = [info.description] if (info := results.scenarios.get(cells[0].scenario)) else []
    return replace(builder.listing(title, cells, columns, [*about, *_NOTES]), row_groups=row_groups)


def _growth(cell: Cell) -> Value:
    growth = late_growth(cell)
    return Value() if growth is None else Value(f"{round(growth):,}")


def _charts(builder: TableBuilder, cells: Sequence[Cell]) -> tuple[Chart, ...]:
    """Build a chart for each remedy that kept the facts somewhere, with the baseline beside it."""
    drawn = [c for c in builder.ordered(cells) if c.status == "ok" and c.trials and c.trials[0].call_tokens]
    baseline = [cell for cell in drawn if cell.adapter == builder.labels.baseline][:1]
    charts: list[Chart] = []
    for remedy, title in _REMEDIES.items():
        own = [cell for cell in drawn if remedy and builder.labels.trait(cell, "remedy") == remedy]
        lines = tuple(
            Curve.by_call(builder.name(cell), cell.trials[0].call_tokens) for cell in [*baseline, *own]
        )
        lost = sum(
            (cell.status == "failed" or _dropped_by_design(cell))
            and builder.labels.trait(cell, "remedy") == remedy
            for cell in cells
        )
        caption = f"{cells[0].scenario}. Only runs that kept the facts: {len(own)} of {len(own) + lost}."
        charts += [Curves(f"{title}: input tokens of each call", caption, "model call", lines)] if own else []
    return tuple(charts)
