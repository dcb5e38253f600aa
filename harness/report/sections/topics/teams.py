"""The section on teams and explicit graphs."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from harness.report.sections.topics.history_trimming import LARGEST_REQUEST
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.columns import Column, marked, measured, metric_value
from harness.report.view.model import Heading, Table, Topic, Value
from harness.report.view.table_builder import TableBuilder
from harness.results.model import Cell, Results

_SHAPES = {
    "pipeline": "Pipeline",
    "supervisor": "Supervisor",
    "handoff": "Handoff",
    "group-chat": "Group chat",
}
_AGENT_TOKENS = re.compile(r"agent_(\w+)_tokens")
_LONGEST_VALUE = 20
_BRIEFS = (
    "The scripted supervisor gives a member only its job, its first call and the reports that it needs. "
    "A live one writes more, and in the other shapes each member gets the whole task, "
    "so compare shapes with care."
)


def topic(results: Results, labels: AdapterLabels) -> Topic | None:
    builder = TableBuilder(labels)
    teams = _by_work(cell for cell in results.cells if cell.kind == "team" and _is_ours(cell, "teams"))
    pruned = [
        c for c in results.cells if builder.labels.trait(c, "state") == "pruned" and _is_ours(c, "graphs")
    ]
    blocks = [
        table
        for place, (title, cells) in enumerate(teams.items())
        # Who spends the tokens is shown once, for the first task.
        for table in _team_tables(builder, results, title, cells)[: 1 if place else 2]
    ]
    blocks += [_graph_table(builder, results, title, cells) for title, cells in _by_work(pruned).items()]
    if not blocks:
        return None
    title = "Teams and explicit graphs" if teams and pruned else "Teams" if teams else "Explicit graphs"
    sentences = []
    if teams:
        sentences.append("A team's tare is taken against the baseline in the same shape.")
        sentences.append(_extremes(next(iter(teams.values()))))
    if pruned:
        sentences.append("An explicit graph gives each node only the state that it needs.")
    return Topic("teams", title, " ".join(filter(None, sentences)), tuple(blocks))


def _is_ours(cell: Cell, subject: str) -> bool:
    """Whether the cell belongs in this section, and not in that of another suite's sweep."""
    return not cell.experiments or any(name.startswith(subject) for name in cell.experiments)


def _by_work(cells: Iterable[Cell]) -> dict[str, list[Cell]]:
    """Group the cells under a title: the scenario, and its short parameters that are not false."""
    groups: dict[tuple[str, str], list[Cell]] = defaultdict(list)
    for cell in cells:
        groups[cell.scenario, repr(sorted(cell.params.items()))].append(cell)
    titled: dict[str, list[Cell]] = {}
    for own in groups.values():
        said = [
            name if value is True else f"{name}={value}"
            for name, value in own[0].params.items()
            if value is not False and len(str(value)) <= _LONGEST_VALUE
        ]
        title = f"{own[0].scenario} ({', '.join(said)})" if said else own[0].scenario
        titled[f"{title}, {len(titled) + 1}" if title in titled else title] = own
    return titled


def _extremes(cells: Sequence[Cell]) -> str:
    ran = [cell for cell in cells if cell.status == "ok" and cell.median("amplification")]
    if len(ran) < 2:
        return ""
    ran.sort(key=lambda cell: (cell.median("amplification") or 0, cell.adapter))
    least, most = (
        f"{metric_value(cell, 'amplification').text} times ({cell.adapter})" for cell in (ran[0], ran[-1])
    )
    return f"In {cells[0].scenario}, the user's prompt grows between {least} and {most}."


def _team_tables(builder: TableBuilder, results: Results, title: str, cells: Sequence[Cell]) -> list[Table]:
    columns = [
        *map(measured, ("roundtrips", "input_tokens")),
        (Heading("Tare", "input tokens"), lambda cell: _beyond(cell, results.baseline_of(cell))),
        *map(measured, ("coordination_calls", "coordination_tokens", "amplification")),
        *map(measured, ("cached_cost_usd", "reported_input_tokens")),
    ]
    ran = [cell for cell in cells if cell.samples.get("amplification")]
    agents = dict.fromkeys(m[1] for c in ran for name in c.samples if (m := _AGENT_TOKENS.fullmatch(name)))
    by_agent = [(Heading(agent, "tokens"), _of_agent(agent)) for agent in agents]
    scripted = [cell for cell in ran if "scripted" in (cell.replies, cell.recorded_from)]
    notes = [_BRIEFS] if any(builder.labels.trait(cell, "shape") == "supervisor" for cell in scripted) else []
    tables = [_by_shape(builder, results, f"{title}: by shape", cells, columns, notes)]
    if by_agent:
        note = (
            "Input and output. The coordinator is a supervisor, a manager, or the call that picks a speaker."
        )
        tables.append(_by_shape(builder, results, f"{title}: tokens by agent", ran, by_agent, [note]))
    return tables


def _by_shape(
    builder: TableBuilder,
    results: Results,
    title: str,
    cells: Sequence[Cell],
    columns: Sequence[Column],
    notes: Sequence[str] = (),
) -> Table:
    """Build a table with a row group for each team shape, each baseline above its adapters."""

    def place(cell: Cell) -> tuple[object, ...]:
        baseline = results.baseline_of(cell) or cell
        own = (baseline is not cell, cell.status != "ok", cell.median("input_tokens") or 0, cell.adapter)
        return (baseline.median("input_tokens") or 0, baseline.adapter, cell.protocol, *own)

    row_groups = builder.grouped_by_trait(sorted(cells, key=place), columns, "shape", _SHAPES)
    return replace(builder.listing(title, cells, columns, notes), row_groups=row_groups)


def _of_agent(agent: str) -> Callable[[Cell], Value]:
    def show(cell: Cell) -> Value:
        tokens, calls = (cell.median(f"agent_{agent}_{unit}") for unit in ("tokens", "calls"))
        if tokens is None or calls is None:
            return Value()
        return Value(f"{tokens:,.0f}", (f"{calls:g} {'call' if calls == 1 else 'calls'}",))

    return show


def _beyond(cell: Cell, other: Cell | None) -> Value:
    """The input tokens beyond another cell's. Empty if either failed, and so may have left work out."""
    if other is None or other is cell or {cell.status, other.status} != {"ok"}:
        return Value()
    own, theirs = cell.median("input_tokens"), other.median("input_tokens")
    if own is None or not theirs:
        return Value()
    return marked(Value(f"{own - theirs:+,.0f}", (f"{own / theirs - 1:+.0%}",)), cell, "input_tokens")


def _graph_table(builder: TableBuilder, results: Results, title: str, graphs: Sequence[Cell]) -> Table:
    cells = [cell for graph in builder.ordered(graphs) for cell in (results.default_of(graph), graph) if cell]
    columns = [
        *map(measured, ("roundtrips", "input_tokens", "output_tokens")),
        LARGEST_REQUEST,
        (
            Heading("Against its default", "input tokens"),
            lambda cell: _beyond(cell, results.default_of(cell)),
        ),
    ]
    return builder.listing(f"{title}: explicit graphs", cells, columns)
