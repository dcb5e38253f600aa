"""Writes the pages of a run."""

from pathlib import Path

from harness.files import write_whole
from harness.results.model import Results


def write_report(results: Results, out: Path, run: Path | None = None, publish: bool = False) -> None:
    """`run` is the folder with the journals, where that is not `out`. `publish` packs the evidence."""
    # The terminal summary imports this package too, and needs neither pandas nor matplotlib.
    from harness.report.build import build_report
    from harness.report.charts import Drawings
    from harness.report.evidence.pages import write_evidence
    from harness.report.export import render_csv
    from harness.report.markdown import CHARTS, render_markdown
    from harness.report.page import render_page

    report, drawings = build_report(results), Drawings()
    write_evidence(results, run or out, out, publish)
    files = render_markdown(report, drawings)
    files |= {"results.csv": render_csv(results), "index.html": render_page(report, drawings)}
    for name, text in files.items():
        write_whole(out / name, text)
    for stale in set(out.glob(CHARTS.format("*"))) - {out / name for name in files}:
        stale.unlink()
