"""Where the input goes in the leading work, part by part and call by call."""

from dataclasses import replace

from harness.report.sections import cost_tables
from harness.report.sections.chart_selection import parts_charts, per_call_charts
from harness.report.sections.scenario_tables import ScenarioTables
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import CellGroup
from harness.report.view.model import Topic

_INTRODUCTION = (
    "Every call sends the history again, so what a framework adds to one request is paid for in each. "
    "Framework text is what neither the user, a tool nor the model wrote."
)


def tokens(main: CellGroup | None, labels: AdapterLabels) -> Topic | None:
    table = cost_tables.parts(ScenarioTables(main, labels)) if main else None
    if main is None or table is None or not table.has_content:
        return None
    charts = (*parts_charts(main, table), *per_call_charts(main, table))
    titled = replace(table, title=f"{table.title}, in {main.title}")
    return Topic(
        "tokens", "Tokens by part and by call", _INTRODUCTION, (charts, titled) if charts else (titled,)
    )
