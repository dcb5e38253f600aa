"""Builds the section of one scenario and set of parameters from its tables and charts."""

from collections.abc import Mapping

from harness.pricing.prices import Price
from harness.report.sections import cost_tables
from harness.report.sections.chart_selection import crash_charts, prompt_charts, traffic_charts
from harness.report.sections.overview.headline_selection import HeadlineSelection
from harness.report.sections.scenario_tables import ScenarioTables
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import CellGroup, MatchingCells
from harness.report.view.model import Chart, Section
from harness.report.view.wording import listed, settings
from harness.results.cell_identity import DELAY


def section(
    group: CellGroup,
    description: str,
    labels: AdapterLabels,
    matching: MatchingCells,
    selection: HeadlineSelection,
    prices: Mapping[str, Price | None],
) -> Section:
    tables = ScenarioTables(group, labels)
    # Only the headline's groups get charts and costs, so that a large sweep stays short.
    drawn = any(group is each for each in selection.all)
    charts: list[Chart] = []
    if group.kind == "uninterrupted":
        main_table, second = tables.traffic(), tables.prompt()
        if drawn:
            charts = traffic_charts(group, main_table)
            charts += prompt_charts(group, second) if group is selection.main_group else []
    else:
        main_table = tables.crash() if group.kind == "crash" else tables.approval()
        second = tables.checkpoints(matching)
        if drawn and group.kind == "crash":
            charts = crash_charts(group, main_table)
    further = list(filter(None, [tables.constraints()]))
    further += [cost_tables.cost(tables, prices)] if drawn and group.kind == "uninterrupted" else []
    further.append(cost_tables.bill(tables))
    return Section(
        scenario=group.first.scenario,
        title=group.title,
        description=description,
        conditions=_conditions(group),
        delay=f"Each reply is delayed by {group.delay}." if DELAY in group.first.params else "",
        main_table=main_table,
        charts=tuple(charts),
        second=second if drawn and second.has_content else None,
        further=tuple(table for table in further if table.has_content),
    )


def _conditions(group: CellGroup) -> tuple[str, ...]:
    params = group.first.params
    in_title = set(settings(params)) <= set(group.qualifiers)
    conditions = [] if in_title else [f"Parameters: {listed(settings(params))}."]
    if params.get("batch") is True and any(cell.origin == "scripted" for cell in group.cells):
        conditions.append(
            "Batched, the scripted model makes independent calls at once. "
            "In code it also chains steps, and prints only what is needed."
        )
        if group.first.kind == "crash":
            conditions.append(
                "A code block can run past the crash point, so its agent may have more to repeat."
            )
    return tuple(conditions)
