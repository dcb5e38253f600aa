"""Where the input goes in the leading work, part by part and call by call."""

from dataclasses import replace

from harness.report import spending
from harness.report.comparison import Comparison
from harness.report.plots import parts_charts, per_call_charts
from harness.report.roster import Roster
from harness.report.tables import Tables
from harness.report.view import Study

_INTRODUCTION = (
    "Every call sends the history again, so what a framework adds to one request is paid for in each. "
    "Framework text is what neither the user, a tool nor the model wrote."
)


def tokens(lead: Comparison | None, roster: Roster) -> Study | None:
    table = spending.parts(Tables(lead, roster)) if lead else None
    if lead is None or table is None or not table.has_content:
        return None
    charts = (*parts_charts(lead, table), *per_call_charts(lead, table))
    titled = replace(table, title=f"{table.title}, in {lead.title}")
    return Study(
        "tokens", "Tokens by part and by call", _INTRODUCTION, (charts, titled) if charts else (titled,)
    )
