"""Builds and writes a run's report."""

from pathlib import Path

from harness.files.write import write_atomically
from harness.report.build import build_report
from harness.report.evidence.write import write_evidence
from harness.report.render.csv import render_csv
from harness.report.render.html import render_pages
from harness.report.render.markdown import CHARTS, render_markdown
from harness.results.model import Results
from harness.results.owned_files import PAGES, remove_marked


def write_report(results: Results, out: Path, run: Path | None = None, publish: bool = False) -> None:
    """Write the HTML, Markdown, CSV and evidence pages into `out`.

    `run` is the folder with the journals, if that is not `out`. `publish` compresses the evidence.
    """
    report = build_report(results)
    write_evidence(results, run or out, out, publish)
    files = render_markdown(report) | {"results.csv": render_csv(results)} | render_pages(report)
    for name, text in files.items():
        write_atomically(out / name, text)
    remove_marked(out / PAGES, but={Path(name).name for name in files if Path(name).parent.name == PAGES})
    for stale in set(out.glob(CHARTS.format("*"))) - {out / name for name in files}:
        stale.unlink()
