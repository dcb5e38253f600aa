"""Writes a sentence for each set of conversations: each framework's cost, and which ones forget."""

from collections.abc import Iterator, Sequence

from harness.report.sections.overview.findings.phrases import Parts
from harness.report.sections.topics.conversations import (
    CACHED,
    UNCACHED,
    by_cost,
    groups,
    is_ranked,
)
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import CellGroup, breakdowns
from harness.report.view.columns import linked
from harness.report.view.model import Finding, Value
from harness.report.view.table_builder import TableBuilder
from harness.report.view.wording import agreeing, joined
from harness.results.model import Cell, Results

LABEL = "Conversations"
_MOST_SENTENCES = 6
_ENDINGS = {
    "forgets": ("forgets part of the conversation", "forget part of the conversation"),
    "failed": ("fails on these conversations", "fail on these conversations"),
    "unsupported": ("is unsupported", "are unsupported"),
    "error": ("was not measured", "were not measured"),
}


def conversation_findings(results: Results, labels: AdapterLabels) -> Iterator[Finding]:
    for work in groups(results)[:_MOST_SENTENCES]:
        clauses = [list(each) for each in (_costs(work, results, labels), _failures(work, results))]
        first, *rest = (clause for clause in clauses if clause)
        opening = [] if clauses[0] else [f"In {work.title}, "]
        yield Finding(LABEL, (*opening, *first, *(part for each in rest for part in ("; ", *each)), "."))


def _leading_cells(work: CellGroup) -> list[Cell]:
    """Select each framework's default, or its variants if the default did not run."""
    cells = [cell for cell in work.cells if not cell.is_baseline]
    defaults = {cell.framework for cell in cells if not cell.is_variant}
    return [cell for cell in cells if not cell.is_variant or cell.framework not in defaults]


def _costs(work: CellGroup, results: Results, labels: AdapterLabels) -> Parts:
    chosen: list[Cell] = []
    for cell in _leading_cells(work):
        variants = [each for each in work.cells if each.framework == cell.framework and is_ranked(each)]
        chosen += [cell] if is_ranked(cell) else [] if cell.is_variant else sorted(variants, key=by_cost)[:1]
    baselines = [cell for cell in work.cells if cell.is_baseline and is_ranked(cell)]
    cells = [*baselines[:1], *chosen]
    if not cells:
        return
    first_model = cells[0].model
    # One metric for all, since a cached cost beside an uncached one would turn the order round.
    metric = next(name for name in (CACHED, UNCACHED, "input_tokens") if all(c.measured(name) for c in cells))
    cells.sort(key=lambda cell: (not cell.is_baseline, cell.model != first_model, cell.median(metric) or 0))
    models = {model for cell in cells for each in breakdowns(cell) for model in each.cache_rules}
    on = "their recorded models" if models - {cell.model for cell in cells} else first_model
    yield (
        f"The conversations in {work.title} take this many input tokens: "
        if metric == "input_tokens"
        else f"On {on} with {'the' if metric == CACHED else 'no'} prompt cache, 1,000 conversations like "
        f"those in {work.title} would cost "
    )
    builder = TableBuilder(labels)
    for place, cell in enumerate(cells):
        yield "" if not place else " and " if place == len(cells) - 1 else ", "
        yield linked(Value(builder.figure(cell, metric).text), cell)
        yield f" with {_title(cell, results)}" + (f" on {cell.model}" if cell.model != first_model else "")


def _failures(work: CellGroup, results: Results) -> Parts:
    """Name those that have no cost. A variant is named only where it fails and its default does not."""
    leading = _leading_cells(work)
    passing = {cell.framework for cell in leading if is_ranked(cell)}
    cells = [
        *leading,
        *(cell for cell in work.cells if cell.is_variant and cell.framework in passing and cell.is_measured),
        *(cell for cell in work.cells if cell.is_baseline and not is_ranked(cell)),
    ]
    found = {ending: [cell for cell in cells if _ending(cell) == ending] for ending in _ENDINGS}
    clauses: list[Sequence[str | Value]] = []
    for ending, own in found.items():
        if names := list(dict.fromkeys(_title(cell, results, baseline=cell.adapter) for cell in own)):
            verb = agreeing(len(names), *_ENDINGS[ending])
            clauses.append((f"{joined(names)} ", linked(Value(verb), own[0])))
    if not found["forgets"] and any(map(is_ranked, cells)):
        clauses.insert(0, ["none of these forgets"])
    for place, clause in enumerate(clauses):
        yield from ("; " if place else "", *clause)


def _ending(cell: Cell) -> str:
    forgot = cell.is_measured and any(cell.measured("forgetful_calls"))
    return "forgets" if forgot else cell.status


def _title(cell: Cell, results: Results, baseline: str = "no framework") -> str:
    if cell.is_baseline and not cell.is_variant:
        return baseline
    info = results.adapters.get(cell.framework)
    title = info.title if info else cell.framework
    return f"{title} in its variant {cell.adapter.partition(':')[2]}" if cell.is_variant else title
