"""Prints a run's summary in the terminal."""

from pathlib import Path

from harness.report.build import build_report
from harness.report.render.terminal import Terminal
from harness.report.sections.overview.findings.conversations import LABEL as CONVERSATIONS
from harness.report.view.cell_groups import group_cells
from harness.report.view.model import Table
from harness.results.model import Results


def print_summary(results: Results, to_stderr: bool, out: Path | None = None) -> None:
    """With `out`, the run's folder, the paths of logs can be opened as they stand."""
    terminal = Terminal(to_stderr)
    report = build_report(results)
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
    for finding in (finding for finding in report.findings if finding.label == CONVERSATIONS):
        terminal.paragraph(finding.text, "bold")
        terminal.line()
    for fact in report.limits:
        terminal.paragraph(f"{fact.label}: {fact.text}", "yellow" if fact.warning else "")
    for group in group_cells(results.cells):
        for cell in group.cells:
            # A suite has many cells that are unsupported by design, and its tables show them.
            if cell.status == "ok" or (cell.status == "unsupported" and cell.experiments):
                continue
            terminal.line()
            terminal.line(f"{cell.status}: {cell.adapter} in {group.title}", "bold red")
            terminal.paragraph(cell.reason or "No reason was recorded.", indent="  ")
            for log in (trial.log for trial in cell.trials if trial.log):
                terminal.line(f"Log: {out / log}" if out else f"Log, in the run's folder: {log}", indent="  ")
