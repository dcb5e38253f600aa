"""The section on how input tokens grow with more steps, more tools and longer results."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from harness.report.sections.topics.growth_projection import projection_table
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.columns import Column, linked, measured
from harness.report.view.model import Chart, Curve, Curves, Heading, Table, Topic, Value
from harness.report.view.numbers import ratio
from harness.report.view.table_builder import TableBuilder
from harness.report.view.wording import counted, joined, listed, settings
from harness.results.fit import Point, last_crossing
from harness.results.growth import Sweep, sweep
from harness.results.model import Cell, Results

_LINE_POINTS = 40
_MOST_NAMED = 6


@dataclass(frozen=True)
class _Axis:
    parameter: str
    label: str
    hold_out: bool = False


_AXES = {
    "growth-steps": _Axis("steps", "steps", hold_out=True),
    "growth-batched": _Axis("steps", "batched steps"),
    "growth-tools": _Axis("tools", "tools offered"),
    "growth-results": _Axis("result_tokens", "tokens in a result"),
    "growth-agents": _Axis("agents", "agents"),
    "growth-turns": _Axis("turns", "turns", hold_out=True),
}
_BY_STEP = (
    "The fit is to one run's input up to each step, because a shorter run sends that run's first requests. "
    "A closing call, such as a graph's answer from its notes, is spread evenly over the steps."
)


def topic(results: Results, labels: AdapterLabels) -> Topic | None:
    builder = TableBuilder(labels)
    blocks: list[Table | tuple[Chart, ...]] = []
    held: dict[str, list[Sweep]] = defaultdict(list)
    for axis, fixed, cells in _groups(results):
        adapters = builder.by_adapter(cells).values()
        sweeps = [sweep(own, axis.parameter, axis.hold_out) for own in adapters]
        sweeps = [each for each in sweeps if each.cells]
        blocks += [_charts(builder, axis, fixed, sweeps)] if sweeps else []
        blocks.append(_orders(builder, axis, fixed, sweeps, cells))
        if any(each.held_out or (axis.hold_out and each.by_step) for each in sweeps):
            blocks.append(projection_table(builder, results, axis.label, sweeps))
        if axis.parameter in ("agents", "turns") and sweeps:
            blocks.append(_team_table(builder, axis, sweeps))
        held[axis.label] += sweeps if axis.hold_out else []
    if not blocks:
        return None
    opening = "How the input of a whole run grows. Only runs that did all the work are on a curve."
    sentences = [_summary(label, sweeps) for label, sweeps in held.items()]
    return Topic("growth", "Growth", " ".join(filter(None, [opening, *sentences])), tuple(blocks))


def _groups(results: Results) -> Iterator[tuple[_Axis, str, list[Cell]]]:
    """Group the cells by sweep and by the values of their other parameters."""
    for experiment, axis in _AXES.items():
        groups: dict[str, list[Cell]] = defaultdict(list)
        for cell in results.cells:
            if experiment in cell.experiments and isinstance(cell.params.get(axis.parameter), int | float):
                others = {k: v for k, v in cell.params.items() if k != axis.parameter and v is not False}
                groups[listed([cell.scenario, cell.model, *settings(others)])].append(cell)
        yield from ((axis, fixed, cells) for fixed, cells in groups.items())


def _summary(label: str, sweeps: Sequence[Sweep]) -> str:
    orders: dict[str, list[str]] = defaultdict(list)
    for each in sweeps:
        if each.fit:
            orders[each.fit.order].append(each.cells[0].adapter)
    said = "; ".join(f"{order} for {_several(labels)}" for order, labels in orders.items())
    return f"With {label} it is {said}." if said else ""


def _several(labels: Sequence[str]) -> str:
    """List the adapters, or only count them if they are many."""
    distinct = list(dict.fromkeys(labels))
    return joined(distinct) if len(distinct) <= _MOST_NAMED else f"{len(distinct)} adapters"


def _charts(builder: TableBuilder, axis: _Axis, fixed: str, sweeps: Sequence[Sweep]) -> tuple[Chart, ...]:
    curves = tuple(Curve(builder.name(each.cells[0]), tuple(each.measured), _line(each)) for each in sweeps)
    caption = f"{fixed}. Dots are runs, and a line is the fit where there is one."
    caption += " The last dot is no part of it." if any(each.held_out for each in sweeps) else ""
    return (Curves(f"Input tokens by {axis.label}", caption, axis.label, curves),)


def _line(each: Sweep) -> tuple[Point, ...]:
    if each.fit is None or _falls(each):
        return ()
    low, high = each.points[0][0], each.measured[-1][0]
    xs = (low + (high - low) * n / _LINE_POINTS for n in range(_LINE_POINTS + 1))
    return tuple((x, each.fit(x)) for x in xs)


def _falls(each: Sweep) -> bool:
    return each.points[-1][1] < each.points[0][1] and not (each.fit and each.fit.order == "constant")


def _orders(
    builder: TableBuilder, axis: _Axis, fixed: str, sweeps: Sequence[Sweep], cells: Sequence[Cell]
) -> Table:
    by_name = {builder.name(each.cells[0]): each for each in sweeps}

    def of(show: Callable[[Sweep], Value]) -> Callable[[Cell], Value]:
        return lambda cell: show(by_name[builder.name(cell)])

    columns: list[Column] = [
        (Heading("Order", form="word"), of(_order)),
        (Heading("Fit's error", "of the range"), of(_error)),
        (Heading("Highest term", "tokens"), of(_term)),
        (Heading("Shortest run", "input tokens"), of(lambda each: _run(each.measured[0]))),
        (Heading("Longest run", "input tokens"), of(_longest)),
        (Heading("Model calls", "shortest, longest"), of(_calls)),
        (Heading("Crossing", form="prose"), of(lambda each: _crossings(each, sweeps))),
    ]
    by_step = [_BY_STEP] if any(each.by_step for each in sweeps) else []
    notes = [f"{fixed}.", *by_step, *builder.reasons(cells)]
    return builder.listing(f"Input by {axis.label}", [each.cells[0] for each in sweeps], columns, notes)


def _order(each: Sweep) -> Value:
    points = (counted(len(each.points), "point"),)
    return Value("falls" if _falls(each) else each.fit.order if each.fit else "no verdict", points)


def _error(each: Sweep) -> Value:
    if each.fit is None or _falls(each):
        return Value()
    return Value("under 0.01%" if each.fit.error < 0.0001 else f"{each.fit.error:.2%}")


def _term(each: Sweep) -> Value:
    if each.fit is None or _falls(each):
        return Value()
    power = ("", " n", " n\N{SUPERSCRIPT TWO}", " n\N{SUPERSCRIPT THREE}")[len(each.fit.coefficients) - 1]
    return Value(f"{each.fit.coefficients[-1]:,.1f}{power}")


def _run(point: Point) -> Value:
    return Value(f"{point[1]:,.0f}", (f"n = {point[0]:,g}",))


def _longest(each: Sweep) -> Value:
    value = linked(_run(each.measured[-1]), each.held_out or each.cells[-1], "input_tokens")
    times = ratio(each.measured[-1][1], each.measured[0][1])
    return value.with_notes(f"{times} the shortest") if len(each.measured) > 1 else value


def _calls(each: Sweep) -> Value:
    ends = [cell.median("roundtrips") for cell in (each.cells[0], each.held_out or each.cells[-1])]
    return Value() if None in ends else Value(", ".join(f"{calls:g}" for calls in ends))


def _crossings(each: Sweep, sweeps: Sequence[Sweep]) -> Value:
    """Say where the curve crosses its baseline's, and for a variant its own framework's."""
    cell = each.cells[0]
    said = []
    for other in sweeps:
        theirs = other.cells[0]
        wanted = theirs.adapter in (cell.baseline, cell.framework) and theirs.protocol == cell.protocol
        if wanted and (found := last_crossing(_all_points(each), _all_points(other))):
            side, after, before = "below" if found.below else "above", found.first_after, found.last_before
            where = f"{after:,g}" if after - before <= 1 else f"between {before:,g} and {after:,g}"
            said.append(f"{side} {theirs.adapter} from {where}")
    return Value(listed(said)) if said else Value()


def _all_points(each: Sweep) -> list[Point]:
    # A closing call has a fixed part too, so spreading it evenly would understate a short run.
    if each.by_step and each.by_step.closing:
        return each.measured
    return sorted((dict(each.points) | dict(each.measured)).items())


def _team_table(builder: TableBuilder, axis: _Axis, sweeps: Sequence[Sweep]) -> Table:
    def shown(metric: str, write: Callable[[float], str]) -> Callable[[Cell], Value]:
        return lambda cell: Value() if (value := cell.median(metric)) is None else Value(write(value))

    def cached(cell: Cell) -> Value:
        tokens, sent = cell.median("cached_tokens"), cell.median("input_tokens")
        return Value(f"{tokens / sent:.0%}") if tokens is not None and sent else Value()

    columns: list[Column] = [
        (Heading(axis.label.capitalize()), lambda cell: Value(str(cell.params[axis.parameter]))),
        measured("roundtrips"),
        (Heading("Amplification", "times"), shown("amplification", "{:,.0f}".format)),
        (Heading("Longest history", "bytes"), shown("history_bytes", "{:,.0f}".format)),
        (Heading("Cached", "of the input"), cached),
        *map(measured, ("cached_cost_usd", "cost_usd")),
    ]
    longest = [each.held_out or each.cells[-1] for each in sweeps]
    return builder.listing(f"The run with the most {axis.label}", longest, columns)
