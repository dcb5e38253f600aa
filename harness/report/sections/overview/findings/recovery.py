"""Judges how well adapters resume after a crash or an approval, and writes that finding."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from harness.report.sections.overview.findings.phrases import Parts, names, not_ok
from harness.report.sections.overview.headline_selection import crash_options, frameworks_of
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import CellGroup, has_section, samples
from harness.report.view.columns import linked
from harness.report.view.model import Value
from harness.report.view.wording import agreeing, listed
from harness.results.model import Cell


def recovery(groups: Sequence[CellGroup], labels: AdapterLabels, when: str) -> Parts:
    """State what each framework repeats, going by the worst of its cells."""
    adapters: dict[str, list[Cell]] = defaultdict(list)
    for cell in (cell for each in groups for cell in each.cells):
        adapters[labels.name(cell).label].append(cell)
    worst = list(map(worst_cell, adapters.values()))
    standing = {labels.name(cell) for each in groups for cell in frameworks_of(each)}
    cells = [cell for cell in worst if labels.name(cell) in standing]
    cases = [each.first.scenario for each in groups if not has_section(each.first)]
    harder = listed([*cases, *(setting for each in groups for setting in crash_options(each.first))])
    opening = f"{when} ({harder}), " if harder else f"{when}, "
    for persistence, how in (("native", "by {} own persistence"), ("glue", "with glue in the adapter")):
        if own := [cell for cell in cells if survives(cell) and cell.persistence == persistence]:
            verb, whose = agreeing(len(own), ("repeats", "its"), ("repeat", "their"))
            yield from (
                f"{opening}{names(labels, own)} {verb} ",
                linked(Value("no tool call"), own[0]),
                f", {how.format(whose)}. ",
            )
            opening = ""
    repeating: dict[tuple[str, bool], list[Cell]] = defaultdict(list)
    for cell in cells:
        if most_repeated(cell) is not None and not survives(cell):
            repeating[_repeated(cell), cell.persistence != "none"].append(cell)
    for (most, saves), own in repeating.items():
        verb = (
            agreeing(len(own), "repeats", "repeat")
            if saves
            else agreeing(len(own), "saves nothing, and repeats", "save nothing, and repeat")
        )
        yield from (
            f"{opening}{names(labels, own)} {verb} ",
            linked(Value(most), own[0]),
            f" tool {'call' if most == '1' else 'calls'}" if opening else "",
        )
        opening = ""
        for tuned in filter(None, (better_variant(cell, worst) for cell in own)):
            fewer = linked(Value(_repeated(tuned)), tuned)
            yield from (
                ", or ",
                fewer,
                f" as {tuned.adapter}",
                " (glue)" if tuned.persistence == "glue" else "",
            )
        yield ". "
    yield from not_ok(labels, cells)


def _repeated(cell: Cell) -> str:
    repeats = samples(cell, "repeated_tool_calls")
    return ("up to " if min(repeats) < max(repeats) else "") + f"{max(repeats):,g}"


def survives(cell: Cell) -> bool:
    """True if every trial resumed from a checkpoint and ran no tool twice."""
    return cell.persistence in ("native", "glue") and most_repeated(cell) == 0


def most_repeated(cell: Cell) -> float | None:
    """Count the tool calls that ran twice in the cell's worst trial."""
    return max(samples(cell, "repeated_tool_calls"), default=None) if cell.status == "ok" else None


def worst_cell(cells: Iterable[Cell]) -> Cell:
    """Pick one adapter's worst cell: a failed one, else one not measured, else the most repeats."""
    return max(
        cells, key=lambda cell: (cell.status == "failed", cell.status != "ok", most_repeated(cell) or 0)
    )


def better_variant(cell: Cell, others: Iterable[Cell]) -> Cell | None:
    """Find the framework's variant that repeats the fewest tool calls, if fewer than this cell."""
    own = most_repeated(cell) or 0
    found = [
        (times, other)
        for other in others
        if other.adapter.startswith(f"{cell.adapter}:")
        and (times := most_repeated(other)) is not None
        and times < own
    ]
    return min(found, key=lambda each: each[0])[1] if found else None
