"""Renders a report as a short Markdown file for GitHub."""

from collections.abc import Iterable, Iterator, Sequence

from harness.output.markdown import markdown_text
from harness.report.render.html import cost_svg
from harness.report.render.navigation import ABOUT, CLAIMS, navigation
from harness.report.view.model import Finding, Link, Report, Table, Value
from harness.report.view.urls import report_page

CHARTS = "charts/{}.tare.svg"


def render_markdown(report: Report) -> dict[str, str]:
    """Return the text of report.md and of its chart, by path."""
    files: dict[str, str] = {}
    blocks = [f"# {report.title}", " ".join(map(sentence, report.answer))]
    fine_print = [report.who_answered]
    if chart := report.chart:
        files[path := CHARTS.format("cost")] = cost_svg(chart, report.assumed.runs)
        blocks.append(f"![What each framework costs]({path})")
        fine_print = [*chart.notes, *fine_print, *chart.credits]
    blocks += map(sentence, filter(None, [report.comparison, *report.findings]))
    blocks.append(markdown_text(" ".join(fine_print)))
    if report.decision_table:
        blocks += [f"## {report.decision_table.table.title}", *_table(report.decision_table.table)]
    blocks.append("\n".join(f"- {markdown_text(problem)}" for problem in report.problems))
    menus = navigation(report)
    more = [
        f"- **Subjects:** {_links(menus.subjects)}" if menus.subjects else "",
        f"- **Scenarios:** {_links(menus.scenarios)}" if menus.scenarios else "",
        f"- **[{report.claims.title}]({CLAIMS}):** {markdown_text(report.claims.tally)}",
        f"- [About this run]({ABOUT}), and [every figure as CSV](results.csv)",
    ]
    limits = (f"- **{fact.label}:** {markdown_text(fact.text)}" for fact in report.limits)
    blocks += [
        "## More",
        "Open [index.html](index.html) in a browser for these pages and each figure's evidence.",
    ]
    blocks += [
        "\n".join(filter(None, more)),
        "## Limits",
        "\n".join(limits),
        markdown_text(report.provenance),
    ]
    return files | {"report.md": "\n\n".join(filter(None, blocks)) + "\n"}


def sentence(finding: Finding) -> str:
    space = " " if finding.rest.startswith(" ") else ""
    return f"**{markdown_text(finding.opening)}**{space}{markdown_text(finding.rest)}"


def _links(links: Iterable[Link]) -> str:
    return ", ".join(f"[{markdown_text(link.text)}]({link.target})" for link in links)


def _table(table: Table) -> Iterator[str]:
    shown = {place: heading for place, heading in enumerate(table.headings) if not heading.only_for}
    lines = [
        ["Framework", *(_stack(each.text, [each.detail]) for each in shown.values())],
        [":--", *("--:" if each.form == "figure" else ":--" for each in shown.values())],
    ]
    for row in table.rows:
        name = _links([Link(row.name.title, report_page("framework", row.name.framework))])
        lines.append([name, *(_value(row.values[place]) for place in shown)])
    yield "\n".join(f"| {' | '.join(line)} |" for line in lines)
    yield markdown_text(" ".join(table.notes))


def _value(value: Value) -> str:
    return _stack(value.text, [*value.notes, value.by_variant.text if value.by_variant else ""])


def _stack(first: str, notes: Sequence[str]) -> str:
    small = markdown_text(", ".join(filter(None, notes)))
    return markdown_text(first) + (f"<br><sub>{small}</sub>" if small else "")
