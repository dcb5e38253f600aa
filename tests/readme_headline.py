"""Writes the README's chart and headline table from a stored run: python -m tests.readme_headline RUN."""

import re
import sys
from pathlib import Path

from harness.output.markdown import markdown_table, markdown_text
from harness.report.build import build_report
from harness.report.render.chart_cache import ChartCache
from harness.report.view.model import Report, Value
from harness.results.store import read_results

ROOT = Path(__file__).parents[1]
CHART = "reports/headline.svg"
BLOCK = re.compile(r"<!-- headline of (\S+) -->\n(.*?)<!-- end of the headline -->\n", re.DOTALL)


def headline(report: Report) -> str:
    """The defaults alone, with the columns of the leading work and those of the interruptions."""
    table = report.headline
    lead = table.headings[0].detail
    shown = [
        place
        for place, each in enumerate(table.headings)
        if each.detail == lead or each.text != "Input tokens"
    ]
    headings = [table.headings[place] for place in shown]
    titles = [each.text if each.detail == lead else f"{each.text}: {each.detail}" for each in headings]
    rows = [
        [f"{row.name.label} {row.detail}".strip(), *(_short(row.values[place]) for place in shown)]
        for row_group in table.row_groups
        if row_group.kind == "defaults"
        for row in row_group.rows
    ]
    picture = f'<img src="{CHART}" width="400" alt="Input tokens by part, for each framework">'
    grid = markdown_table(["Framework", *titles], rows, right=range(1, len(titles) + 1))
    limits = {fact.label: fact.text for fact in report.limits}
    basis = f"The work is {lead}. Costs are US dollars for {report.assumed.runs:,} runs. {limits['Machine']}"
    return "\n\n".join([grid, markdown_text(basis), picture]) + "\n"


def _short(value: Value) -> str:
    notes = [f"{value.cached.text} cached"] if value.cached else value.notes[:1]
    # GitHub would take the text between two dollar signs for a formula.
    return " ".join([value.text or value.warning, *(f"({note})" for note in notes)]).replace("$", "")


def chart(report: Report) -> str:
    (tokens,) = (topic for topic in report.overview if topic.anchor == "tokens")
    return ChartCache().file(tokens.blocks[0][0])


def main(run: str) -> None:
    report, readme = build_report(read_results(ROOT / run)), ROOT / "README.md"
    block = f"<!-- headline of {run} -->\n{headline(report)}<!-- end of the headline -->\n"
    readme.write_text(BLOCK.sub(lambda _: block, readme.read_text("utf-8")), "utf-8")
    (ROOT / CHART).write_text(chart(report), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
