"""Puts the tables and charts of one comparison together."""

from collections.abc import Mapping

from harness.report import spending
from harness.report.comparison import DELAY, Comparison, Twins, origin
from harness.report.overview.featured import Featured
from harness.report.plots import crash_charts, prompt_charts, traffic_charts
from harness.report.roster import Roster
from harness.report.tables import Tables
from harness.report.view import Chart, Section
from harness.report.wording import listed, settings
from harness.tokens.prices import Price


def section(
    comparison: Comparison,
    description: str,
    roster: Roster,
    twins: Twins,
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
        spending.parts(tables),
        spending.cost(tables, prices),
        spending.bill(tables),
        spending.audit(tables),
    ]
    spent = [*filter(None, [tables.constraints()]), *spent]
    further += [*spent, spending.agents(tables), tables.footprint(), tables.remainder(), tables.sourcing()]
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


def _conditions(comparison: Comparison) -> tuple[str, ...]:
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
