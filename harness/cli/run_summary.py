"""Prints the summary of `run` and `merge`."""

from pathlib import Path

from harness.cli.output import say, write_output
from harness.report.build import build_report
from harness.report.render.terminal import Terminal
from harness.report.view.cell_groups import group_cells
from harness.report.view.model import Report, Table
from harness.results.model import Results
from harness.results.store import results_json

_MOST_CELLS_WITH_TABLES = 100
_MOST_FAILURES = 10


def print_summary(results: Results, to_stderr: bool, out: Path | None = None) -> None:
    """Print the tables, the caveats, the failed cells and, last so that it stays in view, the answer.

    A large run leaves its tables, and all but the first failed cells, to the report. Paths of logs start
    with `out`, if given.
    """
    terminal = Terminal(to_stderr)
    report = build_report(results)
    large = len(results.cells) > _MOST_CELLS_WITH_TABLES
    if large:
        terminal.paragraph(f"The tables of these {len(results.cells):,} cells are in the report.")
    else:
        _print_tables(report, terminal)
    for fact in report.limits:
        terminal.paragraph(f"{fact.label}: {fact.text}", "yellow" if fact.warning else "")
    _print_failures(results, terminal, out, large)
    _print_answer(report, terminal)


def _print_tables(report: Report, terminal: Terminal) -> None:
    for section in report.sections:
        terminal.line(f"{section.title}. {section.delay}" if section.delay else section.title, "bold")
        for condition in section.conditions:
            terminal.paragraph(condition)
        terminal.table(section.main_table)
        terminal.line()
    for topic in report.topics:
        tables = (block for block in topic.blocks if isinstance(block, Table))
        for table in (table for table in tables if any(heading.essential for heading in table.headings)):
            terminal.line(f"{topic.title}: {table.title}", "bold")
            terminal.table(table)
            terminal.line()


def _print_failures(results: Results, terminal: Terminal, out: Path | None, only_first: bool) -> None:
    failures = [
        (cell, group.title)
        for group in group_cells(results.cells)
        for cell in group.cells
        # A suite has many cells that are unsupported by design, and its tables show them.
        if cell.status != "ok" and not (cell.status == "unsupported" and cell.experiments)
    ]
    shown = failures
    if only_first:
        # Errors come first, because they are why the command fails.
        worst_first = ("error", "failed", "unsupported")
        shown = sorted(failures, key=lambda each: worst_first.index(each[0].status))[:_MOST_FAILURES]
    for cell, title in shown:
        terminal.line()
        terminal.line(f"{cell.status}: {cell.adapter} in {title}", "bold red")
        terminal.paragraph(cell.reason or "No reason was recorded.", indent="  ")
        for log in (trial.log for trial in cell.trials if trial.log):
            terminal.line(f"Log: {out / log}" if out else f"Log, in the run's folder: {log}", indent="  ")
    if others := len(failures) - len(shown):
        terminal.line()
        terminal.paragraph(f"The report has {others:,} more that did not pass.", "bold red")


def _print_answer(report: Report, terminal: Terminal) -> None:
    if report.chart and report.decision_table:
        terminal.line()
        terminal.line(
            f"The cost of {report.assumed.runs:,} {report.chart.unit} on {report.chart.model}", "bold"
        )
        terminal.table(report.decision_table.table)
    if said := [*report.answer, *filter(None, [report.comparison]), *report.findings]:
        terminal.line()
    for finding in said:
        terminal.paragraph(finding.text, "bold")
    for credit in report.chart.credits if report.chart else ():
        terminal.paragraph(credit)


def print_results(results: Results, out: Path, json_file: str | None) -> None:
    """Write `--json`, and print the summary and the report's path."""
    if json_file:
        write_output(json_file, results_json(results))
    print_summary(results, to_stderr=json_file == "-", out=out)
    say(f"Report: {out / 'index.html'}")
