"""What survives a crash or an approval."""

from collections import defaultdict
from collections.abc import Sequence

from harness.report.columns import linked
from harness.report.comparison import Comparison, has_section, samples
from harness.report.overview import stakes
from harness.report.overview.featured import contenders, hardships
from harness.report.overview.findings.phrases import Parts, names, not_ok
from harness.report.roster import Roster
from harness.report.view import Value
from harness.report.wording import agreeing, listed
from harness.results.model import Cell


def survival(comparisons: Sequence[Comparison], roster: Roster, when: str) -> Parts:
    """Each framework by the worst of its cells."""
    setups: dict[str, list[Cell]] = defaultdict(list)
    for cell in (cell for each in comparisons for cell in each.cells):
        setups[roster.name(cell).label].append(cell)
    worst = list(map(stakes.worst, setups.values()))
    standing = {roster.name(cell) for each in comparisons for cell in contenders(each)}
    cells = [cell for cell in worst if roster.name(cell) in standing]
    cases = [each.first.scenario for each in comparisons if not has_section(each.first)]
    harder = listed([*cases, *(setting for each in comparisons for setting in hardships(each.first))])
    opening = f"{when} ({harder}), " if harder else f"{when}, "
    for saving, how in (("native", "by {} own persistence"), ("glue", "with glue in the adapter")):
        if own := [cell for cell in cells if stakes.survives(cell) and cell.persistence == saving]:
            verb, whose = agreeing(len(own), ("repeats", "its"), ("repeat", "their"))
            yield from (
                f"{opening}{names(roster, own)} {verb} ",
                linked(Value("no tool call"), own[0]),
                f", {how.format(whose)}. ",
            )
            opening = ""
    losers: dict[tuple[str, bool], list[Cell]] = defaultdict(list)
    for cell in cells:
        if stakes.most_repeated(cell) is not None and not stakes.survives(cell):
            losers[_repeated(cell), cell.persistence != "none"].append(cell)
    for (most, saves), own in losers.items():
        verb = (
            agreeing(len(own), "repeats", "repeat")
            if saves
            else agreeing(len(own), "saves nothing, and repeats", "save nothing, and repeat")
        )
        yield from (
            f"{opening}{names(roster, own)} {verb} ",
            linked(Value(most), own[0]),
            f" tool {'call' if most == '1' else 'calls'}" * bool(opening),
        )
        opening = ""
        for tuned in filter(None, (stakes.better_variant(cell, worst) for cell in own)):
            fewer = linked(Value(_repeated(tuned)), tuned)
            yield from (", or ", fewer, f" as {tuned.adapter}", " (glue)" * (tuned.persistence == "glue"))
        yield ". "
    yield from not_ok(roster, cells)


def _repeated(cell: Cell) -> str:
    repeats = samples(cell, "repeated_tool_calls")
    return "up to " * (min(repeats) < max(repeats)) + f"{max(repeats):,g}"
