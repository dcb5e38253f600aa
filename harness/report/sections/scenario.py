"""Puts the tables and charts of one comparison together."""

from collections.abc import Mapping

from harness.pricing.prices import Price
from harness.report.sections import cost_tables
from harness.report.sections.chart_selection import crash_charts, prompt_charts, traffic_charts
from harness.report.sections.overview.headline_selection import Featured
from harness.report.sections.scenario_tables import Tables
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import DELAY, CellGroup, MatchingCells, origin
from harness.report.view.model import Chart, Section
from harness.report.view.wording import listed, settings


def section(
    comparison: CellGroup,
    description: str,
    roster: AdapterLabels,
    twins: MatchingCells,
    featured: Featured,
    prices: Mapping[str, Price | None],
) -> Section:
    tables = Tables(comparison, roster)
    # Only the headline's comparisons get charts, so that a large sweep stays quick.
    drawn = any(comparison is each for each in featured.all)
    charts: list[Chart] = []
    if comparison.kind == "uninterrupted":
        lead, second, further = tables.traffic(), tables.prompt(), []
        if drawn:
            charts = traffic_charts(comparison, lead)
            charts += prompt_charts(comparison, second) if comparison is featured.lead else []
    else:
        lead = tables.crash() if comparison.kind == "crash" else tables.approval()
        second, further = tables.checkpoints(twins), [tables.traffic(), tables.prompt()]
        if drawn and comparison.kind == "crash":
            charts = crash_charts(comparison, lead)
    spent = [
        cost_tables.parts(tables),
        cost_tables.cost(tables, prices),
        cost_tables.bill(tables),
        cost_tables.audit(tables),
    ]
    spent = [*filter(None, [tables.constraints()]), *spent]
    further += [*spent, cost_tables.agents(tables), tables.footprint(), tables.remainder(), tables.sourcing()]
    return Section(
        title=comparison.title,
        description=description,
        conditions=_conditions(comparison),
        delay=f"Each reply is delayed by {comparison.delay}." if DELAY in comparison.first.params else "",
        featured=drawn,
        lead=lead,
        charts=tuple(charts),
        second=second if second.has_content else None,
        further=tuple(table for table in further if table.has_content),
    )


def _conditions(comparison: CellGroup) -> tuple[str, ...]:
    params = comparison.first.params
    in_title = set(settings(params)) <= set(comparison.qualifiers)
    conditions = [] if in_title else [f"Parameters: {listed(settings(params))}."]
    if params.get("batch") is True and any(origin(cell) == "scripted" for cell in comparison.cells):
        conditions.append(
            "Batched, the scripted model makes independent calls at once. "
            "In code it also chains steps, and prints only what is needed."
        )
        if comparison.first.kind == "crash":
            conditions.append(
                "A code block can run past the crash point, so its agent may have more to repeat."
            )
    return tuple(conditions)
