"""The section on crashes: the work lost at each crash point, and what a fork or a fan-out repeats."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from harness.report.sections.scenario_tables import PERSISTENCE_NOTE
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import samples
from harness.report.view.columns import measured, metric_value, persistence, support
from harness.report.view.model import DASH, Heading, Table, Tone, Topic, Value
from harness.report.view.table_builder import GridColumn, TableBuilder, having
from harness.report.view.wording import counted, settings
from harness.results.cell_identity import DELAY
from harness.results.model import Cell, Results
from harness.scenario.model import ParamValue

_BARRIERS = {
    "request": "Request arrived",
    "stream": "Reply half sent",
    "tool": "Effect done",
    "gate": "Gate waiting",
}
_SWEPT = {"crash_after", "crash_barrier", "crashes", "kill_at_gate"}
_ONE_POINT = {"crash-point", "crash-race"}
_KEY = (
    "Each entry gives the steps lost, then the side effects repeated and the input tokens paid twice.",
    "Blue: no tool ran twice. Yellow: only the call that was in flight did. Orange: some finished steps were "
    "lost. Red: all were. The colour is that of the worst trial.",
    "Effect done means that the tool has acted but not answered, so only an idempotent tool is safe.",
    PERSISTENCE_NOTE,
)


class _Point(NamedTuple):
    """A kill point, which is a column of the crash map. The columns are sorted by these fields."""

    undelayed: bool
    kills: int
    barrier: int
    after: int
    """-1 for the scenario's own point."""
    scenario: str
    params: str


def topic(results: Results, labels: AdapterLabels) -> Topic | None:
    builder = TableBuilder(labels)
    killed = [cell for cell in results.cells if cell.kind == "crash" or cell.params.get("kill_at_gate")]
    swept = any(cell.experiments or cell.params.keys() & _SWEPT for cell in killed)
    tables = _maps(builder, killed) if swept else []
    repeats = ("repeated_model_calls", "repeated_tool_calls", "repeated_input_tokens")
    for kind, title, names, note in (
        (
            "fork",
            "Fork from a past checkpoint",
            repeats,
            "Only work before the point of the fork is counted.",
        ),
        (
            "fan-out",
            "Parallel branches, one of them killed",
            ("branches_finished", "branches_lost", *repeats),
            "The request that was in flight is always repeated.",
        ),
    ):
        if cells := [cell for cell in results.cells if cell.kind == kind]:
            tables.append(
                builder.listing(
                    title,
                    builder.ordered(cells),
                    [persistence(builder.labels), *map(measured, names)],
                    [note],
                )
            )
    introduction = (
        "The process is killed with SIGKILL at a named barrier, and a new one resumes from the store."
    )
    return Topic("crashes", "Crashes", introduction, tuple(tables)) if tables else None


def _maps(builder: TableBuilder, cells: Sequence[Cell]) -> list[Table]:
    """Build the crash maps. Adapters that ran at fewer points get their own, so the first has no gaps."""
    broad = {cell.adapter for cell in cells if not cell.experiments or {*cell.experiments} - _ONE_POINT}
    groups = {
        "Crash map": [cell for cell in cells if cell.adapter in broad],
        "Other stores and modes": [cell for cell in cells if cell.adapter not in broad],
    }
    return [_map(builder, title, own) for title, own in groups.items() if own]


def _map(builder: TableBuilder, title: str, cells: Sequence[Cell]) -> Table:
    crashes = [cell for cell in cells if cell.kind == "crash"]
    gates = [cell for cell in cells if cell.kind != "crash"]
    terms = [{cell.scenario, *settings(_work(cell))} for cell in crashes]
    shared = set.intersection(*terms) if terms else set()
    columns: list[GridColumn] = []
    for point, cell in sorted({_point(cell): cell for cell in cells}.items()):
        details = [f"after {counted(point.after, 'step')}"] if point.after >= 0 else []
        details += ["killed twice"] if point.kills > 1 else []
        if cell.kind == "crash":
            details += [term for term in (cell.scenario, *settings(_work(cell))) if term not in shared]
            details.append(f"{cell.params.get(DELAY, 0)} ms delay")
        heading = Heading(list(_BARRIERS.values())[point.barrier], ", ".join(details) or cell.scenario)
        columns.append((heading, having(_point, point), partial(_loss, builder)))
    return builder.grid(
        title, crashes + gates, columns, _KEY if title == "Crash map" else (), persistence(builder.labels)
    )


def _work(cell: Cell) -> dict[str, ParamValue]:
    return {name: value for name, value in cell.params.items() if name not in (*_SWEPT, DELAY)}


def _point(cell: Cell) -> _Point:
    params = cell.params
    barrier = "gate" if params.get("kill_at_gate") else params.get("crash_barrier", "request")
    return _Point(
        undelayed=cell.kind == "crash" and not params.get(DELAY),
        kills=int(params.get("crashes", 1)),
        barrier=list(_BARRIERS).index(str(barrier)),
        after=int(params.get("crash_after", -1)),
        scenario=cell.scenario,
        params=repr((_work(cell), params.get(DELAY))),
    )


def _loss(builder: TableBuilder, cell: Cell) -> Value:
    lost = metric_value(cell, "steps_lost")
    if lost.text == DASH:
        return lost
    effects, tokens = (
        metric_value(cell, name).text for name in ("repeated_tool_calls", "repeated_input_tokens")
    )
    notes = (*lost.notes, f"{effects} repeated", f"{tokens} tokens")
    # The row's Support column is about crashes, and many frameworks need glue only for approvals.
    if cell.kind != "crash" and cell.persistence:
        kept_by = support(builder.labels, cell, cell.persistence)
        notes += (", ".join([kept_by.text, *kept_by.notes]),)
    return replace(lost, text=f"{lost.text} lost", notes=notes, tone=_tone(cell))


def _tone(cell: Cell) -> Tone:
    lost = max(samples(cell, "steps_lost"))
    if lost:
        return "bad" if lost >= max(samples(cell, "steps_before_kill"), default=0) else "poor"
    return "fair" if max(samples(cell, "repeated_tool_calls")) else "good"
